// Keeps a sheet's "Attacks with" and "Defends with" in step with its specialties as they are edited.

const FIXED_OPTIONS = 7; // "The highest", and the six Influences
const nameFields = new WeakMap();

function listSpecialties(select, fields) {
  const old = [...select.options].slice(FIXED_OPTIONS);
  const fieldOf = (option) => nameFields.get(option) ?? fields.find((each) => each.defaultValue === option.value);
  const chosen = old.filter((option) => option.selected).map(fieldOf);
  for (const option of old) option.remove();
  for (const field of fields) {
    const option = new Option(field.value, field.value.trim(), false, chosen.includes(field));
    nameFields.set(option, field);
    select.add(option);
  }
  select.dataset.keep = "";
}

function follow() {
  const list = document.getElementById("sheet-specialties");
  const fields = [...(list?.querySelectorAll("[data-key]") ?? [])];
  for (const select of document.querySelectorAll("#sheet select[name$=_with]")) listSpecialties(select, fields);
}

document.addEventListener("input", ({ target }) => target.matches("#sheet-specialties [data-key]") && follow());
document.addEventListener("click", ({ target }) => target.closest("[data-remove-row]") && follow());
