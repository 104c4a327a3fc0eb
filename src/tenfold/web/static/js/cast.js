// The cast's search box. Its words go into the panel's name, so that they outlast each redrawing.

import { panelTrail, refreshPanel } from "./panels.js";

document.addEventListener("input", ({ target }) => {
  if (target.id !== "cast-search") return;
  panelTrail().splice(-1, 1, `cast?${new URLSearchParams({ q: target.value })}`);
  refreshPanel();
});
