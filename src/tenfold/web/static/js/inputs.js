// Stops the browser from changing or sending a field when the person meant something else.

/** Safari ends an input method's composition first, and then reports its Enter with key code 229. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && isComposing(event) && event.target.localName === "input") event.preventDefault();
});

// A wheel steps a number box only while it has the focus. Without it, the page scrolls.
document.addEventListener("wheel", ({ target }) => target.type === "number" && target.blur(), { passive: true });
