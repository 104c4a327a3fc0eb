// Telling the person something: aloud for a screen reader, or on the screen.

const TOAST_MS = 7000;
let toastTimer;

export function announce(text) {
  if (!text) return;
  // An open dialog silences everything outside it, so it has a voice of its own.
  const voice = document.querySelector("dialog[open] .voice") ?? document.getElementById("voice");
  const line = document.createElement("p");
  line.textContent = text;
  voice.append(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/** Takes back what was announced, which may have been words that are now withdrawn. */
export function hush() {
  for (const voice of document.querySelectorAll(".voice")) voice.replaceChildren();
}

/** `tone` is "bad", "good" or "plain". */
export function toast(text, tone = "bad") {
  clearToast();
  const note = document.createElement("p");
  note.className = `toast toast-${tone}`;
  note.setAttribute("role", "alert");
  note.textContent = text;
  note.addEventListener("click", clearToast);
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  // A long message, such as a fault in a scene, takes longer to read.
  toastTimer = setTimeout(clearToast, (tone === "bad" ? TOAST_MS : 2000) + text.length * 80);
}

export function clearToast() {
  clearTimeout(toastTimer);
  document.querySelector(".toast")?.remove();
}
