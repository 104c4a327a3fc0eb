// The push socket, which finds its way back after a locked phone or a restarted server.

const SILENCE_MS = 25000; // the server speaks at least every 10 seconds
const LONGEST_WAIT_MS = 3000;
const ENDINGS = [4401, 4404, 4409]; // the seat is gone, or the table is gone or damaged

/** `onState` hears "live", "lost" or "gone". */
export function listen(path, onMessage, onState) {
  let socket;
  let timer;
  let probe;
  let failures = 0;

  function connect() {
    drop();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    expectWithin(5000);
    socket.onmessage = ({ data }) => {
      failures = 0;
      expectWithin(SILENCE_MS);
      onState("live");
      onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (!ENDINGS.includes(code)) return retry();
      drop();
      onState("gone");
    };
  }

  function drop() {
    clearTimeout(timer);
    probe?.abort();
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function retry() {
    drop();
    onState("lost");
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** failures++);
    timer = setTimeout(connectIfUp, wait * (0.5 + Math.random() / 2));
  }

  // Firefox delays each socket after a failed one, by up to a minute. It does not delay a fetch.
  async function connectIfUp() {
    drop();
    probe = new AbortController();
    const { signal } = probe;
    expectWithin(5000);
    const response = await fetch("/healthz", { cache: "no-store", signal }).catch(() => null);
    if (signal.aborted) return;
    if (response && response.status < 500) connect();
    else retry();
  }

  function expectWithin(ms) {
    clearTimeout(timer);
    timer = setTimeout(retry, ms);
  }

  // A socket that slept in a pocket can look open and be dead, so waking always starts afresh.
  document.addEventListener("visibilitychange", () => document.hidden || connectIfUp());
  addEventListener("pageshow", ({ persisted }) => persisted && connectIfUp());
  addEventListener("online", connectIfUp);
  addEventListener("offline", retry);
  connect();
}
