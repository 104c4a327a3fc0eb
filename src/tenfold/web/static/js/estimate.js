// "How hard is this?" Estimates are read for as long as someone is looking at the panel.

import { estimate, part, stopEstimating } from "./estimating.js";

const page = document.body.dataset;
let form = null;
let upload;
let askedAt;

function estimateChosen() {
  const [{ value, dataset }] = part("scene").selectedOptions;
  askedAt = page.version;
  part("stale").hidden = true;
  if (part("upload").selected) estimate(form, { name: upload.name }, upload);
  else estimate(form, value ? { [dataset.query ?? "example"]: value } : {});
}

function onChange({ target }) {
  if (target.type === "file") {
    if (!target.files.length) return;
    [upload] = target.files;
    target.value = ""; // so that the same file, once mended, can be chosen again
    Object.assign(part("upload"), { text: upload.name, hidden: false, disabled: false, selected: true });
  }
  if (target.name !== "conflict") part("result").replaceChildren();
  estimateChosen();
}

function follow() {
  const shown = document.querySelector("dialog[open] #estimate");
  if (shown !== form) {
    stopEstimating();
    form = shown;
    if (!form) return;
    form.addEventListener("change", onChange);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      estimateChosen();
    });
    estimateChosen();
  } else if (form) {
    part("stale").hidden = askedAt === page.version;
  }
}

document.addEventListener("tenfold:drawn", follow);
document.getElementById("panel").addEventListener("close", follow);
document.addEventListener("visibilitychange", () => {
  if (!form || "stopped" in form.dataset) return;
  if (document.hidden) stopEstimating();
  else estimateChosen();
});
follow();
