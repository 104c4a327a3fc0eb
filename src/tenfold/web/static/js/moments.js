// A form does what it showed. If the table moves on under one that someone has begun, the page says
// so, and the form sends nothing until they have answered.

import { Refusal } from "./api.js";
import { toast } from "./notice.js";

const PASSED = "That moment has passed.";
const NOT_WATCHED = "#composer, [data-auto], [data-edits]";

/** For each begun form: the moment that it showed, and its choices that are no longer offered. */
const begun = new Map();
const sending = new Set();

function momentOf(form) {
  const sender = form.matches("[data-prompt]") ? form : form.querySelector("button[data-prompt]:not([type=button])");
  return form.dataset.moment ?? sender?.dataset.prompt ?? "";
}

function begin(form) {
  if (!begun.has(form) && !form.matches(NOT_WATCHED)) begun.set(form, { moment: momentOf(form), lost: [], over: "" });
}

const optionsOf = (form) => [...form.querySelectorAll("select[name] option, [name]:is([type=radio], [type=checkbox])")];
const fieldOf = (option) => option.closest("select") ?? option;
const optionFor = (form, { name, value }) =>
  optionsOf(form).find((each) => fieldOf(each).name === name && each.value === value && !each.disabled);

function labelOf(option) {
  const label = (option.closest("option, label") ?? option).cloneNode(true);
  for (const badge of label.querySelectorAll("b, small")) badge.remove();
  return label.textContent.trim() || option.value;
}

function choicesOf(form) {
  return optionsOf(form)
    .filter((each) => each.matches(":checked") && each.value.trim() && !fieldOf(each).matches(":disabled"))
    .map((each) => ({ name: fieldOf(each).name, value: each.value, label: labelOf(each) }));
}

function choose(option) {
  option[option.localName === "option" ? "selected" : "checked"] = true;
  for (const type of ["input", "change"]) fieldOf(option).dispatchEvent(new Event(type, { bubbles: true }));
}

function troubleWith(form) {
  if (!begun.has(form) || sending.has(form)) return "";
  const { moment, lost, over } = begun.get(form);
  if (over) return over;
  const gone = lost.map(({ label }) => `${label} can no longer be chosen.`);
  if (moment && moment !== momentOf(form)) gone.unshift(`${PASSED} This form now answers what the table asks next.`);
  return gone.join(" ");
}

const noticeFor = (form) => document.getElementById(form.closest("dialog") ? "panel-changed" : "dock-changed");

function showNotices() {
  for (const form of begun.keys()) if (!form.isConnected) begun.delete(form);
  for (const notice of document.querySelectorAll(".changed")) {
    const troubles = [...begun.keys()].filter((form) => noticeFor(form) === notice).map(troubleWith);
    const text = [...new Set(troubles)].join(" ").trim();
    const line = notice.querySelector("p");
    notice.hidden = !text;
    if (line.textContent !== text) line.textContent = text;
  }
}

// A prompt that someone else has answered leaves the page, and must not take a narration with it.
function rescueWords(form) {
  const words = form.elements.say?.value.trim();
  if (!words) return;
  const box = document.getElementById("text");
  box.value = `${box.value} ${words}`.trim();
  toast(`${PASSED} What you wrote was not sent, and is now in the reply box.`);
}

/** Run `change`, which redraws part of the page, and see what it did to the begun forms. */
export function watching(change) {
  const before = [...begun.keys()].filter((form) => form.isConnected).map((form) => [form, choicesOf(form)]);
  change();
  for (const [form, choices] of before) {
    const held = begun.get(form);
    if (!form.isConnected && held?.docked && !sending.has(form)) rescueWords(form);
    if (!form.isConnected || !held) continue;
    held.moment ||= momentOf(form);
    const back = held.lost.map((choice) => optionFor(form, choice)).filter(Boolean);
    const isLost = (choice) => !optionFor(form, choice);
    // What a field fell back to, once its choice had gone, was never the person's own.
    const own = choices.filter(({ name }) => !held.lost.some((each) => each.name === name) || name.endsWith("[]"));
    const lost = [...held.lost, ...own].filter(isLost);
    back.forEach(choose);
    held.lost = lost;
  }
  // Opening a panel is a choice already, so its forms are begun from the start.
  document.querySelectorAll("dialog form").forEach(begin);
  showNotices();
}

/**
 * Whether a panel has to stay as it is, because `fresh`, its next drawing, lacks the moment that one
 * of its forms showed. `fresh` is null if the server would not draw it, and `why` is then its reason.
 */
export function staysAsShown(content, fresh, why = "") {
  let stays = false;
  for (const form of content.querySelectorAll("form")) {
    const held = begun.get(form);
    if (!held?.moment) continue;
    const isOffered = [...(fresh?.querySelectorAll("form") ?? [])].some((each) => momentOf(each) === held.moment);
    held.over = isOffered ? "" : `${PASSED} ${why || document.getElementById("status-line")?.textContent || ""}`.trim();
    stays ||= !isOffered;
  }
  showNotices();
  return stays;
}

/** Run `send` for a button in a form, or for the form itself, which must then be as it was shown. */
export async function asShown(form, isWhole, send) {
  if (isWhole && troubleWith(form)) throw new Refusal(`${troubleWith(form)} Choose Go on first.`);
  const { docked } = begun.get(form) ?? {};
  sending.add(form);
  try {
    const answer = await send();
    if (answer !== false) begun.delete(form);
    return answer;
  } catch (error) {
    if (docked && !form.isConnected) rescueWords(form);
    throw error;
  } finally {
    sending.delete(form);
    showNotices();
  }
}

document.addEventListener("input", ({ target: { form, name } }) => {
  if (!form) return;
  begin(form);
  const held = begun.get(form);
  if (!held) return;
  held.docked = !form.closest("dialog");
  held.lost = held.lost.filter((choice) => choice.name !== name);
  showNotices();
});

document.addEventListener("reset", ({ target }) => {
  begun.delete(target);
  showNotices();
});

document.addEventListener("click", ({ target }) => {
  const notice = target.closest(".changed button")?.closest(".changed");
  if (!notice) return;
  for (const form of [...begun.keys()].filter((each) => noticeFor(each) === notice)) {
    const { over, docked } = begun.get(form);
    begun.delete(form);
    // A panel that stayed as it was begins again once it has been drawn afresh.
    if (!over) begun.set(form, { moment: momentOf(form), lost: [], over, docked });
  }
  showNotices();
  document.dispatchEvent(new CustomEvent("tenfold:going-on"));
});
