// Reads a form's fields into JSON. docs/web.md describes the attributes.

import { Refusal } from "./api.js";
import { folded, typedName } from "./rows.js";

const asNumber = (text) => (/^[+-]?\d+$/.test(text.trim()) ? Number(text) : text);

function asJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text; // half typed: `withFields` will refuse it
  }
}

const READERS = {
  text: (text) => text,
  number: asNumber,
  json: asJson,
  faces: (text) => text.trim(), // only the rules know how many dice there are, which tells 10 from 1 and 0
  list: (text) => text.split(/[,\n]/).map((item) => item.trim()).filter(Boolean),
};

/** `data` with the form's fields written into it. */
export function withFields(data, form, submitter) {
  checkRows(form);
  checkJson(form);
  return readFields(data, form, submitter);
}

/** The same, for a form that may be half filled in. */
export function readFields(data, form, submitter) {
  const controls = [...form.elements].filter(
    (each) => each.name && !each.matches(":disabled") && (each.type !== "submit" || each === submitter),
  );
  const lists = new Set();
  for (const control of controls) {
    const path = pathOf(control);
    const value = valueOf(control);
    if (!path) continue;
    const isList = control.name.endsWith("[]");
    if (value === undefined && !isList) continue;
    const key = path.pop();
    const holder = path.reduce(inner, data);
    if (!isList) {
      put(holder, key, value);
      continue;
    }
    if (!lists.has(holder[key])) lists.add(put(holder, key, []));
    if (value !== undefined) holder[key].push(value);
  }
  return data;
}

// Keys are users' text, and one of them could be "__proto__".
function put(holder, key, value) {
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
  return value;
}

function inner(holder, key) {
  return Object.hasOwn(holder, key) && holder[key] ? holder[key] : put(holder, key, {});
}

function checkRows(form) {
  const seen = new Set();
  for (const row of form.querySelectorAll("[data-row]")) {
    const place = `${row.dataset.row} ${folded(typedName(row))}`;
    if (typedName(row) && seen.has(place)) throw new Refusal(`${typedName(row)} is listed twice.`);
    seen.add(place);
  }
}

function checkJson(form) {
  for (const { value } of form.querySelectorAll("textarea[data-as=json]:enabled")) {
    if (value.trim() && asJson(value) === value) {
      throw new Refusal("That is not JSON. Check its quotes, commas and brackets.");
    }
  }
}

function pathOf(control) {
  const own = control.name.replace(/\[\]$/, "").split(".").filter(Boolean);
  const row = control.closest("[data-row]");
  if (!row) return own;
  return typedName(row) ? [...row.dataset.row.split("."), typedName(row), ...own] : null;
}

function valueOf(control) {
  if (control.type === "checkbox" && !control.hasAttribute("value")) return control.checked;
  if (["checkbox", "radio"].includes(control.type) && !control.checked) return undefined;
  if (!control.value.trim()) {
    return "blank" in control.dataset ? JSON.parse(control.dataset.blank) : undefined;
  }
  const { as = control.type === "number" ? "number" : "text", before = "" } = control.dataset;
  return READERS[as](before + control.value);
}
