// Asking for one's old seat from an invitation, and waiting for the Game Master's answer.

import { request } from "./api.js";
import { toast } from "./notice.js";

const POLL_MS = 1000;
const ENDINGS = { refused: "The Game Master did not let you in. Talk to them, and then ask again.", withdrawn: "" };
const { table } = document.body.dataset;
const post = (path, body, headers) => request("POST", `/api/tables/${table}/${path}`, body, headers);
const part = (id) => document.getElementById(id);
// A phone may reload the page while its owner is away telling the Game Master their number.
const KEPT = `tenfold-return-${table}`;
let timer;

function enter() {
  sessionStorage.removeItem(KEPT);
  location.replace(`/t/${table}`);
}

function showWaiting(ticket) {
  const wasWaiting = !part("waiting").hidden;
  part("choices").hidden = Boolean(ticket);
  part("waiting").hidden = !ticket;
  if (ticket && !wasWaiting) {
    part("trouble").textContent = "";
    part("waiting-name").textContent = ticket.name;
    part("waiting-number").textContent = ticket.number;
    part("waiting-for-host").hidden = ticket.seat !== "gm";
    part("waiting-title").focus();
  } else if (wasWaiting && !ticket) part("returning-title").focus();
}

function end(message) {
  sessionStorage.removeItem(KEPT);
  showWaiting(null);
  part("trouble").textContent = message;
}

async function follow(withdraw = false) {
  const token = sessionStorage.getItem(KEPT);
  if (!token) return;
  const answer = await post("ticket", { token, withdraw }).catch((error) => error);
  if (token !== sessionStorage.getItem(KEPT)) return;
  if (answer.outcome === "admitted") return enter();
  if (answer.outcome in ENDINGS) return end(ENDINGS[answer.outcome]);
  if (answer.status === 401 || answer.status === 404) return end(answer.message);
  if (answer.outcome) showWaiting(answer);
  else if (withdraw) toast(answer.message);
  clearTimeout(timer);
  timer = setTimeout(follow, POLL_MS);
}

async function askFor(code, seat) {
  part("returning").disabled = true;
  try {
    sessionStorage.setItem(KEPT, (await post("returns", { code, seat })).token);
    await follow();
  } catch (error) {
    toast(error.message);
  }
  part("returning").disabled = false;
}

export async function offerNames(code) {
  // If the invitation is out of date, joining says so.
  for (const { seat, name, role } of await post("names", { code }).catch(() => [])) {
    const button = role === "gm" ? part("ask-as-gm") : document.createElement("button");
    button.addEventListener("click", () => askFor(code, seat));
    if (role === "gm") continue;
    Object.assign(button, { type: "button", className: "button", textContent: name });
    part("names").append(button);
    part("returning").hidden = part("new-title").hidden = false;
  }
  // Only now, so that nothing moves under a finger.
  part("choices").hidden = false;
  follow();
}

part("withdraw").addEventListener("click", () => follow(true));

part("gm-key").addEventListener("submit", async (event) => {
  event.preventDefault();
  // A header holds bytes, and a key may have any letters.
  const key = new TextEncoder().encode(event.target.elements.key.value.replace(/^.*#host=/, "").trim());
  try {
    await post("gm", undefined, { Authorization: `Bearer ${String.fromCharCode(...key)}` });
    enter();
  } catch (error) {
    toast(error.status === 401 ? "That is not this server's host key." : error.message);
  }
});
