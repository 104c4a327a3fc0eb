// Lists of named rows, such as a sheet's. A row is known by the name that it was drawn with.

let added = 0;

export const rowsIn = (list) => [...list.querySelectorAll("[data-row]")];
export const drawnName = (row) => row.querySelector("[data-key]").defaultValue;
export const typedName = (row) => row.querySelector("[data-key]").value.trim();
export const removedFrom = (list) => JSON.parse(list.dataset.uiRemoved ?? "[]");
/** Names count as one whatever their case, spacing or Unicode form. */
export const folded = (name) => name.normalize("NFKC").toLowerCase().replace(/[\s_-]/g, "");
export const isAdded = (row) => "uiAdded" in row.dataset;

export function isChanged(field) {
  if (["checkbox", "radio"].includes(field.type)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
}

export const fieldsIn = (scope) => [...scope.querySelectorAll("input, select, textarea")];
export const isEdited = (row) => isAdded(row) || fieldsIn(row).some(isChanged);

/** Bring the rows that someone has added, changed or removed in `shown` into its next drawing. */
export function carryRows(shown, fresh) {
  for (const list of shown.querySelectorAll("[data-rows][id]")) {
    const next = fresh.getElementById(list.id);
    if (!next) continue;
    const edited = rowsIn(list).filter(isEdited);
    const renamed = edited.filter((row) => typedName(row) && typedName(row) !== drawnName(row));
    const unwanted = [...removedFrom(list), ...renamed.map(typedName)].map(folded);
    const isShown = (name) => rowsIn(list).some((row) => !isAdded(row) && drawnName(row) === name);
    for (const row of rowsIn(next)) {
      if (unwanted.includes(folded(drawnName(row))) && !isShown(drawnName(row))) row.remove();
    }
    const drawn = rowsIn(next).map(drawnName);
    const missing = edited.filter((row) => isAdded(row) || !drawn.includes(drawnName(row)));
    next.querySelector("template").before(...missing.map((row) => row.cloneNode(true)));
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-add-row], [data-remove-row]");
  const list = button?.closest("[data-rows]");
  if (!list) return;
  if ("removeRow" in button.dataset) {
    const row = button.closest("[data-row]");
    if (!isAdded(row)) list.dataset.uiRemoved = JSON.stringify([...removedFrom(list), drawnName(row)]);
    row.remove();
    list.querySelector("[data-add-row]").focus();
  } else {
    const template = list.querySelector("template");
    template.before(template.content.cloneNode(true));
    const row = template.previousElementSibling;
    row.id = `added-row-${++added}`;
    row.dataset.uiAdded = "";
    row.querySelector("[data-key]").focus();
  }
});
