// The games, and their specs: `family` or `family:key=value,…`.

import { lookUp } from "../core/i18n.js";
import { caro } from "./caro.js";
import { draughts } from "./draughts.js";
import { halma } from "./halma.js";
import { soccer } from "./soccer.js";

/** @import { Family, Look, Values } from "./family.types.js" */
/** @import { Layout } from "./layout.js" */
/** @typedef {Look & {spec: string, family: Family, values: Values, layouts: Layout[]}} Game */

export const FAMILIES = [caro, draughts, soccer, halma];

/** @type {Map<string, Game>} */
const games = new Map();

/** Every option's value: the given one if it can be had, or else the usual.
 * @param {Family} family @param {Values} given @returns {Values} */
const filledIn = (family, given) =>
  Object.fromEntries(
    family
      .options(given)
      .map(({ key, choices, usual }) => [key, choices.includes(given[key]) ? given[key] : usual]),
  );

/** @param {Family} family @param {Values} given */
export function specOf(family, given) {
  const pairs = Object.entries(filledIn(family, given)).map((pair) => pair.join("="));
  return `${family.name}:${pairs.join(",")}`;
}

/** The game that a spec of the server's names. Its `layouts` are by the seat at the bottom.
 * @param {string} spec @returns {Game} */
export function gameOf(spec) {
  let game = games.get(spec);
  if (!game) {
    const [name, options = ""] = spec.split(":");
    const family = FAMILIES.find((each) => each.name === name);
    if (!family) throw new Error(`there is no board for ${spec}`);
    const given = Object.fromEntries(options.split(",").map((pair) => pair.split("=")));
    const values = filledIn(family, given);
    const look = family.look(values);
    game = { ...look, spec, family, values, layouts: [look.layout(false), look.layout(true)] };
    games.set(spec, game);
  }
  return game;
}

/** @param {string} spec */
export const gameName = (spec) => lookUp(`game.${spec.split(":")[0]}`) ?? spec;

/** The first option, and any other that is not as usual. @param {string} spec */
export function variantName(spec) {
  const { family, values } = gameOf(spec);
  const named = family.options(values).filter(({ key, usual }, i) => !i || values[key] !== usual);
  return named.map(({ key, label }) => label(values[key])).join(" · ");
}

/** @param {string} spec */
export const fullName = (spec) => `${gameName(spec)} · ${variantName(spec)}`;
