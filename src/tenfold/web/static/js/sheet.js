// Shows what a sheet will roll, and the points that it has left, while it is being written.

import { request } from "./api.js";
import { readFields } from "./fields.js";
import { openPanel, panelTrail } from "./panels.js";

const PAUSE_MS = 250;
let timer;
let asked = {};

const element = (name, textContent, className = "") =>
  Object.assign(document.createElement(name), { textContent, className });

async function preview() {
  const place = document.getElementById("sheet-preview");
  if (!place) return;
  const { character, terms } = place.dataset;
  const body = { sheet: readFields({}, place.closest("form")).sheet, character: Number(character) || null };
  const question = JSON.stringify([body, terms]);
  if (asked.place === place && asked.question === question) return;
  const mine = (asked = { place, question });
  const url = `/api/tables/${document.body.dataset.table}/sheets/preview`;
  const answer = await request("POST", url, body).catch((error) => ({ problem: error.message }));
  if (asked === mine && place.isConnected) show(answer);
}

function show({ problem, rolls, budget = [] }) {
  const lines = problem ? [problem] : rolls;
  document.getElementById("sheet-rolls").replaceChildren(...lines.map((line) => element("li", line)));
  const tags = budget.map(({ kind, left }) =>
    left < 0 ? element("span", `${kind}: ${-left} over `, "tag bad") : element("span", `${kind}: ${left} left `, "tag"),
  );
  const points = document.getElementById("sheet-points");
  // A screen reader would say it again.
  if (points.textContent !== tags.map((tag) => tag.textContent).join("")) points.replaceChildren(...tags);
}

function soon() {
  clearTimeout(timer);
  timer = setTimeout(preview, PAUSE_MS);
}

for (const type of ["input", "click", "tenfold:drawn"]) document.addEventListener(type, soon);
document.addEventListener("click", ({ target }) => {
  const name = target.closest("[data-instead]")?.dataset.instead;
  if (name) openPanel(name, panelTrail().slice(0, -1));
});
preview();
