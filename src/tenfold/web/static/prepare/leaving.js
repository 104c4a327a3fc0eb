// Once a scene is loaded, play goes on at the table.

document.addEventListener("tenfold:sent", ({ detail: { steps } }) => {
  if (steps.includes("table")) location.assign(`/t/${document.body.dataset.table}`);
});
