// An invitation. The code's first letter says whether it is to play, to watch or a handover.

import "./actions.js";
import { request } from "./api.js";
import { offerNames } from "./returning.js";

const { table, role, seat } = document.body.dataset;
const code = location.hash.slice(1);
const trouble = document.getElementById("trouble");

function ask(id) {
  const form = document.getElementById(id);
  form.elements.code.value = code;
  form.hidden = false;
  form.querySelector("[name=name], .primary").focus();
}

async function watch() {
  try {
    if (!role) await request("POST", `/api/tables/${table}/seats`, { code });
    location.replace(`/t/${table}/tv`);
  } catch (error) {
    trouble.textContent = error.message;
  }
}

// A handover works once, so it waits for a tap: a chat program's preview must not spend it.
async function offerSeat() {
  try {
    const moving = await request("POST", `/api/tables/${table}/handover`, { code });
    document.getElementById("moving-name").textContent = moving.name;
    if (moving.seat === seat) {
      document.getElementById("other-seat").textContent = "This browser has that seat already.";
    }
    ask("handover");
  } catch (error) {
    trouble.textContent = error.message;
  }
}

async function invite() {
  await offerNames(code);
  ask("join");
}

if (code.startsWith("h")) offerSeat();
else if (code.startsWith("w")) watch();
else if (role && role !== "spectator") location.replace(`/t/${table}`);
else if (code.startsWith("p")) invite();
else trouble.textContent = "This link is not whole. Ask the Game Master to send it again.";

addEventListener("hashchange", () => location.reload());
