// What this seat has not had on its screen. The browser remembers each entry, and the server a bookmark.

import { fetchBookmark, moveBookmark } from "./bookmark.js";
import { fetchEarlier, held, isNews, list, scroller, versionOf } from "./chronicle.js";
import { setReading } from "./layout.js";

const MOST_PAGES_BACK = 8;
const { table, seat } = document.body.dataset;
const KEY = `tenfold read ${table} ${seat}`;
const [counter, noteCue, dialog] = ["unread", "unread-note", "panel"].map((id) => document.getElementById(id));
const remembered = JSON.parse(localStorage.getItem(KEY));
const left = remembered ?? { upto: held.upto, unread: [] };
const unread = new Set(left.unread);
const isNote = (entry) => entry.matches(".entry-note");
const waiting = () => [...list.children].filter((each) => unread.has(each.id) && isNews(each));
let count = 0;
let isAway = false;
let hasWoken = false;
let caughtUpTo = left.upto;

export const unreadCount = () => count;
/** Someone's unread words, or the first of what came while this seat was away. */
export const isMissed = (entry) =>
  Boolean(counter) && (caughtUpTo !== null || (unread.has(entry.id) && entry.matches(".told, [data-ui-since]")));

function show() {
  const entries = waiting();
  const notes = entries.filter(isNote).length;
  const others = entries.length - notes;
  count = entries.length;
  noteCue.hidden = !notes;
  noteCue.lastChild.textContent = notes > 1 ? `${notes} private notes` : "A private note";
  counter.hidden = !others;
  counter.textContent = `${others} unread`;
  document.dispatchEvent(new CustomEvent("tenfold:read"));
}

function save() {
  localStorage.setItem(KEY, JSON.stringify({ upto: caughtUpTo ?? held.upto, unread: [...unread].slice(-200) }));
}

function read(entry) {
  unread.delete(entry.id);
  watcher.unobserve(entry);
}

// A note could slip past in a lively scene, so the story alone does not clear its cue.
const watcher = new IntersectionObserver((sightings) => {
  for (const { target, isIntersecting } of sightings) {
    const counts = !isNote(target) || document.body.hasAttribute("data-reading");
    if (isIntersecting && counts && !document.hidden && !dialog.open) read(target);
  }
  show();
});

function lookAgain() {
  watcher.disconnect();
  for (const entry of waiting()) watcher.observe(entry);
}

function markReturn(first) {
  list.querySelector("[data-ui-since]")?.removeAttribute("data-ui-since");
  first?.setAttribute("data-ui-since", "");
}

/** Entries that have just come. What this seat did itself is never unread. */
export function markUnread(news) {
  if (!counter) return;
  if (caughtUpTo === null) moveBookmark(held.upto);
  const theirs = news.filter((each) => !each.matches(".own"));
  if (theirs.length && (document.hidden ? !isAway : hasWoken)) markReturn(theirs[0]);
  isAway = document.hidden && (isAway || theirs.length > 0);
  hasWoken = false;
  for (const entry of theirs) unread.add(entry.id);
  if (unread.size) lookAgain();
  if (document.hidden || count) show();
}

function goTo(entry) {
  if (!entry.offsetParent) setReading(true);
  entry.tabIndex = -1;
  entry.focus({ preventScroll: true });
  entry.scrollIntoView({ block: "start" });
}

async function catchUp() {
  const bookmark = await fetchBookmark();
  if (bookmark && (!remembered || bookmark > left.upto)) {
    // The seat has last looked from somewhere else.
    for (const id of left.unread.splice(0)) unread.delete(id);
    left.upto = bookmark;
  }
  const oldest = Math.min(left.upto, ...left.unread.map((id) => parseInt(id.slice(1)) - 1));
  for (let pages = 0; held.after > oldest && pages < MOST_PAGES_BACK; pages++) await fetchEarlier();
  const missed = [...list.children].filter((each) => versionOf(each) > left.upto && isNews(each));
  markReturn(missed.find((each) => !each.matches(".own")));
  for (const id of unread) if (!document.getElementById(id)) unread.delete(id);
  caughtUpTo = null;
  markUnread(missed);
}

if (counter) {
  counter.addEventListener("click", () => goTo(waiting().find((each) => !isNote(each))));
  noteCue.addEventListener("click", () => goTo(waiting().find(isNote)));
  for (const type of ["focusin", "click"]) {
    scroller.addEventListener(type, ({ target }) => {
      const entry = target.closest(".entry");
      if (!unread.has(entry?.id)) return;
      read(entry);
      show();
    });
  }
  dialog.addEventListener("close", lookAgain);
  document.getElementById("chronicle-toggle").addEventListener("click", lookAgain);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => {
    // A phone that slept hears of it all in the first push after it wakes.
    hasWoken = !document.hidden && !isAway;
    if (caughtUpTo === null) moveBookmark(held.upto);
    save();
    lookAgain();
  });
  catchUp();
}
