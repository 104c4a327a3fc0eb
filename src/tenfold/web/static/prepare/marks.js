// Puts each mistake and warning beside the field that it is about.

import { folded, typedName } from "../js/rows.js";

const placeOf = (element) => JSON.parse(element.dataset.at);
const plain = (path) => path.map((key) => folded(String(key)));
const leadsTo = (start, path) => plain(start).every((key, place) => key === plain(path)[place]);

function pathOf(field) {
  const row = field.closest("[data-row]");
  const inRow = row ? [...row.dataset.row.split("."), typedName(row)] : [];
  // Every name starts with "sheet", which stands for the form's place in the scene.
  const own = [...inRow, ...field.name.replace("[]", "").split(".")].filter(Boolean).slice(1);
  return [...placeOf(field.form), ...own];
}

/** The field at a path, or one inside it, or else the nearest thing round it. */
export function find(path) {
  const fields = [...document.querySelectorAll("form[data-at] [name]:not([type=hidden])")];
  const around = [...fields.map((each) => [each, pathOf(each)])]
    .concat([...document.querySelectorAll("[data-at]:not(form, button, input)")].map((each) => [each, placeOf(each)]))
    .filter(([, place]) => leadsTo(place, path))
    .sort(([, a], [, b]) => b.length - a.length);
  const [nearest, place] = around[0] ?? [];
  return place?.length === path.length ? nearest : (fields.find((each) => leadsTo(path, pathOf(each))) ?? nearest);
}

export function clearMarks() {
  for (const note of document.querySelectorAll(".mark")) note.remove();
  for (const field of document.querySelectorAll("[aria-describedby^=mark-]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

/** `kind` is "mistake" or "warning". */
export function mark(target, kind, message) {
  const note = document.createElement("p");
  Object.assign(note, { id: `mark-${document.querySelectorAll(".mark").length}`, textContent: message });
  note.className = `mark ${kind}`;
  if (!target.matches("[name]")) return target.firstElementChild.after(note);
  target.setAttribute("aria-describedby", note.id);
  if (kind === "mistake") target.setAttribute("aria-invalid", "true");
  // A note in a narrow column would be hard to read, so it goes under the whole line of fields.
  let line = target.closest("[data-row], table, .chips, label") ?? target;
  while (!line.parentElement.matches(".stack, form, details")) line = line.parentElement;
  line.after(note);
}
