// The first page. The printed link carries the host key in its fragment, which no log sees.

import "./actions.js";
import { request } from "./api.js";
import { toast } from "./notice.js";

async function unlock(key) {
  // A header holds bytes, and a key may have any letters.
  const bytes = String.fromCharCode(...new TextEncoder().encode(key.trim()));
  try {
    await request("POST", "/api/host", undefined, { Authorization: `Bearer ${bytes}` });
    location.reload();
  } catch (error) {
    toast(error.status === 401 ? "That is not this server's host key." : error.message);
  }
}

function readLink() {
  const key = location.hash.match(/^#host=(.+)/)?.[1];
  if (!key) return;
  history.replaceState(null, "", "/");
  unlock(decodeURIComponent(key));
}

document.getElementById("host-key")?.addEventListener("submit", (event) => {
  event.preventDefault();
  unlock(event.target.elements.key.value.replace(/^.*#host=/, ""));
});

// A scene's file opens at the table, and a campaign's, which has begun no scene, with its list of them.
document.addEventListener("tenfold:sent", async ({ detail: { steps, answer } }) => {
  if (steps.includes("prepare")) location.assign(`/t/${answer.id}/campaign`);
  if (!steps.includes("open")) return;
  const { scenes } = await request("GET", `/api/tables/${answer.id}/scenes`);
  const isUnplayed = scenes.length && !scenes.some((each) => each.played);
  location.assign(`/t/${answer.id}${isUnplayed ? "/campaign" : ""}`);
});

for (const time of document.querySelectorAll("time[data-seconds]")) {
  const date = new Date(time.dataset.seconds * 1000);
  time.dateTime = date.toISOString();
  time.textContent = date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

addEventListener("hashchange", readLink);
readLink();
