// Paints each character's portrait on whatever has its id in `data-portrait`. A browser fetches a
// background only when it is shown, and no token has to be drawn again for it.

const sheet = new CSSStyleSheet();
let painted;

function paint() {
  const portraits = document.getElementById("portraits")?.dataset.portraits ?? "{}";
  if (portraits === painted) return;
  painted = portraits;
  const rules = Object.entries(JSON.parse(portraits)).map(([id, picture]) => {
    const url = `/api/tables/${document.body.dataset.table}/pictures/${encodeURIComponent(picture)}?size=small`;
    const image = `url("${url}") !important; background-size: cover !important; background-position: 50% 25% !important`;
    return `[data-portrait="${id}"] { background-image: ${image}; color: transparent !important; }`;
  });
  sheet.replaceSync(rules.join(""));
}

document.adoptedStyleSheets = [sheet];
document.addEventListener("tenfold:drawn", paint);
paint();
