// The scene editor. Each form edits one place in the scene, which `data-at` gives. After a save the
// server draws the page again, so that nothing here knows what a scene may hold.

import { Refusal, fragment, request } from "../js/api.js";
import { readFields, withFields } from "../js/fields.js";
import { morph, parse } from "../js/morph.js";
import { announce, toast } from "../js/notice.js";
import { folded } from "../js/rows.js";
import { clearMarks, find, mark } from "./marks.js";
import { Saver, asStored, recover, same } from "./saving.js";

const LOOK_MS = 4000;
const STATES = {
  saving: "Saving…",
  saved: "Saved",
  offline: "No connection. Your changes are kept on this device.",
  refused: "Not saved.",
};
const editor = document.getElementById("editor");
const status = document.getElementById("save-state");
const api = `/api/tables/${document.body.dataset.table}`;
const saver = new Saver(`${api}/scenes/${document.body.dataset.scene}`, report);

// Parts of the page hold their part of the scene itself, as its place may change before they are drawn again.
const parts = new WeakMap();
const lastRead = new WeakMap();
const unreadable = new WeakMap();
const forms = () => [...editor.querySelectorAll("form[data-at]")];
let drawn, asDrawn, inUse, wanted, removed;
let latest = 0;

// Keys match whatever their case or spacing.
const keyIn = (holder, key) => Object.keys(holder).find((each) => folded(each) === folded(String(key))) ?? key;
const partAt = (path) => path.reduce((holder, key) => holder?.[keyIn(holder, key)], saver.scene);
const placeOf = (element) => JSON.parse(element.dataset.at);

function made(path, empty = {}) {
  if (!path.length) return saver.scene;
  const holder = made(path.slice(0, -1));
  const key = keyIn(holder, path.at(-1));
  const fits = typeof holder[key] === "object" && Array.isArray(holder[key]) === Array.isArray(empty);
  return fits ? holder[key] : (holder[key] = empty);
}

export function set(element, key, value) {
  const around = element.closest("[data-at]");
  const holder = parts.get(around) ?? made(placeOf(around));
  if (value === undefined || value === null) delete holder[keyIn(holder, key)];
  else holder[keyIn(holder, key)] = asStored(value);
}

const read = (form, reader) => reader({ sheet: JSON.parse(form.dataset.shape ?? "{}") }, form).sheet;

/** Only what has changed is written, so a scene keeps what its form does not show. */
function take(form) {
  try {
    const [before, now] = [lastRead.get(form), read(form, withFields)];
    for (const key of Object.keys({ ...before, ...now })) {
      if (!same(before[key], now[key])) set(form, key, now[key]);
    }
    lastRead.set(form, now);
    if (unreadable.delete(form)) showMarks();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    unreadable.set(form, `${error.message} Until that is mended, this part is not saved.`);
    showMarks();
  }
  saver.changed();
}

function report(state, reason) {
  const text = state === "refused" ? `${STATES.refused} ${reason}` : STATES[state];
  if (text !== status.textContent && ["offline", "refused"].includes(state)) announce(text);
  Object.assign(status, { textContent: text, className: state });
  if (state === "saved") redraw();
}

function showMarks() {
  clearMarks();
  for (const { path, message } of drawn.mistakes) if (find(path)) mark(find(path), "mistake", message);
  for (const { path, message } of drawn.warnings) if (find(path)) mark(find(path), "warning", message);
  for (const form of forms()) if (unreadable.has(form)) mark(form, "mistake", unreadable.get(form));
}

function bind() {
  const before = drawn;
  drawn = JSON.parse(document.getElementById("scene").dataset.prepared);
  asDrawn = structuredClone(drawn.scene);
  saver.open(drawn.scene);
  document.dispatchEvent(new CustomEvent("tenfold:drawn", { detail: drawn }));
  for (const each of editor.querySelectorAll("[data-at]")) {
    const part = partAt(placeOf(each));
    parts.set(each, typeof part === "object" ? part : undefined);
  }
  for (const form of forms()) if (!unreadable.has(form)) lastRead.set(form, read(form, readFields));
  forms().forEach(complete);
  if (!saver.isSaved) return;
  showMarks();
  const known = (before?.mistakes ?? drawn.mistakes).map((each) => each.message);
  for (const { message } of drawn.mistakes) if (!known.includes(message)) announce(message);
}

async function redraw() {
  const [mine, wish] = [++latest, wanted];
  const open = wish?.open ?? editor.querySelector("[data-open]")?.dataset.open ?? "";
  const name = wish ? "" : (editor.querySelector("#sheet [name='sheet.name']")?.value ?? "");
  const query = new URLSearchParams({ part: "scene", open, name });
  const html = await fragment(`${location.pathname}?${query}`).catch((error) => wish && toast(error.message));
  if (!html || mine !== latest || !saver.isSaved) return;
  const fresh = parse(html, editor);
  const isOurs = same(JSON.parse(fresh.getElementById("scene").dataset.prepared).scene, saver.scene);
  // The form in use may hold what a scene cannot, such as a row that has no name yet.
  const kept = forms().filter((form) => isOurs && !wish && (form === inUse || unreadable.has(form)));
  clearMarks();
  for (const form of forms()) {
    form.toggleAttribute("data-keep", kept.includes(form));
    if (!kept.includes(form)) for (const each of form.querySelectorAll("[data-keep]")) delete each.dataset.keep;
  }
  morph(editor, fresh);
  for (const form of forms().filter((each) => !kept.includes(each))) {
    unreadable.delete(form);
    form.reset();
  }
  wanted = null;
  bind();
  if (wish) arrive(wish);
}

function arrive({ at, isNew, focus }) {
  const target = focus ? document.getElementById(focus) : at && find(at);
  const field = target?.matches("[data-at]") ? (target.querySelector("form [name]") ?? target.querySelector("button")) : target;
  for (let fold = field; (fold = fold?.parentElement.closest("details")); ) fold.open = true;
  field?.focus();
  if (isNew) field?.select?.();
}

/** A new sheet may lack what it must have, and then takes that from what its form shows. */
function complete(form) {
  const part = parts.get(form);
  if (!part || part === saver.scene || !drawn.mistakes.some(({ path }) => same(path, placeOf(form)))) return;
  const isEmpty = (value) => [false, "", [], {}].some((nothing) => same(value, nothing));
  const shown = Object.entries(lastRead.get(form));
  lastRead.set(form, Object.fromEntries(shown.filter(([key, value]) => keyIn(part, key) in part || isEmpty(value))));
  take(form);
}

/** Make a change that moves forms about, and draw the page again as `wish` says. */
export async function reshape(change, wish = {}) {
  forms().forEach(take);
  wanted = { ...wish, ...change() };
  saver.changed();
  await saver.save();
  if (!saver.isSaved && wanted) toast("That will show once the scene can be saved.");
}

const opening = ([list, place]) => (list === "cast" && place !== undefined ? { open: String(place) } : {});

function insert(path, item, place, isNew) {
  const list = made(path, []);
  const at = [...path, Math.min(place ?? Infinity, list.length)];
  list.splice(at.at(-1), 0, asStored(item));
  return { at, isNew, ...opening(at) };
}

function listed(button) {
  const item = button.closest("li[data-at]");
  const path = placeOf(item).slice(0, -1);
  return { item, path, list: partAt(path), place: partAt(path).indexOf(parts.get(item)) };
}

const ACTIONS = {
  add: (button, { path, item, isNew }) => insert(path, item, undefined, isNew),
  copy(button, renamed) {
    const { path, list, place } = listed(button);
    return insert(path, { ...list[place], ...renamed }, place + 1);
  },
  remove(button, name) {
    const { item, path, list, place } = listed(button);
    removed = [path, list.splice(place, 1)[0], place];
    item.remove();
    Object.assign(document.getElementById("put-back"), { hidden: false, textContent: `Put back ${name}` });
    announce(`${name} is removed.`);
    return { focus: `add-${path.join("-")}`, ...(path[0] === "cast" && { open: "" }) };
  },
  putBack(button) {
    button.hidden = true;
    return insert(...removed);
  },
  move(button, step) {
    const { path, list, place } = listed(button);
    const to = Math.max(0, Math.min(place + step, list.length - 1));
    list.splice(to, 0, ...list.splice(place, 1));
    announce(`Now ${to + 1} of ${list.length}.`);
    return { focus: `move-${[...path, to].join("-")}-${step}`, ...(path[0] === "cast" && { open: "" }) };
  },
  set(button, values) {
    for (const [key, value] of Object.entries(values)) set(button, key, value);
  },
  unset(button, key) {
    set(button, key, null);
    return { at: [...placeOf(button.closest("[data-at]")), key] };
  },
  open: (button, open) => ({ open, focus: button.id }),
  show: (button, at) => ({ at, ...opening(at) }),
};

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("[data-do]");
  // By the second tap of a double tap, another button may have come under the finger.
  if (!button || detail > 1) return;
  reshape(() => ACTIONS[button.dataset.do](button, JSON.parse(button.dataset.with ?? "null")));
});

for (const type of ["input", "change", "click"]) {
  editor.addEventListener(type, ({ target }) => {
    const form = target.closest("form[data-at]");
    if (!form) return;
    inUse = form;
    setTimeout(() => form.isConnected && take(form)); // once the game's own scripts have had the event
  });
}
editor.addEventListener("submit", (event) => event.preventDefault());

// Whoever leaves by a link, or plays the scene, expects all of it to be there.
document.addEventListener("click", async (event) => {
  const control = event.target.closest("a[href], [data-request]");
  if (!control || !event.isTrusted || same(saver.scene, asDrawn) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  await saver.save();
  await redraw();
  if (saver.isSaved || control.href) control.click();
  else toast(status.textContent);
}, true);

async function lookForChanges() {
  if (document.hidden || !saver.isSaved) return;
  const stored = await request("GET", saver.url).catch(() => null);
  if (stored && (stored.version !== drawn.version || wanted)) redraw();
}

function start() {
  recover().then((some) => some && redraw(), (error) => toast(error.message));
  bind();
  // On a slow connection, someone may have typed before this script came.
  for (const form of forms()) {
    const untouched = form.cloneNode(true);
    untouched.reset();
    lastRead.set(form, read(untouched, readFields));
    take(form);
  }
  setInterval(lookForChanges, LOOK_MS);
}

// By then the game's scripts have set its sheet up.
addEventListener("DOMContentLoaded", start);
