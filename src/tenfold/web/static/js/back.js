// The browser's Back closes a panel or the chronicle. It leaves the table only when nothing is open.

const layers = [];
const depth = () => history.state?.depth ?? 0;
const openCount = () => layers.reduce((sum, { count }) => sum + count(), 0);
let at = depth();

/** `count` says how many steps of it are open, and `close` takes back one. The first added is on top. */
export function addLayer(count, close) {
  layers.push({ count, close });
}

export function opened() {
  while (depth() < openCount()) history.pushState({ depth: (at = depth() + 1) }, "");
}

// Closing by a button leaves its history entry behind, because going back by script would cancel
// any link that is being followed. Back passes over such entries.
addEventListener("popstate", () => {
  const wentBack = depth() < at;
  at = depth();
  if (!wentBack) return;
  if (openCount() <= at) return history.back();
  document.querySelector("dialog.question")?.close();
  layers.find(({ count }) => count()).close();
});
