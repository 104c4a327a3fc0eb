// Paints each character's portrait on whatever has its id in `data-portrait`, so that no token has
// to be drawn again for it. A token keeps its initials until the picture has come, if it ever does.

const sheet = new CSSStyleSheet();
const images = new Map();
let painted;

function imageOf(picture) {
  if (!images.has(picture)) {
    const src = `/api/tables/${document.body.dataset.table}/pictures/${encodeURIComponent(picture)}?size=small`;
    images.set(picture, Object.assign(new Image(), { fetchPriority: "low", onload: paint, onerror: () => images.delete(picture), src }));
  }
  return images.get(picture);
}

function paint() {
  const rules = Object.entries(JSON.parse(painted)).map(([id, picture]) => {
    const { naturalWidth, src } = imageOf(picture);
    const image = `url("${src}") !important; background-size: cover !important; background-position: 50% 25% !important`;
    return naturalWidth ? `[data-portrait="${id}"] { background-image: ${image}; color: transparent !important; }` : "";
  });
  sheet.replaceSync(rules.join(""));
}

function follow() {
  const portraits = document.getElementById("portraits")?.dataset.portraits ?? "{}";
  if (portraits === painted) return;
  painted = portraits;
  paint();
}

document.adoptedStyleSheets = [sheet];
document.addEventListener("tenfold:drawn", follow);
follow();
