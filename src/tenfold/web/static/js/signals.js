// The signals that a page gives. The server says when, and this loads only for a seat that uses one.

const { table, seat } = document.body.dataset;
const KEY = `tenfold signal ${table} ${seat}`;
const TAG = `tenfold-${table}`;
const CHIME = [660, 880];
let audio;

// A browser lets a page make a sound only once someone has touched it.
function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
  // A chime that has to wait for a touch would come at the wrong moment.
  if (audio?.state !== "running" && !navigator.userActivation?.hasBeenActive) return;
  wakeAudio();
  CHIME.forEach((frequency, place) => {
    const start = audio.currentTime + place * 0.18;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}

function buzz() {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate([150, 80, 150]);
}

async function notify(body) {
  if (Notification.permission !== "granted") return;
  await navigator.serviceWorker.register("/signal-worker.js");
  const worker = await navigator.serviceWorker.ready;
  const title = document.getElementById("table-title").textContent;
  await worker.showNotification(title, { body, tag: TAG, renotify: true, data: `/t/${table}` });
}

async function takeBack() {
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications({ tag: TAG })) ?? []) shown.close();
}

function whyNoNotification() {
  if (!isSecureContext) return "Browsers allow notifications only at an HTTPS address, and this one is plain HTTP.";
  if (!("Notification" in window && "serviceWorker" in navigator)) {
    return "This browser has no notifications. On an iPhone or an iPad, use ntfy.";
  }
  const isBlocked = Notification.permission === "denied";
  return isBlocked ? "This browser blocks notifications from here. Allow them in its settings for the site." : "";
}

function whyNoVibration() {
  if (!navigator.vibrate) return "This browser cannot vibrate. Safari and Firefox never do.";
  return navigator.maxTouchPoints ? "" : "This device cannot vibrate.";
}

/** For each signal: how to give it, and why this device cannot, if it cannot. */
export const WAYS = {
  sound: { give: chime, whyNot: () => ("AudioContext" in window ? "" : "This browser cannot make a sound.") },
  vibration: { give: buzz, whyNot: whyNoVibration },
  notification: { give: notify, whyNot: whyNoNotification },
};

/** What the server has pushed: the seat's choices, and its signal if play waits for it. */
export function update({ ways, signal }) {
  for (const type of ["click", "keydown"]) {
    if (ways.includes("sound") && !WAYS.sound.whyNot()) addEventListener(type, wakeAudio);
    else removeEventListener(type, wakeAudio);
  }
  if (!signal) return takeBack();
  // Another tab may have given it, or this one before a reload.
  const id = `${signal.kind} ${signal.since}`;
  const giveOnce = () => {
    if (localStorage.getItem(KEY) === id) return;
    localStorage.setItem(KEY, id);
    for (const name of ways) if (!WAYS[name].whyNot()) WAYS[name].give(signal.words);
  };
  return navigator.locks ? navigator.locks.request(KEY, giveOnce) : giveOnce();
}
