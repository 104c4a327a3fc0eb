// The table page: applies what the server pushes.

import "./actions.js";
import "./composer.js";
import "./drafts.js";
import "./portraits.js";
import "./reading-keys.js";
import { announceChanges } from "./announcements.js";
import { isNews, updateChronicle } from "./chronicle.js";
import { setStage } from "./layout.js";
import { watching } from "./moments.js";
import { morph, sliding } from "./morph.js";
import { announce } from "./notice.js";
import { refreshPanel } from "./panels.js";
import { listen } from "./socket.js";
import { isMissed, markUnread, unreadCount } from "./unread.js";

const page = document.body.dataset;
const regions = new Map();
const drawnAs = new WeakMap();
const statusLine = () => document.getElementById("status-line");

// A region may open slots for others, so this goes round until none is behind.
function drawRegions() {
  const isBehind = (slot) => regions.has(slot.id) && drawnAs.get(slot) !== regions.get(slot.id);
  for (let behind; (behind = [...document.querySelectorAll("[data-region]")].filter(isBehind)).length; ) {
    for (const slot of behind) {
      if (!slot.isConnected) continue; // it went with the region round it
      drawnAs.set(slot, regions.get(slot.id));
      morph(slot, regions.get(slot.id));
    }
  }
}

function showTitle() {
  const title = document.getElementById("table-title").textContent;
  const unread = unreadCount() ? `(${unreadCount()}) ` : "";
  document.title = `${unread}${"yours" in statusLine().dataset ? "● Your call · " : ""}${title} · Tenfold`;
}

function onMessage(message) {
  if (message.build && message.build !== page.build) return location.reload();
  if (message.signals) import("./signals.js").then(({ update }) => update(message.signals));
  if (!message.version) return; // a heartbeat
  const changed = Object.entries(message.regions ?? {});
  for (const [id, html] of changed) regions.set(id, html);
  // A measurement after a change costs a layout, so the chronicle takes its own first.
  const draw = () => {
    const news = updateChronicle(message.chronicle, isMissed);
    watching(drawRegions);
    page.version = message.version;
    setStage(statusLine().dataset.stage);
    document.body.toggleAttribute("data-ui-yours", "yours" in statusLine().dataset);
    markUnread(news.filter(isNews));
    announceChanges(news);
    showTitle();
  };
  if (changed.some(([, html]) => html.includes("data-slide"))) sliding(draw);
  else draw();
  for (const [id, html] of regions) if (!html) regions.delete(id);
  refreshPanel({ takenBack: "reader" in message.chronicle });
  document.dispatchEvent(new CustomEvent("tenfold:drawn"));
}

function onState(state) {
  // The server's page says what became of the seat. Whoever gave it up is already leaving.
  if (state === "gone") return "leaving" in page || location.reload();
  if (state === page.connection) return;
  if (state === "lost") announce("The connection is lost. Reconnecting.");
  else if (page.connection === "lost") announce("Connected again.");
  page.connection = state;
}

document.addEventListener("tenfold:read", showTitle);

listen(`/t/${page.table}${"tv" in page ? "/tv" : ""}/socket`, onMessage, onState);
