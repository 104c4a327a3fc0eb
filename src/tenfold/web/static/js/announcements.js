// What a screen reader says of play: whole sentences, a few at a time, and none that is out of date.

import { fragment } from "./api.js";
import { asReader, wordsOf } from "./chronicle.js";
import { announce, toast } from "./notice.js";

const GATHER_MS = 300;
const MOST_RESULTS = 3;
const MOST_NAMED = 3;
const all = (selector) => [...document.querySelectorAll(selector)];
const standing = () => all("#announcements p, #cues p, #reviews p, #status-line[data-yours]").map((each) => each.textContent.trim());
const present = () => new Map(all(".company-list li").map((each) => [each.id, each.dataset.name]));
let known = standing();
let met = present();
const waiting = [];
let timer;

function entrances(said) {
  const before = met;
  met = present();
  const names = [...met].filter(([id, name]) => !before.has(id) && !said.includes(name)).map(([, name]) => name);
  if (names.length > MOST_NAMED) names.splice(MOST_NAMED - 1, Infinity, `${names.length - MOST_NAMED + 1} others`);
  return names.length ? `${new Intl.ListFormat("en").format(names)} ${names[1] ? "enter" : "enters"}.` : "";
}

function speak() {
  timer = null;
  // An entry may have been undone or withdrawn meanwhile. People's own words are never skipped.
  const entries = waiting.splice(0).map((id) => document.getElementById(id)).filter((each) => each && wordsOf(each));
  const results = entries.filter((each) => !each.matches(".told")).slice(-MOST_RESULTS);
  const told = entries.filter((each) => each.matches(".told")).slice(-MOST_RESULTS);
  const said = entries.filter((each) => results.includes(each) || told.includes(each)).map(wordsOf).join(" ");
  const before = known;
  known = standing();
  announce([said, entrances(said), ...known.filter((each) => !before.includes(each))].join(" ").trim());
}

export function announceChanges(news) {
  waiting.push(...news.map((each) => each.id));
  // Something that stops being true and comes back, such as "Your move", is said again.
  const now = standing();
  known = known.filter((each) => now.includes(each));
  timer ??= setTimeout(speak, GATHER_MS);
}

async function sayStandings() {
  try {
    const sentences = JSON.parse(await fragment(`/t/${document.body.dataset.table}/standings?${asReader}`));
    toast(sentences.join("\n"), "plain");
  } catch (error) {
    toast(error.message);
  }
}

document.getElementById("standings").addEventListener("click", sayStandings);
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  const isAsked = event.altKey ? event.code === "KeyW" : !isTyping && event.key?.toLowerCase() === "w";
  if (!isAsked || event.ctrlKey || event.metaKey || event.repeat) return;
  event.preventDefault();
  sayStandings();
});
