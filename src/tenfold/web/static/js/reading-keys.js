// The chronicle is one tab stop. Up and Down move by entry, and Left and Right through its buttons.

const scroller = document.getElementById("chronicle-scroll");
const shown = (within, selector) => [...within.querySelectorAll(selector)].filter((each) => each.offsetParent);

function destination({ key, target }) {
  const stops = shown(scroller, "#earlier, .entry");
  const stop = target.closest("#earlier, .entry");
  const place = stops.indexOf(stop);
  const parts = stop ? [stop, ...shown(stop, "button, a")] : [];
  return {
    ArrowUp: stop ? stops[place - 1] : stops.at(-1),
    ArrowDown: stop ? stops[place + 1] : stops.at(-1),
    Home: stops[0],
    End: stops.at(-1),
    ArrowRight: parts[parts.indexOf(target) + 1],
    ArrowLeft: parts[parts.indexOf(target) - 1],
  }[key];
}

const list = document.getElementById("entries");
list.addEventListener("focusin", ({ target }) => list.toggleAttribute("data-ui-keyed", target.matches(":focus-visible")));
list.addEventListener("focusout", () => list.removeAttribute("data-ui-keyed"));

scroller.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Enter" && event.target.matches(".entry")) {
    event.preventDefault();
    event.target.querySelector("button, a")?.click();
  }
  const next = destination(event);
  if (!next) return;
  event.preventDefault();
  next.tabIndex = -1;
  next.focus();
});
