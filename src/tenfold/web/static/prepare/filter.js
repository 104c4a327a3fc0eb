// A `data-filters="ID"` form hides the children of that list which lack its words or its kind.

const FEW = 3;

function filter(form) {
  const words = form.elements.words.value.toLowerCase().split(/\s+/).filter(Boolean);
  const kind = form.elements.kind?.value;
  const items = [...document.getElementById(form.dataset.filters).children];
  const found = items.filter((item) => {
    const text = item.textContent.toLowerCase();
    return words.every((word) => text.includes(word)) && (!kind || item.dataset.kinds.split(" ").includes(kind));
  });
  for (const item of items) item.style.display = found.includes(item) ? "" : "none";
  const count = words.length || kind ? `${found.length} of ${items.length} found.` : "";
  const status = form.querySelector("[role=status]");
  if (status.textContent !== count) status.textContent = count;
  return found.length < items.length ? found : [];
}

const filterAll = () => document.querySelectorAll("[data-filters]").forEach(filter);

document.addEventListener("input", ({ target: { form } }) => {
  const found = form?.dataset.filters ? filter(form) : [];
  if (found.length <= FEW) for (const item of found) item.open = true;
});
document.addEventListener("submit", (event) => event.target.dataset.filters && event.preventDefault());
document.addEventListener("tenfold:drawn", filterAll);
filterAll();
