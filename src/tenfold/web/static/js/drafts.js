// What someone has typed and not sent outlasts a closed panel, a reload, or a phone that drops the tab.

import { baseOf, resumeFrom } from "./edits.js";
import { openPanel, panelTrail } from "./panels.js";
import { drawnName, fieldsIn, isAdded, isChanged, isEdited, removedFrom, rowsIn } from "./rows.js";

const KEY = `tenfold drafts ${document.body.dataset.table}`;
const SCOPES = "[data-draft], form[id]:has([name=say])";
const content = document.getElementById("panel-content");
const notice = document.getElementById("panel-draft");
const stored = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
const drafts = new Map(stored.kept);
/** One form serves every character's sheet, so a panel's draft goes by the panel's name too. */
const names = new WeakMap();
const finished = new WeakSet();
/** A sheet can only be read while its character is someone else's, and its draft has to wait. */
const waiting = new WeakSet();
const isLocked = (scope) => scope.querySelector(":scope > fieldset:first-child:disabled");

const nameOf = (scope) => names.get(scope) ?? scope.id;
const isChoice = (field) => ["checkbox", "radio"].includes(field.type);
const valueOf = (field) => field[isChoice(field) ? "checked" : "value"];
const keyOf = (field) => field.id || `${field.type} ${field.name} ${isChoice(field) ? field.value : ""}`;
const listsIn = (scope) => [...scope.querySelectorAll("[data-rows]")];

// A prompt keeps only its narration: its choices may no longer be open when it is next shown.
function looseFields(scope) {
  const isKept = (field) => ("draft" in scope.dataset ? !field.closest("[data-row]") : field.name === "say");
  return fieldsIn(scope).filter(isKept);
}

function rowDraft(row) {
  const fields = fieldsIn(row);
  return { name: isAdded(row) ? null : drawnName(row), values: fields.map(valueOf), changed: fields.map(isChanged) };
}

function draftOf(scope) {
  const values = looseFields(scope).filter(isChanged).map((field) => [keyOf(field), valueOf(field)]);
  const lists = listsIn(scope)
    .map((list) => ({ id: list.id, removed: removedFrom(list), rows: rowsIn(list).filter(isEdited).map(rowDraft) }))
    .filter(({ removed, rows }) => removed.length || rows.length);
  return values.length || lists.length ? { values, lists, base: baseOf(scope) } : null;
}

function save() {
  for (const scope of document.querySelectorAll(SCOPES)) {
    if (isLocked(scope)) continue;
    const draft = finished.has(scope) ? null : draftOf(scope);
    if (draft) drafts.set(nameOf(scope), draft);
    else drafts.delete(nameOf(scope));
  }
  const isInPanel = [...content.querySelectorAll(SCOPES)].some((scope) => drafts.has(nameOf(scope)));
  sessionStorage.setItem(KEY, JSON.stringify({ trail: isInPanel ? panelTrail() : [], kept: [...drafts] }));
}

function fill(field, value) {
  if (field.type === "radio" && !value) return;
  if (field.options && ![...field.options].some((each) => each.value === value)) return;
  field[isChoice(field) ? "checked" : "value"] = value;
  field.closest("details")?.setAttribute("open", "");
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function restoreRows(list, { removed, rows }) {
  const drawn = (name) => rowsIn(list).find((row) => !isAdded(row) && drawnName(row) === name);
  for (const name of removed) drawn(name)?.querySelector("[data-remove-row]").click();
  for (const row of rowsIn(list).filter(isAdded)) row.remove();
  for (const { name, values, changed } of rows) {
    const found = drawn(name);
    if (!found) list.querySelector("[data-add-row]").click();
    for (const [place, field] of fieldsIn(found ?? rowsIn(list).at(-1)).entries()) {
      if (changed[place] || !found) fill(field, values[place]);
    }
  }
}

/** Says whether there was a draft. */
function restore(scope) {
  const draft = drafts.get(nameOf(scope));
  if (!draft || isLocked(scope)) return false;
  for (const each of draft.lists) {
    const list = listsIn(scope).find(({ id }) => id === each.id);
    if (list) restoreRows(list, each);
  }
  const values = new Map(draft.values);
  for (const field of looseFields(scope)) if (values.has(keyOf(field))) fill(field, values.get(keyOf(field)));
  if (draft.base) resumeFrom(scope, draft.base);
  return true;
}

function forget(scope) {
  finished.add(scope);
  drafts.delete(nameOf(scope));
}

document.addEventListener("tenfold:changing", save);
document.addEventListener("tenfold:drawn", () => {
  for (const scope of content.querySelectorAll(SCOPES)) {
    if (isLocked(scope)) waiting.add(scope);
    else if (waiting.delete(scope)) queueMicrotask(() => (notice.hidden = !restore(scope)));
  }
});
document.addEventListener("tenfold:opened", () => {
  const scopes = [...content.querySelectorAll(SCOPES)];
  for (const scope of scopes) names.set(scope, `${panelTrail().at(-1)} ${scope.id}`);
  notice.hidden = !scopes.filter(restore).length;
});

// Before the panel closes or goes back, which would save what has just been sent.
addEventListener("tenfold:sent", ({ detail: { form } }) => form && forget(form), true);
document.addEventListener("input", ({ target }) => finished.delete(target.form));

notice.querySelector("button").addEventListener("click", () => {
  content.querySelectorAll(SCOPES).forEach(forget);
  openPanel(panelTrail().at(-1), panelTrail().slice(0, -1));
});

addEventListener("load", async () => {
  document.querySelectorAll(SCOPES).forEach(restore);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  if (stored.trail?.length) await openPanel(stored.trail.at(-1), stored.trail.slice(0, -1));
});
