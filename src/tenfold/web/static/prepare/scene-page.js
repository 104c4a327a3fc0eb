// What stands round the scene editor: pictures, the chooser, and "How hard is this?".

import "../js/actions.js";
import "./filter.js";
import "./jump.js";
import "./leaving.js";
import { fragment, request } from "../js/api.js";
import { estimate, withdraw } from "../js/estimating.js";
import { toast } from "../js/notice.js";
import { reshape, set } from "./editor.js";

const WORDS = ["title", "intro", "notes", "about", "passages", "picture", "portrait"];
const page = document.body.dataset;
const chooser = document.getElementById("panel");
const chances = document.getElementById("estimate");
let opener, estimated;

const usePicture = (control, id) => reshape(() => set(control, control.dataset.picture, id));

document.addEventListener("change", async ({ target }) => {
  if (!target.matches("input[data-picture]") || !target.files.length) return;
  target.parentElement.setAttribute("aria-busy", "true");
  try {
    const { id } = await request("POST", `/api/tables/${page.table}/pictures`, target.files[0]);
    await usePicture(target, id);
  } catch (error) {
    toast(error.message);
  }
  target.value = "";
  target.parentElement.removeAttribute("aria-busy");
});

document.addEventListener("click", async ({ target }) => {
  if (!target.closest("[data-choose]")) return;
  opener = target.closest("[data-choose]");
  try {
    const html = await fragment(`${location.pathname}/${opener.dataset.choose}`);
    document.getElementById("panel-content").innerHTML = html;
    chooser.showModal();
  } catch (error) {
    toast(error.message);
  }
});

chooser.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button || target === chooser) chooser.close();
  if (button?.value) usePicture(opener, button.value);
});

const estimateScene = () => estimate(chances, { scene: page.scene });

// Words and pictures change no chances.
document.addEventListener("tenfold:drawn", ({ detail: { scene, mistakes } }) => {
  const numbers = mistakes.length || JSON.stringify(scene, (key, value) => (WORDS.includes(key) ? undefined : value));
  if (!chances || numbers === estimated) return;
  estimated = numbers;
  if (mistakes.length) withdraw("The chances come back once the scene's mistakes are mended.");
  else estimateScene();
});
chances?.addEventListener("change", estimateScene);
