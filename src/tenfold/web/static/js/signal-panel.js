// The part of the signals' panel that only the device can fill in.

import { request } from "./api.js";
import { toast } from "./notice.js";
import { WAYS } from "./signals.js";

const UNASKED = "This browser has not allowed notifications yet. Try asks it to.";
const NOTES = {
  sound: () => "It plays once you have touched the page.",
  vibration: () => "It works only while this page is on the screen.",
  notification: (box) => (box.checked && Notification.permission === "default" ? UNASKED : ""),
};

function explain() {
  for (const row of document.querySelectorAll("[data-signal]")) {
    const [box, button, why] = ["input", "button", "[data-why]"].map((part) => row.querySelector(part));
    const reason = WAYS[row.dataset.signal].whyNot();
    // What was chosen on another device can still be turned off here.
    box.disabled = Boolean(reason) && !box.checked;
    button.disabled = Boolean(reason);
    why.textContent = reason || NOTES[row.dataset.signal](box);
    why.hidden = !why.textContent;
  }
}

async function isAllowed(name) {
  if (name !== "notification" || (await Notification.requestPermission()) === "granted") return true;
  toast("The browser did not allow notifications.");
  return false;
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-trial]");
  if (!button) return;
  const name = button.closest("[data-signal]").dataset.signal;
  try {
    if (await isAllowed(name)) await WAYS[name].give(button.dataset.trial);
  } catch (error) {
    toast(`The browser refused: ${error.message}`);
  }
  explain();
});

document.addEventListener("change", async ({ target: box }) => {
  if (!box.closest("[data-signal]")) return;
  const wanted = box.checked;
  try {
    if (wanted && !(await isAllowed(box.name))) box.checked = false;
    else {
      await request("PUT", `/api/tables/${document.body.dataset.table}/signals`, { [box.name]: wanted });
      toast("Saved.", "good");
    }
  } catch (error) {
    box.checked = !wanted;
    toast(error.message);
  }
  explain();
});

document.addEventListener("tenfold:opened", explain);
explain();
