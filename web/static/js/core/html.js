// The only module that imports lit-html, and the one directive that this client adds to it.

import { Directive, directive } from "../../vendor/lit-html/directive.js";
import { noChange } from "../../vendor/lit-html/lit-html.js";

export { html, nothing, render, svg } from "../../vendor/lit-html/lit-html.js";
export { keyed } from "../../vendor/lit-html/directives/keyed.js";
export { live } from "../../vendor/lit-html/directives/live.js";
export { repeat } from "../../vendor/lit-html/directives/repeat.js";

/** @typedef {unknown} Markup Anything that a template can hold. */
/** @typedef {{title?: string, view: Markup}} Screen */
/** @typedef {[key: unknown, run: (element: any) => void]} EffectArguments */

class Effect extends Directive {
  /** @type {unknown} */
  #key = Effect;

  /** @type {(...given: EffectArguments) => unknown} */
  render = () => noChange;

  /** @param {import("lit-html").ElementPart} part @param {EffectArguments} given */
  update({ element }, [key, run]) {
    if (key !== this.#key) queueMicrotask(() => run(element));
    this.#key = key;
    return noChange;
  }
}

/** `<div ${effect(key, run)}>` calls `run` on the element once it is drawn, and when `key` changes. */
export const effect = directive(Effect);

/** An effect for what would be out of sight under a tall board on a phone.
 * @param {Element} element */
export const reveal = (element) => element.scrollIntoView({ block: "nearest" });
