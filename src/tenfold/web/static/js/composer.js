// The reply box, for narration, talk and typed commands.

import { isComposing } from "./inputs.js";
import { openPanel } from "./panels.js";
import { ask } from "./question.js";

const CHAT = JSON.stringify({ type: "chat" });
const form = document.getElementById("composer");
const voice = () => document.getElementById("voice-choice");
const chosen = () => voice().selectedOptions[0].dataset;
const box = document.getElementById("text");
const typed = [];
let recalled = 0;
let meantForAll = "";

function setVoice() {
  const { says, hint } = chosen();
  if (box.placeholder === hint && form.dataset.command === says) return;
  delete form.dataset.request;
  delete form.dataset.command;
  Object.assign(form.dataset, says ? { command: says } : { request: "POST lines" });
  Object.assign(box, { name: says ? "text" : "line", placeholder: hint, spellcheck: Boolean(says) });
  box.setAttribute("autocapitalize", says ? "sentences" : "none");
}

function onKey(event) {
  if (isComposing(event)) return;
  if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    form.requestSubmit();
  } else if (form.dataset.request && ["ArrowUp", "ArrowDown"].includes(event.key)) {
    event.preventDefault();
    recalled = Math.max(0, Math.min(typed.length, recalled + (event.key === "ArrowUp" ? -1 : 1)));
    box.value = typed[recalled] ?? "";
  }
}

// A phone gives any line a capital, so "Hold the line!" differs from "Hold Mara" only in its next word.
function looksLikeCommand(line) {
  const [first, second = ""] = line.trim().split(/\s+/);
  const verb = first.toLowerCase();
  if (/^\\\p{L}/u.test(first) || /\s--\p{L}/u.test(line)) return true;
  if (!form.dataset.verbs.split(" ").includes(verb)) return false;
  return first === verb || verb === "note" || !/^\p{Ll}/u.test(second) || /\s[—–]-?\p{L}/u.test(line);
}

async function askWhatWasMeant(text) {
  const meant = await ask("This looks like a command. As narration, everyone at the table would read it.", {
    facts: [["You typed", text]],
    answers: [["Run it as a command", "command"], ["Make it a private note", "note"], ["Tell everyone", "say"]],
  });
  if (meant === "note") {
    await openPanel("note");
    const note = document.forms.note?.elements.text;
    if (!note) return;
    note.value = `${note.value}\n${text.replace(/^(\\\S+|note\b)/i, "").trim()}`.trim();
    form.reset();
  } else if (meant) {
    if (meant === "say") meantForAll = text;
    else {
      box.value = text.replace(/^[/\\]/, "");
      voice().value = "command";
      for (const type of ["input", "change"]) voice().dispatchEvent(new Event(type, { bubbles: true }));
    }
    form.requestSubmit();
  }
}

function onSubmit(event) {
  const line = box.value.trim();
  const stop = () => {
    event.preventDefault();
    event.stopPropagation();
  };
  if (!form.dataset.request) {
    // The server reads a line that starts with a slash, and never tells one that it does not know.
    form.dataset.command = line.startsWith("/") && voice().value === "ooc" ? CHAT : chosen().says;
    if (line.startsWith("/") || line === meantForAll || !line.split("\n").some(looksLikeCommand)) return;
    stop();
    askWhatWasMeant(line);
    return;
  }
  recalled = typed.push(line);
  const button = buttonFor(line);
  if (!button || button.disabled) return;
  stop();
  form.reset();
  button.click();
}

// Undo's button names the step, and asks before it takes back someone else's.
function buttonFor(line) {
  if (/^(help|\?)(\s|$)/i.test(line)) return document.getElementById("open-help");
  const verb = line.match(/^(undo|redo)(\s+#(\s.*)?)?$/i)?.[1];
  return verb && document.getElementById(verb.toLowerCase());
}

if (form) {
  document.getElementById("voices").addEventListener("change", setVoice);
  document.addEventListener("tenfold:drawn", setVoice);
  setVoice();
  box.addEventListener("keydown", onKey);
  form.addEventListener("submit", onSubmit);
  form.addEventListener("reset", () => (meantForAll = ""));
}
