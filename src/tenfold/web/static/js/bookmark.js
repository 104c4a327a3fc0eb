// How far this seat has read, kept on the server for its other devices and for a new address.

const EVERY_MS = 10000;
const page = document.body.dataset;
const url = `/api/tables/${page.table}/bookmark`;
let [seen, sent] = [0, 0];
let timer;

/** 0 if the seat has none. */
export async function fetchBookmark() {
  const response = await fetch(url).catch(() => null);
  return (sent = response?.ok ? (await response.json()).version : 0);
}

function send() {
  timer = clearTimeout(timer);
  if (seen <= sent || page.connection === "lost" || "leaving" in page) return;
  const [body, headers] = [JSON.stringify({ version: seen }), { "Content-Type": "application/json" }];
  fetch(url, { method: "PUT", body, headers, keepalive: true }).catch(() => (sent = 0));
  sent = seen;
}

export function moveBookmark(version) {
  if (document.hidden) return;
  seen = version;
  timer ??= setTimeout(send, EVERY_MS);
}

addEventListener("pagehide", send);
document.addEventListener("visibilitychange", send);
