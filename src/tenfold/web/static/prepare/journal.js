// The journal's tabs and dates. Writing in a journal is no move, so no push tells of it.

import { openPanel, panelTrail, refreshPanel } from "../js/panels.js";

const LOOK_MS = 5000;

function showDates() {
  for (const time of document.querySelectorAll(".journal-entry time:empty")) {
    const date = new Date(time.dataset.seconds * 1000);
    time.dateTime = date.toISOString();
    time.textContent = date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}

document.addEventListener("click", async ({ target }) => {
  const tab = target.closest("[data-journal]");
  if (!tab) return;
  await openPanel(`journal?id=${tab.dataset.journal}`, panelTrail().slice(0, -1));
  document.getElementById(tab.id)?.focus();
});

// An entry is changed from the version that its writer saw, so a push leaves the form alone.
document.addEventListener("input", ({ target }) => target.closest(".journal-entry form")?.setAttribute("data-keep", ""));
// If saving is refused, they are shown the other version, and may then save over it.
document.addEventListener("submit", ({ target }) => {
  if (!target.matches(".journal-entry form")) return;
  target.removeAttribute("data-keep");
  refreshPanel();
});
document.addEventListener("toggle", ({ target }) => {
  const form = target.matches(".journal-entry details:not([open])") && target.querySelector("form");
  if (!form) return;
  form.removeAttribute("data-keep");
  form.reset();
  refreshPanel();
}, true);
document.addEventListener("tenfold:sent", ({ detail: { steps, form } }) => {
  if (!steps.includes("fold") || !form) return;
  form.parentElement.open = false;
  form.previousElementSibling.focus();
});

document.addEventListener("tenfold:drawn", showDates);
setInterval(() => !document.hidden && document.getElementById("journals") && refreshPanel(), LOOK_MS);
showDates();
