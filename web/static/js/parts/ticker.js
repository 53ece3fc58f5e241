import { html, render } from "../core/html.js";

/** @import { Markup } from "../core/html.js" */

const TICK_MS = 100;

/** Redraws only itself as time passes, and only while it is on the page. */
class Ticker extends HTMLElement {
  /** @type {() => Markup} */
  #draw = () => "";
  #timer = 0;

  /** @param {() => Markup} draw */
  set draw(draw) {
    this.#draw = draw;
    render(draw(), this);
  }

  connectedCallback() {
    this.#timer = setInterval(() => document.hidden || render(this.#draw(), this), TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }
}

customElements.define("time-ticker", Ticker);

/** Something that changes with the time. @param {() => Markup} draw */
export const ticking = (draw) => html`<time-ticker .draw=${draw}></time-ticker>`;
