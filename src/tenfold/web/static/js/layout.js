// What has the screen: the story, the game's stage, or the whole chronicle. story.css does the rest.

import { addLayer, opened } from "./back.js";
import "./panels.js"; // a panel lies over the chronicle, so its layer comes first

const { body } = document;
const chronicle = document.querySelector(".chronicle");
const [reader, peeker, box] = ["chronicle-toggle", "stage-toggle", "text"].map((id) => document.getElementById(id));
const isReading = () => body.hasAttribute("data-reading");
let given = body.dataset.stage;

export function setReading(on) {
  body.toggleAttribute("data-reading", on);
  reader.setAttribute("aria-pressed", on);
  opened();
}

function peek(on) {
  body.toggleAttribute("data-ui-peeking", on);
  body.dataset.stage = on ? "game" : given;
  peeker.textContent = on ? "Story" : "Table";
}

/** A look at the game's stage between rolls lasts until the server gives the screen to another. */
export function setStage(stage) {
  if (stage === given) return;
  given = stage;
  const wasWriting = document.activeElement === box;
  chronicle.toggleAttribute("data-ui-replying", wasWriting && box.value !== "");
  peek(false);
  // On a phone an empty box gives way to the stage. Elsewhere the button is hidden, and takes no focus.
  if (wasWriting) chronicle.querySelector(".reply").focus();
}

addLayer(() => Number(isReading()), () => setReading(false));
reader.addEventListener("click", () => setReading(!isReading()));
peeker.addEventListener("click", () => peek(body.dataset.stage === "story"));
document.getElementById("to-table").addEventListener("click", () => {
  setReading(false);
  document.getElementById("your-move").focus();
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("[data-reply]")) {
    event.preventDefault();
    chronicle.toggleAttribute("data-ui-replying", true);
    box.focus();
  } else if (target.closest(".skip[href]")) {
    event.preventDefault(); // following it would add to the history
    document.querySelector(target.hash).focus();
  } else if (target.closest(".stage, .dock")) chronicle.removeAttribute("data-ui-replying");
});
