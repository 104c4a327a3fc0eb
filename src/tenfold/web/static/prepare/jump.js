// A `data-jump="ID"` button goes to that part of the page. A link would add a step to the browser's Back.

document.addEventListener("click", ({ target }) => {
  const part = document.getElementById(target.closest("[data-jump]")?.dataset.jump);
  if (!part) return;
  if (part.matches("details")) part.open = true;
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
  part.scrollIntoView();
});
