// An edit is sent with its base: each field as it stood when the person began to change it. The
// server merges the difference, and lists whatever someone else has changed too.

import { readFields } from "./fields.js";
import { ask } from "./question.js";

const bases = new WeakMap();

const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const at = (mapping, key) => (isMapping(mapping) && Object.hasOwn(mapping, key) ? mapping[key] : undefined);
const sheetOf = (form) => readFields({}, form)[form.dataset.edits];

// Wherever the form shows what the server last drew, there is no change of the person's to remember.
function follow(base, typed, drawn) {
  if (JSON.stringify(typed) === JSON.stringify(drawn)) return drawn;
  if (!isMapping(typed) || !isMapping(drawn)) return base;
  const keys = new Set([base, typed, drawn].filter(isMapping).flatMap(Object.keys));
  return Object.fromEntries([...keys].map((key) => [key, follow(at(base, key), at(typed, key), at(drawn, key))]));
}

export const baseOf = (form) => bases.get(form);

/** Take up the base of a draft, in a form that has just been drawn and filled in from it. */
export function resumeFrom(form, base) {
  bases.set(form, follow(base, sheetOf(form), baseOf(form)));
}

/** Run `draw`, which brings `content` up to the fragment `fresh`, and move any edit's base along. */
export function rebasing(content, fresh, draw) {
  const next = fresh.querySelector("form[data-edits]");
  const drawn = next && sheetOf(next);
  draw();
  const form = content.querySelector("form[data-edits]");
  if (form) bases.set(form, follow(baseOf(form) ?? drawn, sheetOf(form), drawn));
}

/** Ask whose value stands, for each conflict. Resolves to the edit to send, or null to go on editing. */
export async function settled(edit, conflicts) {
  const choices = { ...edit.choices };
  for (const { id, what, yours, theirs } of conflicts) {
    choices[id] = await ask(`Someone else has changed this too: ${what.replaceAll("_", " ")}`, {
      facts: [["Yours", yours || "(none)"], ["Theirs", theirs || "(none)"]],
      answers: [["Keep mine", "yours"], ["Take theirs", "theirs"]],
      cancel: "Back to the sheet",
    });
    if (!choices[id]) return null;
  }
  return { ...edit, choices };
}
