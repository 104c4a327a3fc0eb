// The chronicle: the latest entries are pushed, and earlier ones are fetched a page at a time.

import { fragment } from "./api.js";
import { morph, parse } from "./morph.js";
import { hush, toast } from "./notice.js";

const [USUALLY_KEPT, MOST_KEPT] = [60, 400];
const WORDS_KEPT = 4;
export const scroller = document.getElementById("chronicle-scroll");
export const list = document.getElementById("entries");
const earlier = document.getElementById("earlier");
/** The list is whole for the versions above `after`, up to `upto`. Before them it may have the latest words. */
export const held = JSON.parse(list.dataset.held);
export const asReader = "tv" in document.body.dataset ? "as=spectator" : "";
let isFollowing = true;
let placedAt = 0;

export const versionOf = (entry) => Number(entry.dataset.version);
export const isNews = (entry) => !entry.matches(".entry-tick, .entry-detail, .undone, .scene-notes");
/** What a screen reader hears of an entry. */
export const wordsOf = (entry) =>
  entry.dataset.brief ??
  (isNews(entry) ? [...entry.querySelectorAll(".entry-text, .entry-say")] : [])
    .map((part) => part.textContent)
    .join(entry.matches(".entry-scene") ? ". " : " ");
const isOpenNews = (entry) => isNews(entry) && !entry.matches(".entry-note");
const isDescription = (entry) => isOpenNews(entry) && entry.matches(".told:not(.entry-ooc)");

function entriesFrom(html) {
  const fresh = parse(html, list);
  leaveTabOrder(fresh);
  return fresh;
}

function leaveTabOrder(within) {
  for (const control of within.querySelectorAll("button, a")) control.tabIndex = -1;
}

/** Returns the new entries. Old ones leave the page, but `isMissed` ones stay as long as they can. */
export function updateChronicle({ html, ...told }, isMissed) {
  const fresh = entriesFrom(html);
  const news = [...fresh.children].filter((each) => versionOf(each) > held.upto && !each.matches(".undone"));
  // Dice that kept the mark would tumble again whenever their entry came back into view.
  for (const entry of list.querySelectorAll("[data-ui-new]")) delete entry.dataset.uiNew;
  for (const entry of news) entry.dataset.uiNew = "";
  const add = () => (told.reader === undefined ? list.append(fresh) : redraw(fresh, told));
  if (isFollowing) {
    add();
    trim(isMissed);
  } else keepingPlace(add);
  held.upto = told.upto;
  show();
  return news;
}

// Older entries stay, unless there is a gap, or an undo, a correction or another character has changed them.
function redraw(fresh, told) {
  const changedEarlier = told.revision !== held.revision && told.unchanged < told.after;
  if (told.after > held.upto || told.reader !== held.reader || changedEarlier) {
    held.after = told.after;
  } else {
    const isOlder = (entry) => versionOf(entry) <= told.after;
    const older = [...list.children].filter(isOlder);
    for (const entry of [...fresh.children].filter(isOlder)) entry.remove();
    fresh.prepend(...older.map((entry) => entry.cloneNode(true)));
    held.after = Math.min(held.after, told.after);
  }
  if (told.revision !== held.revision) hush();
  Object.assign(held, { reader: told.reader, revision: told.revision });
  morph(list, fresh);
}

function keepingPlace(change) {
  const top = scroller.getBoundingClientRect().top;
  const anchor = [...list.children].find((entry) => entry.getBoundingClientRect().top >= top);
  const before = anchor?.getBoundingClientRect().top;
  change();
  if (anchor?.isConnected) scroller.scrollTop += anchor.getBoundingClientRect().top - before;
}

// Every entry is laid out again when the story takes the stage back.
function trim(isMissed) {
  const entries = [...list.children];
  if (entries.length <= USUALLY_KEPT) return;
  const first = entries.slice(-MOST_KEPT, -USUALLY_KEPT).find(isMissed) ?? entries.at(-USUALLY_KEPT);
  held.after = Math.max(held.after, versionOf(first) - 1);
  const words = entries.filter(isDescription).slice(-WORDS_KEPT);
  const isOld = (entry) => versionOf(entry) < versionOf(first) && !words.includes(entry);
  for (const entry of entries.filter(isOld)) entry.remove();
}

function mark(name, entry) {
  const marked = list.querySelector(`[${name}]`);
  if (marked === entry) return;
  marked?.removeAttribute(name);
  entry?.setAttribute(name, "");
}

function show() {
  if (earlier) earlier.hidden = held.after === 0;
  const entries = [...list.children];
  mark("data-ui-told", entries.findLast(isDescription));
  mark("data-ui-latest", entries.findLast(isOpenNews));
}

// The scroller is laid out from the bottom, so 0 is the latest entry and the rest is negative.
// A speech that is too long for it is shown from its first line.
function follow() {
  if (!isFollowing) return;
  const step = list.querySelector("[data-ui-latest]")?.dataset.version;
  const latest = list.querySelector(`.told[data-version="${step}"]:not(.scene-notes)`);
  const offset = latest?.offsetParent && latest.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  scroller.scrollTop = Math.min(0, latest?.offsetParent ? scroller.scrollTop + offset - 8 : 0);
  placedAt = scroller.scrollTop;
}

export async function fetchEarlier() {
  const { after } = held;
  try {
    const url = `/t/${document.body.dataset.table}/chronicle?before=${after + 1}&${asReader}`;
    const page = JSON.parse(await fragment(url));
    if (after !== held.after) return;
    held.after = page.after;
    if (!page.after && document.activeElement === earlier) scroller.focus({ preventScroll: true });
    const fresh = entriesFrom(page.html);
    for (const { id } of fresh.children) document.getElementById(id)?.remove();
    list.insertBefore(fresh, [...list.children].find((entry) => versionOf(entry) > page.after) ?? null);
    show();
  } catch (error) {
    toast(error.message);
  }
}

earlier?.addEventListener("click", fetchEarlier);
scroller.addEventListener("scroll", () => {
  isFollowing = scroller.scrollTop > -40 || (isFollowing && scroller.scrollTop > placedAt - 4);
});
// Someone who has just spoken wants to see it.
document.addEventListener("tenfold:sent", ({ detail: { form } }) => {
  isFollowing ||= form?.id === "composer";
  follow();
});
// This measures after the browser's own layout, which costs nothing more.
const resizes = new ResizeObserver(follow);
resizes.observe(list);
resizes.observe(scroller);
leaveTabOrder(list);
show();
