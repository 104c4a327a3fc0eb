// Keeps one scene saved. What the server has not confirmed is kept in the browser until it has.

import { request } from "../js/api.js";
import { settled } from "../js/edits.js";

const PAUSE_MS = 500;
const RETRY_MS = 3000;

/** As the server keeps a scene: every scalar is text. */
export function asStored(value) {
  if (Array.isArray(value)) return value.map((item) => asStored(item ?? ""));
  if (typeof value !== "object") return String(value);
  const given = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  return Object.fromEntries(given.map(([key, item]) => [key, asStored(item)]));
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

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
    this.key = `tenfold:${url}:${Math.random()}`; // each tab has its own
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

  /** Save what closed tabs left unsaved. Resolves to whether there was any. */
  async recover() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`tenfold:${this.url}:`));
    for (const key of keys.filter((each) => each !== this.key)) {
      const { base, unanswered, scene } = JSON.parse(localStorage.getItem(key));
      if (unanswered && !(await this.#put(base, unanswered))) continue;
      if (await this.#put(unanswered ?? base, scene)) localStorage.removeItem(key);
    }
    return keys.length > 0;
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
        const saving = this.#put(this.#base, sent);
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

  async #put(base, scene, choices = {}) {
    try {
      return await request("PUT", this.url, { base, scene, choices }, { Prefer: "return=representation" });
    } catch (error) {
      const conflicts = error.problem?.details?.conflicts;
      if (!conflicts) throw error;
      const chosen = await settled({ choices }, conflicts);
      return chosen && this.#put(base, scene, chosen.choices);
    }
  }

  #remember() {
    const draft = { base: this.#base, unanswered: this.#unanswered, scene: this.scene };
    if (this.isSaved) localStorage.removeItem(this.key);
    else localStorage.setItem(this.key, JSON.stringify(draft));
  }
}
