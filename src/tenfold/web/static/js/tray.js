// The dice tray's buttons write the roll, which can be typed too.

function withOneMore(roll, die) {
  const terms = roll.replace(/\s/g, "").split("+").filter(Boolean);
  const place = terms.findIndex((term) => term.replace(/^\d+/, "") === die);
  if (place < 0) terms.splice(die && /^\d+$/.test(terms.at(-1)) ? -1 : terms.length, 0, die || "1");
  else terms[place] = `${(parseInt(terms[place]) || 1) + 1}${die}`;
  return terms.join("+");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-adds]");
  const field = button?.form.elements.dice;
  if (field) field.value = withOneMore(field.value, button.dataset.adds);
});
