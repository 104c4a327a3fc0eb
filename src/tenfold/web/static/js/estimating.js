// Reads estimates into a form as they sharpen, for the table's panel and the scene editor.

import { morph } from "./morph.js";
import { announce } from "./notice.js";

const LOST = "The server cannot be reached. Try again in a moment.";
let reading;

export const part = (name) => document.getElementById(`estimate-${name}`);
export const stopEstimating = () => reading?.abort();

// A refusal is JSON too, with no line end after it.
async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines;
  }
  if (rest) yield rest;
}

function say(text) {
  part("note").textContent = text;
  part("note").hidden = !text;
}

export function withdraw(why) {
  stopEstimating();
  part("result").replaceChildren();
  say(why);
}

/** `asked` says which scene, as the route's query does, and `body` is an uploaded one. */
export async function estimate(form, asked, body) {
  stopEstimating();
  const { signal } = (reading = new AbortController());
  const query = new URLSearchParams({ format: "html", ...asked });
  const conflict = form.querySelector("[name=conflict]:checked");
  if (conflict) query.set("conflict", conflict.value);
  const url = `/api/tables/${document.body.dataset.table}/estimate?${query}`;
  const answer = fetch(url, { method: "POST", headers: { Accept: "application/x-ndjson" }, body, signal });
  delete form.dataset.stopped;
  if (!part("chance")) say("Playing it out…");
  let [problem, isFirst] = [LOST, true];
  try {
    for await (const line of linesOf(await answer)) {
      const { html, final, message } = JSON.parse(line);
      if (signal.aborted) return;
      problem = final ? "" : (message ?? LOST);
      if (!html) break;
      say("");
      morph(part("result"), html);
      if (isFirst || final) announce(form.querySelector("[data-spoken]").textContent);
      isFirst = false;
    }
  } catch {
    // `problem` already says so
  }
  if (signal.aborted) return;
  if (isFirst) part("result").replaceChildren();
  form.dataset.stopped = "";
  say(problem);
  announce(problem);
}
