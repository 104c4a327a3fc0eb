// Brings part of the page up to date in place, so that typing, choices, focus and scroll stay.

const SLIDE = { id: "slide", duration: 420, easing: "cubic-bezier(.3, .9, .3, 1)" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const phone = matchMedia("(max-width: 43.99rem)");
const MOST_ON_A_PHONE = 2; // each slider is a layer of its own, and a crowd of them delays the paint
const touched = new WeakSet();
const slides = new WeakMap(); // asking an element for its animations would force a layout

document.addEventListener("input", (event) => touched.add(event.target), true);
document.addEventListener("reset", (event) => {
  for (const control of event.target.elements) touched.delete(control);
});

export function parse(html, parent) {
  const range = document.createRange();
  // In a detached copy, or new radio buttons would join a live form's group and uncheck its own.
  range.selectNodeContents(parent.cloneNode(false));
  return range.createContextualFragment(html);
}

/** Make the children of `parent` match some HTML, or a fragment. */
export function morph(parent, wanted) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const chosen = [...parent.querySelectorAll("input:checked, select")]
    .filter((control) => touched.has(control))
    .map((control) => [control, control.value]);
  morphChildren(parent, typeof wanted === "string" ? parse(wanted, parent) : wanted);
  for (const [control, value] of chosen) restoreChoice(control, value);
  if (focused && focused !== document.activeElement) refocus(focused, parent);
}

// A browser keeps typed text by itself, but lets a new default displace a chosen option.
function restoreChoice(control, value) {
  if (control.type === "radio") control.checked = control.value === value;
  else if ([...(control.options ?? [])].some((each) => each.value === value)) control.value = value;
}

function refocus(lost, parent) {
  const heir = lost.isConnected ? lost : (document.getElementById(lost.id) ?? parent);
  if (heir === parent) parent.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

// Nodes pair up by id, rows by their drawn name, controls by name and value, and the rest by kind and order.
function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const id = node.getAttribute("id");
  if (id) return `#${id}`;
  if (node.hasAttribute("data-row")) return `row ${node.dataset.row} ${node.querySelector("[data-key]").defaultValue}`;
  const control = node.localName === "label" ? (node.querySelector("[name]") ?? node) : node;
  const isChoice = control.matches("option, [type=radio], [type=checkbox]");
  const value = isChoice ? control.getAttribute("value") : "";
  return `${node.nodeName} ${control.getAttribute("name")} ${value}`;
}

function morphChildren(parent, source) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const pairs = [...source.childNodes].map((node) => [spare.get(keyOf(node))?.shift(), node]);
  // Leavers go first: a node that has to be moved loses its focus and scroll position.
  for (const node of [...spare.values()].flat()) node.remove();
  let place = parent.firstChild;
  for (const [old, fresh] of pairs) {
    if (old) morphNode(old, fresh);
    if (old && !old.isSameNode(place) && old.nodeType === Node.ELEMENT_NODE) {
      while (place && place.nodeType !== Node.ELEMENT_NODE) place = place.nextSibling;
    }
    if (old && old === place) place = place.nextSibling;
    else parent.insertBefore(old ?? fresh, place);
  }
}

function morphNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isLocal(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.localName === "template") old.innerHTML = fresh.innerHTML;
  else if (!old.hasAttribute("data-region")) morphChildren(old, fresh);
}

function isLocal(name) {
  return ["open", "style", "aria-busy", "tabindex"].includes(name) || name.startsWith("data-ui");
}

/** Run `change`, and slide each `data-slide` element from where it was to where it is now. */
export function sliding(change) {
  const sliders = () => (calm.matches ? [] : [...document.querySelectorAll("[data-slide][id]")]);
  const before = new Map(sliders().map((each) => [each.id, centreOf(each)]));
  change();
  const moved = sliders().filter((each) => before.get(each.id));
  for (const each of moved) slides.get(each)?.cancel();
  const paths = moved
    .map((each) => [each, before.get(each.id), centreOf(each)])
    .filter(([, then, now]) => now && Math.hypot(then.x - now.x, then.y - now.y) >= 1);
  // Those that a newcomer only nudges aside do not count, and do not slide either.
  const far = paths.filter(([, then, now]) => Math.abs(then.y - now.y) > 15);
  const few = far.length > MOST_ON_A_PHONE ? [] : far;
  for (const [each, then, now] of phone.matches ? few : paths) {
    const scale = each.parentNode.getScreenCTM?.().a ?? 1;
    const from = `${(then.x - now.x) / scale}px ${(then.y - now.y) / scale}px`;
    slides.set(each, each.animate({ translate: [from, "0 0"] }, SLIDE));
  }
}

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return width ? { x: x + width / 2, y: y + height / 2 } : null;
}
