// What a player can do beside moving: offers, resigning, and play with no second person.

import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { gameUrl, go, goHome } from "../core/route.js";
import { secondsUntil } from "../core/time.js";
import { askFirst } from "../parts/confirm.js";
import { button } from "../parts/controls.js";
import { ticking } from "../parts/ticker.js";
import { claimPrompt } from "./claim.js";
import { seatName, shownResult } from "./status.js";

/** @import { Key } from "../core/i18n.js" */
/** @import { Icon } from "../parts/icons.js" */
/** @import { Offer, Seat } from "../protocol.types.js" */
/** @import { Table } from "../state/table.js" */

/** The endings that no move brought about, and so no undo reverses. */
const OFF_THE_BOARD = ["resign", "agreement", "timeout", "abandoned", "aborted"];

/** @param {Icon} picture @param {Key} label @param {() => void} action */
const tool = (picture, label, action, disabled = false) =>
  button(t(label), action, { style: "tool", picture, disabled });

/** @param {Table} table */
const takeBack = (table) => table.ask("offer", { what: "takeback" });

/** @param {Table} table @param {Offer} offer */
function offerPrompt(table, { seat, what }) {
  if (seat === table.room.seat) return html`<p class="prompt sent">${t(`sent.${what}`)}</p>`;
  const answer = (/** @type {boolean} */ accept) => () => table.ask("answer", { what, accept });
  const answers = html`<div class="buttons">
    ${button(t("action.decline"), answer(false))}
    ${button(t("action.accept"), answer(true), { style: "primary" })}
  </div>`;
  return html`<div class="prompt">
    <p role="alert">${t(`offer.${what}`, { name: seatName(table, seat) })}</p>
    ${table.room.seat === null ? nothing : answers}
  </div>`;
}

/** @param {Table} table */
function abortCountdown({ abortAt, isUnderWay }) {
  if (abortAt === null || isUnderWay) return nothing;
  const text = () => t("status.abort_in", { seconds: secondsUntil(abortAt) });
  return html`<p class="prompt sent">${ticking(text)}</p>`;
}

/** On a small board a tap only aims. @param {Table} table */
function confirmation({ hand, game }) {
  const cell = hand.unconfirmed;
  if (!cell) return nothing;
  const label = t("action.confirm", { cell: game.cellName?.(cell) ?? cell });
  return button(label, () => hand.choose(cell), { style: "primary confirm", picture: "check" });
}

/** @param {Table} table @param {Seat} seat */
function tools(table, seat) {
  const { movers, hotseat, solo, paused, offer, rated } = table.room;
  const hasMoved = hotseat ? movers.length > 0 : movers.includes(seat);

  const restart = () => askFirst("restart", () => table.ask("restart"));
  const draw = () => table.ask("offer", { what: "draw" });
  const isBusy = paused || offer !== null;
  const undo = solo ? "action.undo" : "action.takeback";
  return html`<div class="toolbar ${solo ? "solo" : ""}">
    ${rated ? nothing : tool("undo", undo, () => takeBack(table), isBusy || !hasMoved)}
    ${solo
      ? [
          tool("hint", "action.hint", () => table.askForHint(), !table.isMyTurn),
          tool("pause", "action.pause", () => table.ask("pause", { on: true }), paused),
          tool("again", "action.restart", restart, movers.length === 0),
        ]
      : nothing}
    ${tool("draw", "action.draw", draw, isBusy || !table.isUnderWay)}
    ${table.isUnderWay
      ? tool("resign", "action.resign", () => askFirst("resign", () => table.ask("resign")))
      : tool("close", "action.abort", () => table.ask("abort"))}
  </div>`;
}

/** @param {Table} table */
function afterwards(table) {
  const { seat, offer, solo, result } = table.room;
  const canUndo = solo && seat !== null && result && !OFF_THE_BOARD.includes(result.reason);
  const rematch = () => table.ask("offer", { what: "rematch" });
  const review = () => go(gameUrl(table.room.game_id, { review: true }));
  return html`<div class="buttons">
    ${button(t("action.home"), goHome)}
    ${table.isWorthReview ? button(t("action.review"), review, { picture: "review" }) : nothing}
    ${canUndo ? button(t("action.undo"), () => takeBack(table), { picture: "undo" }) : nothing}
    ${seat === null || offer
      ? nothing
      : button(t("action.rematch"), rematch, { style: "primary", picture: "again" })}
  </div>`;
}

/** @param {Table} table */
export function actions(table) {
  const { seat, offer } = table.room;
  const prompt = offer ? offerPrompt(table, offer) : nothing;
  if (shownResult(table)) return html`${prompt}${afterwards(table)}`;
  if (seat === null)
    return html`${prompt}
      <p class="muted">${t("status.watching")}</p>`;
  return html`${confirmation(table)}${prompt}${claimPrompt(table)}
  ${abortCountdown(table)}${tools(table, seat)}`;
}
