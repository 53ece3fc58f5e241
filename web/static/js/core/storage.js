import { redraw } from "./redraw.js";
import { ROOT } from "./route.js";

/**
 * A remembered value. Where the browser refuses storage, it lasts until the page closes.
 * @template T
 */
export class Stored {
  #area;
  #key;
  #initial;
  #last;
  #isUnsaved = false;

  /**
   * @param {"localStorage" | "sessionStorage"} area For the whole browser, or for this tab.
   * @param {string} name
   * @param {T} initial
   */
  constructor(area, name, initial) {
    this.#area = area;
    // Two servers under different prefixes of one host share the browser's storage.
    this.#key = `gridhall:${ROOT.pathname}:${name}`;
    this.#initial = this.#last = initial;
    // Otherwise `get` would bring back what another tab has cleared.
    addEventListener("storage", ({ key }) => {
      if (key !== this.#key) return;
      this.#last = initial;
      this.#isUnsaved = false;
      redraw();
    });
  }

  /** @returns {T} */
  get() {
    if (this.#isUnsaved) return this.#last;
    try {
      return JSON.parse(window[this.#area].getItem(this.#key) ?? "null") ?? this.#last;
    } catch {
      return this.#last;
    }
  }

  /** @param {T} value */
  set(value) {
    this.#last = value;
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(value));
      this.#isUnsaved = false;
    } catch {
      // Storage is refused or full, and may still hold an older value.
      this.#isUnsaved = true;
    }
  }

  clear() {
    this.#last = this.#initial;
    try {
      window[this.#area].removeItem(this.#key);
    } catch {
      // Then nothing was stored.
    }
  }
}
