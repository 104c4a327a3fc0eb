// Rev03's prompts. The server prices each choice as it is being made, and gives its odds.

import { fragment, Refusal } from "../js/api.js";
import { withFields } from "../js/fields.js";
import { morph, parse } from "../js/morph.js";
import { announce } from "../js/notice.js";
import { openPanel } from "../js/panels.js";

const page = document.body.dataset;
const asked = new WeakMap();
const aimed = new WeakMap();
const targetsOf = (form) => [...form.querySelectorAll(".targets input")];

async function requote(form, aloud = false) {
  const parts = [...form.querySelectorAll("[data-quoted]")];
  if (!parts.length || !form.elements.influence.value) return;
  // From now on a push must not put back the price of the usual choice.
  for (const part of parts) part.dataset.keep = "";
  const choice = withFields(JSON.parse(form.dataset.command), form);
  delete choice.say; // neither changes the odds, and narration has no place in an address
  delete choice.roll;
  const query = new URLSearchParams({ command: JSON.stringify(choice), at: page.version });
  const url = `/t/${page.table}/panels/quote?${query}`;
  if (asked.get(form) === url) return;
  asked.set(form, url);
  try {
    const html = await fragment(url);
    if (asked.get(form) !== url) return;
    const fresh = parse(html, form);
    for (const part of parts) {
      morph(part, fresh.querySelector(`[data-quoted="${part.dataset.quoted}"]`).innerHTML);
    }
    if (aloud) announce(fresh.querySelector("[data-spoken]").textContent);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    asked.delete(form); // the next push asks again
  }
}

/** The boxes behave as radio buttons until "Several targets" is ticked. */
function aim(form, tapped) {
  const boxes = targetsOf(form);
  const several = form.querySelector("[data-several]")?.checked;
  for (const box of boxes) {
    const stays = several && tapped.value && box.value;
    box.checked = box === tapped ? box.checked || !several : Boolean(stays && box.checked);
  }
  if (!boxes.some((box) => box.checked)) boxes[0].checked = true; // Nobody
}

/** Other people's moves change the usual target. Once a form is begun, none takes the place of its own. */
function keepAim(form) {
  const boxes = targetsOf(form);
  const kept = boxes.filter((box) => aimed.get(form)?.includes(box.value));
  for (const box of boxes) box.checked = kept.length ? kept.includes(box) : !box.value;
}

/** The choices that rule out a target. A set-up can be both against someone and for someone. */
function rivalsOfAim(form) {
  const fields = [...form.querySelectorAll("[data-untargets]")];
  return fields.filter((field) => !(field.name === "helps" && form.elements.setup.value));
}

document.addEventListener("change", ({ target }) => {
  const form = target.closest("form.prompt");
  if (!form) return;
  const isSet = target.type === "checkbox" ? target.checked : target.value;
  if (target.matches(".targets input")) {
    aim(form, target);
    // Not the box for a secret roll, which only the prime's own hand may make public.
    if (target.value) for (const list of rivalsOfAim(form).filter((each) => each.options)) list.value = "";
  } else if (target.matches("[data-several]") && !isSet) {
    aim(form, targetsOf(form).find((box) => box.checked));
  } else if (rivalsOfAim(form).includes(target) && isSet) aim(form, targetsOf(form)[0]);
  else if (target.matches("[data-unfolds]")) {
    const fields = target.closest("label").nextElementSibling;
    fields.disabled = fields.hidden = !isSet;
  }
  aimed.set(form, targetsOf(form).filter((box) => box.checked).map((box) => box.value));
  requote(form, true);
});

// A token is a short cut: to aiming at it if a call is up, and otherwise to its card.
document.addEventListener("click", ({ target }) => {
  const id = target.closest(".ladder .token")?.id.replace("token-", "");
  if (!id || "tv" in page) return;
  const box = document.querySelector(`#calling:not([hidden]) .targets input[value="${id}"]`);
  if (!box) return openPanel(`character?character=${id}`);
  box.click();
  box.scrollIntoView({ block: "nearest", inline: "center" });
});

document.addEventListener("tenfold:drawn", () => {
  for (const form of document.querySelectorAll("form.prompt:has([data-quoted][data-keep])")) {
    keepAim(form);
    requote(form);
  }
  // When the button just pressed has gone, the keyboard carries on from the next thing to do.
  if (document.activeElement.matches("#dock, #dock [data-region]")) {
    const next = [...document.querySelectorAll("#dock .primary:enabled")];
    next.find((button) => button.offsetParent)?.focus({ preventScroll: true });
  }
});
