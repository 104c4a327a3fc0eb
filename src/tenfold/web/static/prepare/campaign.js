// The campaign's page, which is drawn again after each change.

import "../js/actions.js";
import "./leaving.js";
import { fragment, request } from "../js/api.js";
import { morph } from "../js/morph.js";
import { announce, toast } from "../js/notice.js";
import { recover } from "./saving.js";

const { table } = document.body.dataset;
const main = document.getElementById("campaign");
let dragged, says;

async function redraw() {
  const page = new DOMParser().parseFromString(await fragment(location.pathname), "text/html");
  document.title = page.title;
  morph(main, page.getElementById("campaign").innerHTML);
}

const failed = (error) => toast(error.message);

document.addEventListener("click", ({ target }) => (says = target.closest("[data-says]")?.dataset.says));
document.addEventListener("tenfold:sent", ({ detail: { steps, answer } }) => {
  if (steps.includes("edit")) location.assign(`/t/${table}/scenes/${answer.id}`);
  else if (!steps.includes("table")) redraw().then(() => announce(says), failed);
});
recover().then((some) => some && redraw()).catch(failed);
// Back from the editor, or from another tab, the list may be behind.
addEventListener("pageshow", ({ persisted }) => persisted && redraw().catch(failed));
document.addEventListener("visibilitychange", () => document.hidden || redraw().catch(failed));

main.addEventListener("dragstart", ({ target }) => (dragged = target.closest("[data-id]")));
main.addEventListener("dragover", (event) => {
  const over = event.target.closest("[data-id]");
  if (!dragged || !over) return;
  event.preventDefault();
  const { top, height } = over.getBoundingClientRect();
  if (over !== dragged) over[event.clientY < top + height / 2 ? "before" : "after"](dragged);
});
main.addEventListener("dragend", () => {
  if (!dragged) return;
  dragged = null;
  const order = [...main.querySelectorAll("[data-id]")].map((each) => each.dataset.id);
  request("PUT", `/api/tables/${table}/scenes`, { order }).catch(failed).then(redraw).catch(failed);
});
