// Turns buttons and forms into requests. docs/web.md describes the attributes.

import { Refusal, request } from "./api.js";
import { baseOf, settled } from "./edits.js";
import { withFields } from "./fields.js";
import { asShown } from "./moments.js";
import { clearToast, toast } from "./notice.js";
import { ask } from "./question.js";

const SENDERS = "[data-command], [data-request]";
const DOUBLE_TAP_MS = 350;
const underWay = new Set();
const lastTouch = new WeakMap();

/** What a button or a form asks for, as the arguments of `request`. */
function requestOf(source, form, submitter) {
  const { command, request: route, body, prompt = form?.dataset.prompt ?? "" } = source.dataset;
  const filled = (json) => (form ? withFields(JSON.parse(json), form, submitter) : JSON.parse(json));
  if (command) return ["POST", urlOf("commands"), { command: revealing({ ...filled(command), base: baseOf(form) }), prompt }];
  const [method, path] = route.split(" ");
  const file = source.files?.[0];
  if (file) return [method, `${urlOf(path)}?name=${encodeURIComponent(file.name)}`, file];
  return [method, urlOf(path), form || body ? filled(body ?? "{}") : undefined];
}

// A field named `reveal` holds a hidden character, who is then revealed in the same step.
function revealing({ reveal, ...command }) {
  return reveal ? { type: "reveal", character: Number(reveal), then: command } : command;
}

function urlOf(path) {
  return path.startsWith("/") ? path : `/api/tables/${document.body.dataset.table}/${path}`;
}

/** Resolves to the server's answer, or to false if it had a question that the person left open. */
async function exchange(method, url, body) {
  try {
    return await request(method, url, body);
  } catch (error) {
    const { conflicts, answers } = error.problem?.details ?? {};
    if (conflicts) {
      const command = await settled(body.command, conflicts);
      return command ? exchange(method, url, { ...body, command }) : false;
    }
    if (!answers) throw error;
    const query = await ask(error.message, { answers: answers.map(({ label, ...values }) => [label, values]) });
    return query ? exchange(method, `${url}&${new URLSearchParams(query)}`, body) : false;
  }
}

async function send(source, form, submitter) {
  const settings = { ...form?.dataset, ...source.dataset };
  const pressed = submitter ?? source;
  const around = source.closest("form");
  let signature;
  try {
    const asked = requestOf(source, form, submitter);
    if (underWay.has(JSON.stringify(asked))) return;
    if (settings.confirm && !confirm(settings.confirm)) return;
    underWay.add((signature = JSON.stringify(asked)));
    const tapOver = new Promise((resume) => setTimeout(resume, DOUBLE_TAP_MS));
    pressed.setAttribute("aria-busy", "true");
    clearToast();
    if (settings.then === "home") document.body.dataset.leaving = "";
    const touch = lastTouch.get(around);
    document.dispatchEvent(new CustomEvent("tenfold:sending"));
    const answer = await asShown(around, Boolean(form), () => exchange(...asked));
    tapOver.then(() => underWay.delete(signature));
    if (answer === false) return;
    // What someone has typed since sending is not this request's to clear.
    const clears = (form || settings.then === "reset") && lastTouch.get(around) === touch;
    finish(settings, clears ? around : null, answer);
  } catch (error) {
    underWay.delete(signature);
    delete document.body.dataset.leaving;
    if (!(error instanceof Refusal)) throw error;
    if ("auto" in settings) form.reset();
    toast(error.message);
  } finally {
    if (signature) pressed.removeAttribute("aria-busy");
  }
}

// The fields keep their values, but count as untouched again, so that they follow the server.
function adopt(form) {
  for (const field of form.querySelectorAll("input, option")) {
    if (field.localName === "option") field.defaultSelected = field.selected;
    else if (["checkbox", "radio"].includes(field.type)) field.defaultChecked = field.checked;
    else field.defaultValue = field.value;
  }
  form.reset();
}

function finish({ then = "", done, auto }, form, answer) {
  const steps = then.split(" ");
  if (form && (steps.includes("adopt") || auto !== undefined)) adopt(form);
  if (steps.includes("reset")) form?.reset();
  if (steps.includes("enter")) location.assign(`/t/${answer.id}`);
  if (steps.includes("home")) location.replace("/");
  document.dispatchEvent(new CustomEvent("tenfold:sent", { detail: { steps, answer, form } }));
  if (done) toast(done, "good");
}

// Comparing a form's values would not do: a push may change them before the answer comes.
document.addEventListener("input", (event) => {
  if (event.target.form) lastTouch.set(event.target.form, event);
});

// A browser cannot point at a faulty field that is folded away, and then says nothing at all.
document.addEventListener("invalid", ({ target }) => {
  for (let fold = target; (fold = fold.parentElement.closest("details")); ) fold.open = true;
}, true);

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const submits = button?.type === "submit" && button.form;
  if (!button || !(button.matches(SENDERS) || (submits && button.form.matches(SENDERS)))) return;
  // By the second tap of a double tap, another button may have come under the finger.
  if (event.detail > 1) event.preventDefault();
  else if (!submits) send(button);
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const source = submitter?.matches(SENDERS) ? submitter : form;
  if (!source.matches(SENDERS)) return;
  event.preventDefault();
  send(source, form, submitter);
});

document.addEventListener("change", async ({ target }) => {
  if (target.matches("input[type=file][data-request]") && target.files.length) {
    await send(target);
    target.value = ""; // so that the same file, once mended, can be chosen again
  } else if (target.form?.matches("[data-auto]")) {
    await send(target.form, target.form);
  }
});
