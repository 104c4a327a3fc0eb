// Keeps one scene saved. What the server has not confirmed is kept in the browser until it has.

import { request } from "../js/api.js";
import { settled } from "../js/edits.js";

const PAUSE_MS = 500;
const RETRY_MS = 3000;
const DRAFTS = "tenfold:scene:";

/** As the server keeps a scene: every scalar is text. */
export function asStored(value) {
  if (Array.isArray(value)) return value.map((item) => asStored(item ?? ""));
  if (typeof value !== "object") return String(value);
  const given = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  return Object.fromEntries(given.map(([key, item]) => [key, asStored(item)]));
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Resolves to the merged scene, or to null if the person leaves a conflict open. */
async function put(url, base, scene, choices = {}) {
  try {
    return await request("PUT", url, { base, scene, choices });
  } catch (error) {
    const conflicts = error.problem?.details?.conflicts;
    if (!conflicts) throw error;
    const chosen = await settled({ choices }, conflicts);
    return chosen && put(url, base, scene, chosen.choices);
  }
}

/** Save what closed tabs left unsaved in this campaign. Resolves to whether there was any. */
export async function recover() {
  const start = `${DRAFTS}/api/tables/${document.body.dataset.table}/`;
  const drafts = Object.entries(localStorage).filter(([key]) => key.startsWith(start));
  for (const [key, draft] of drafts) {
    const { url, base, unanswered, scene } = JSON.parse(draft);
    try {
      if (unanswered && !(await put(url, base, unanswered))) continue;
      if (await put(url, unanswered ?? base, scene)) localStorage.removeItem(key);
    } catch (error) {
      if (error.status !== 404) throw error;
      localStorage.removeItem(key); // the scene has been deleted for good
    }
  }
  return drafts.length > 0;
}

export class Saver {
  /** The scene as it is being edited. */
  scene;
  #base;
  // A save with no answer may have been stored. It is sent again as it was, or the next would conflict with it.
  #unanswered = null;
  #timer;
  #running = null;

  /** `report` hears "saving", "saved", "offline", or "refused" with the reason. */
  constructor(url, report) {
    this.url = url;
    this.report = report;
    this.key = `${DRAFTS}${url}:${Math.random()}`; // each tab has its own
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
    addEventListener("online", () => this.save());
  }

  get isSaved() {
    return !this.#unanswered && same(this.scene, this.#base);
  }

  open(scene) {
    this.scene = scene;
    this.#base = structuredClone(scene);
  }

  changed() {
    if (this.isSaved) return;
    this.report("saving");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    this.#remember();
  }

  /** Resolves once all is saved, or cannot be for now. */
  save() {
    clearTimeout(this.#timer);
    return (this.#running ??= this.#saveAll().finally(() => (this.#running = null)));
  }

  async #saveAll() {
    try {
      while (!this.isSaved) {
        const sent = (this.#unanswered ??= structuredClone(this.scene));
        const saving = put(this.url, this.#base, sent);
        this.#remember();
        const answer = await saving;
        this.#unanswered = null;
        if (!answer) return this.report("refused", "Another device has changed the same thing.");
        this.#base = sent;
      }
      this.report("saved");
    } catch (error) {
      const isRefused = error.status >= 400 && error.status < 500 && error.status !== 429;
      if (isRefused) this.#unanswered = null;
      else this.#timer = setTimeout(() => this.save(), RETRY_MS);
      this.report(isRefused ? "refused" : "offline", error.message);
    } finally {
      this.#remember();
    }
  }

  #remember() {
    const draft = { url: this.url, base: this.#base, unanswered: this.#unanswered, scene: this.scene };
    if (this.isSaved) localStorage.removeItem(this.key);
    else localStorage.setItem(this.key, JSON.stringify(draft));
  }
}
