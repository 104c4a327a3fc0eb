// The dialog. Its panels are fetched when opened, and again whenever the table changes.

import { fragment } from "./api.js";
import { addLayer, opened } from "./back.js";
import { rebasing } from "./edits.js";
import { staysAsShown, watching } from "./moments.js";
import { morph, parse } from "./morph.js";
import { clearToast, toast } from "./notice.js";
import { carryRows } from "./rows.js";

const REFRESH_MS = 120;
const dialog = document.getElementById("panel");
const content = document.getElementById("panel-content");
const back = document.getElementById("panel-back");
let trail = [];
let latest = 0;
let refreshTimer;
let handoverLink = "";
let sentFrom;

const tell = (news) => document.dispatchEvent(new CustomEvent(`tenfold:${news}`));

export const panelTrail = () => trail;

function fetchPanel(name) {
  const headers = name === "handover" ? { "Tenfold-Link": handoverLink } : {};
  return fragment(`/t/${document.body.dataset.table}/panels/${name}`, headers);
}

export async function openPanel(name, before = dialog.open ? trail : []) {
  const mine = ++latest;
  const { version } = document.body.dataset;
  try {
    const html = await fetchPanel(name);
    if (mine !== latest) return;
    tell("changing");
    trail = [...before, name];
    if (!dialog.querySelector(".toast-good")) clearToast();
    const fresh = parse(html, content);
    rebasing(content, fresh, () => watching(() => content.replaceChildren(fresh)));
  } catch (error) {
    toast(error.message);
    return;
  }
  back.hidden = trail.length < 2;
  if (!dialog.open) dialog.showModal();
  opened();
  for (const each of content.querySelectorAll("[data-script]")) import(each.dataset.script);
  tell("drawn");
  tell("opened");
  content.scrollTop = 0;
  (content.querySelector("[autofocus]") ?? content.querySelector("h2")).focus();
  if (version !== document.body.dataset.version) refreshPanel();
}

function goBack() {
  if (trail.length < 2) dialog.close();
  else openPanel(trail.at(-2), trail.slice(0, -2));
}

addLayer(() => (dialog.open ? trail.length : 0), goBack);

/** A panel with `data-still` is left alone, unless what it shows may have been `takenBack`. */
export function refreshPanel({ takenBack = false } = {}) {
  if (!dialog.open || refreshTimer || (!takenBack && content.querySelector("[data-still]"))) return;
  refreshTimer = setTimeout(async () => {
    refreshTimer = null;
    const [mine, shown] = [latest, trail];
    const isStillShown = () => dialog.open && mine === latest && shown === trail;
    try {
      const html = await fetchPanel(shown.at(-1));
      const fresh = parse(html, content);
      if (!isStillShown() || staysAsShown(content, fresh)) return;
      tell("changing");
      rebasing(content, fresh, () => {
        carryRows(content, fresh);
        watching(() => morph(content, fresh));
        tell("drawn");
      });
    } catch (error) {
      // What it showed is gone, or is no longer this seat's to see.
      const isGone = isStillShown() && error.status >= 400 && error.status < 429;
      if (isGone && !staysAsShown(content, null, error.message)) goBack();
    }
  }, REFRESH_MS);
}

// Over plain HTTP a browser withholds navigator.clipboard.
function copy(field) {
  field.select();
  if (document.execCommand("copy")) toast("Copied.", "good");
  else toast("The link is selected. Copy it from there.");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-panel], [data-copy], [data-close]");
  if (button?.dataset.panel) openPanel(button.dataset.panel);
  else if (button?.dataset.copy) copy(document.getElementById(button.dataset.copy));
  else if (button) dialog.close();
});

// A form with `data-asks` shows its panel again, with its fields as the query.
document.addEventListener("submit", (event) => {
  const { asks } = event.target.dataset;
  if (!asks) return;
  event.preventDefault();
  openPanel(`${asks}?${new URLSearchParams(new FormData(event.target))}`, trail.slice(0, -1));
});

document.addEventListener("tenfold:sending", () => (sentFrom = trail));
document.addEventListener("tenfold:sent", ({ detail: { steps, answer } }) => {
  if (steps.includes("handover")) handoverLink = answer.url;
  if (steps.includes("close")) dialog.close();
  // The push can come before the answer, and then a panel that is gone has gone back already.
  else if (steps.includes("back") && trail === sentFrom) goBack();
  else if (steps.includes("handover")) openPanel("handover", trail.filter((name) => name !== "handover"));
  else refreshPanel();
});

document.addEventListener("tenfold:going-on", refreshPanel);
back.addEventListener("click", goBack);
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  tell("changing");
  watching(() => content.replaceChildren());
});
// A press on the backdrop closes the dialog, unless that would throw away someone's typing.
dialog.addEventListener("pointerdown", ({ target }) => {
  const typed = [...content.querySelectorAll("input, textarea")].some(
    (field) => field.value !== field.defaultValue && field.type !== "checkbox",
  );
  if (target === dialog && !typed) dialog.close();
});
