// A question with answers of its own, which the browser's yes-or-no box cannot ask.

function element(name, text = "", className = "") {
  return Object.assign(document.createElement(name), { textContent: text, className });
}

/**
 * Resolves to the value of the chosen answer, or to null. `answers` are pairs of a label and a value,
 * and `facts` pairs of a term and its text.
 */
export function ask(question, { answers, facts = [], cancel = "Cancel" }) {
  const dialog = element("dialog", "", "question");
  const list = element("dl");
  const buttons = element("div", "", "row");
  let chosen = null;
  for (const [term, text] of facts) list.append(element("dt", term, "eyebrow"), element("dd", text, "prose"));
  for (const [label, value] of [...answers, [cancel, null]]) {
    const button = element("button", label, value === null ? "button quiet grow" : "button grow");
    // The Enter that raised the question must not answer it too.
    button.autofocus = value === null;
    button.addEventListener("click", (event) => {
      if (event.detail > 1) return;
      chosen = value;
      dialog.close();
    });
    buttons.append(button);
  }
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", question);
  dialog.append(element("p", question), ...(facts.length ? [list] : []), buttons);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(chosen);
    });
  });
}
