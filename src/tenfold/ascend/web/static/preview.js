// Shows what a form would roll while it is filled in. The server works out pool, Target and odds.

import { fragment } from "../js/api.js";
import { withFields } from "../js/fields.js";
import { morph } from "../js/morph.js";
import { tidy } from "./choosing.js";

const page = document.body.dataset;
const shown = new WeakMap();
const pending = new WeakMap();
const wantedBy = (command) => (command ? `${page.version} ${command}` : "");

function commandOf(form) {
  const sender = form.matches("[data-command]") ? form : form.querySelector(".roll");
  if (!sender || (form.matches(".docked") && !new FormData(form).has("skill"))) return null;
  // What someone says or rolled changes no odds, and has no place in an address.
  const unsaid = (key, value) => (["say", "roll", "reveal"].includes(key) ? undefined : value);
  return JSON.stringify(withFields(JSON.parse(sender.dataset.command), form), unsaid);
}

// A screen reader gets one whole sentence, and not each figure that changed.
function relay(box, form) {
  const { sentence = box.textContent.trim(), aim = "" } = box.querySelector("[data-sentence]")?.dataset ?? {};
  for (const [place, text] of [["[data-spoken]", sentence], ["[data-aimed]", aim]]) {
    const element = form.querySelector(place);
    if (element && element.textContent !== text) element.textContent = text;
  }
}

// One request at a time for each form, and then another if the form or the table has moved on.
async function catchUp(box, form) {
  for (;;) {
    const command = box.isConnected && commandOf(form);
    const wanted = wantedBy(command);
    if (shown.get(box) === wanted) return;
    try {
      const query = new URLSearchParams({ command });
      morph(box, command ? await fragment(`/t/${page.table}/panels/preview?${query}`) : "");
      shown.set(box, wanted);
      relay(box, form);
    } catch (error) {
      box.textContent = error.message;
      shown.delete(box);
      return;
    }
  }
}

function refresh() {
  tidy();
  for (const box of document.querySelectorAll("[data-preview]")) {
    const form = box.closest("form");
    if (pending.has(form) || shown.get(box) === wantedBy(commandOf(form))) continue;
    pending.set(form, catchUp(box, form).finally(() => pending.delete(form)));
  }
}

// A quick finger can outrun the preview. The roll waits for it, and stops at a warning not yet seen.
async function rollOnceWarned(event) {
  const { target: form, submitter } = event;
  if (!pending.has(form) || submitter?.matches(".share")) return;
  event.preventDefault();
  event.stopPropagation();
  const warning = () => form.querySelector("[data-warning]")?.textContent;
  const seen = warning();
  submitter?.setAttribute("aria-busy", "true");
  await pending.get(form);
  submitter?.removeAttribute("aria-busy");
  const isNew = warning() && warning() !== seen;
  if (!isNew && form.isConnected) form.requestSubmit(submitter);
}

document.addEventListener("submit", rollOnceWarned, true);
document.addEventListener("input", ({ target }) => target.form && refresh());
document.addEventListener("reset", () => setTimeout(refresh));
document.addEventListener("tenfold:drawn", refresh);
