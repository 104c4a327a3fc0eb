// Makes Ascend's forms quick to fill in. Every limit comes from the server, in an attribute.

const chosenAt = new WeakMap();
const setByHand = new WeakSet();

// In a `data-most` fieldset, one chip too many lets go of the one that was chosen first.
function keepWithinMost(group) {
  const chosen = [...group.querySelectorAll("input:checked")];
  chosen.sort((a, b) => (chosenAt.get(b) ?? 0) - (chosenAt.get(a) ?? 0));
  for (const extra of chosen.slice(Number(group.dataset.most))) extra.checked = false;
}

// A `data-when` fieldset is in use only while that radio group or menu has one of the `data-is` values.
function showIfWanted(fieldset) {
  const { when, is } = fieldset.dataset;
  const chosen = fieldset.form.querySelector(`[type=radio][name="${when}"]:checked, select[name="${when}"]`);
  fieldset.disabled = !(chosen && is.split(" ").includes(chosen.value));
  fieldset.toggleAttribute("data-ui-wanted", !fieldset.disabled);
}

function find(box) {
  const wanted = box.value.trim().toLowerCase();
  for (const item of document.getElementById(box.dataset.find).children) {
    item.toggleAttribute("data-ui-missed", !item.textContent.toLowerCase().includes(wanted));
  }
}

// Choosing an opponent chooses its long conflict too, unless someone has set Toward themselves.
function preselectToward(against) {
  const toward = against.form.elements.conflict;
  if (!toward || setByHand.has(toward)) return;
  toward.value = against.selectedOptions[0]?.dataset.toward ?? "";
  toward.dispatchEvent(new Event("input", { bubbles: true }));
  setByHand.delete(toward);
}

// A :has() on the page would do the same, but restyle the whole chronicle at every move.
function markPage(name, selector) {
  document.body.toggleAttribute(name, Boolean(document.querySelector(`#dock ${selector}`)));
}

export function tidy() {
  document.querySelectorAll("[data-most]").forEach(keepWithinMost);
  document.querySelectorAll("[data-when]").forEach(showIfWanted);
  document.querySelectorAll("[data-find]").forEach(find);
  markPage("data-ui-testing", '.docked [name="skill"]:is(:checked, [type="hidden"])');
  markPage("data-ui-own-test", '.docked:not(.called, .described) [name="skill"]:checked');
}

document.addEventListener("input", (event) => {
  chosenAt.set(event.target, event.timeStamp);
  if (event.target.name === "conflict") setByHand.add(event.target);
  if (event.target.name === "against") preselectToward(event.target);
  tidy();
});

// The dock folds up after a roll, and the focus must not be left on what is folded away.
document.addEventListener("reset", ({ target: form }) => {
  if (form.matches(".docked:focus-within")) form.querySelector(".chip input")?.focus();
  setByHand.delete(form.elements.conflict);
  setTimeout(tidy);
});

// A `data-without` button sends its form less those fields.
document.addEventListener("submit", ({ target: form, submitter }) => {
  const fields = (submitter?.dataset.without?.split(" ") ?? []).map((name) => form.elements[name]).filter(Boolean);
  for (const field of fields) field.disabled = true;
  setTimeout(() => fields.forEach((field) => (field.disabled = false)));
}, true);

// Share comes before Roll, but Enter in a field must still roll.
document.addEventListener("keydown", (event) => {
  const roll = event.key === "Enter" && event.target.matches("form:has(.share) input") && event.target.form.querySelector(".roll");
  if (!roll) return;
  event.preventDefault();
  roll.click();
});

// Whoever rolls wants to see the dice fall, wherever they had scrolled to.
document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.matches(".roll")) document.querySelector(".stage")?.scrollTo(0, 0);
});

document.addEventListener("tenfold:drawn", tidy);
tidy();
