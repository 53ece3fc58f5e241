// What a player can do beside moving: offers, resigning, and play with no second person.

import { html, nothing } from "../core/html.js";
import { t } from "../core/i18n.js";
import { gameUrl, go, goHome } from "../core/route.js";
import { secondsUntil } from "../core/time.js";
import { confirmAction } from "../parts/confirm.js";
import { button } from "../parts/controls.js";
import { liveTime } from "../parts/live-time.js";
import { claimPrompt } from "./claim.js";
import { seatName, shownResult } from "./status.js";

/** @import { Key } from "../core/i18n.js" */
/** @import { Icon } from "../parts/icons.js" */
/** @import { Offer, Seat } from "../protocol.types.js" */
/** @import { RoomModel } from "../state/room-model.js" */

/** The endings that no move brought about, and so no undo reverses. */
const OFF_THE_BOARD = ["resign", "agreement", "timeout", "abandoned", "aborted"];

/** @param {Icon} iconName @param {Key} label @param {() => void} action */
const tool = (iconName, label, action, disabled = false) =>
  button(t(label), action, { style: "tool", iconName, disabled });

/** @param {RoomModel} model */
const takeBack = (model) => model.ask("offer", { what: "takeback" });

/** @param {RoomModel} model @param {Offer} offer */
function offerPrompt(model, { seat, what }) {
  if (seat === model.room.seat) return html`<p class="prompt sent">${t(`sent.${what}`)}</p>`;
  const answer = (/** @type {boolean} */ accept) => () => model.ask("answer", { what, accept });
  const answers = html`<div class="buttons">
    ${button(t("action.decline"), answer(false))}
    ${button(t("action.accept"), answer(true), { style: "primary" })}
  </div>`;
  return html`<div class="prompt">
    <p role="alert">${t(`offer.${what}`, { name: seatName(model, seat) })}</p>
    ${model.room.seat === null ? nothing : answers}
  </div>`;
}

/** @param {RoomModel} model */
function abortCountdown({ abortAt, haveBothMoved }) {
  if (abortAt === null || haveBothMoved) return nothing;
  const text = () => t("status.abort_in", { seconds: secondsUntil(abortAt) });
  return html`<p class="prompt sent">${liveTime(text)}</p>`;
}

/** On a small board a tap only selects a cell, and this button plays it. @param {RoomModel} model */
function confirmation({ input, game }) {
  const cell = input.unconfirmed;
  if (!cell) return nothing;
  const label = t("action.confirm", { cell: game.cellName?.(cell) ?? cell });
  return button(label, () => input.choose(cell), { style: "primary confirm", iconName: "check" });
}

/** @param {RoomModel} model @param {Seat} seat */
function tools(model, seat) {
  const { movers, hotseat, solo, paused, offer, rated } = model.room;
  const hasMoved = hotseat ? movers.length > 0 : movers.includes(seat);

  const restart = () => confirmAction("restart", () => model.ask("restart"));
  const draw = () => model.ask("offer", { what: "draw" });
  const isBusy = paused || offer !== null;
  const undo = solo ? "action.undo" : "action.takeback";
  return html`<div class="toolbar ${solo ? "solo" : ""}">
    ${rated ? nothing : tool("undo", undo, () => takeBack(model), isBusy || !hasMoved)}
    ${solo
      ? [
          tool("hint", "action.hint", () => model.askForHint(), !model.isMyTurn),
          tool("pause", "action.pause", () => model.ask("pause", { on: true }), paused),
          tool("again", "action.restart", restart, movers.length === 0),
        ]
      : nothing}
    ${tool("draw", "action.draw", draw, isBusy || !model.haveBothMoved)}
    ${model.haveBothMoved
      ? tool("resign", "action.resign", () => confirmAction("resign", () => model.ask("resign")))
      : tool("close", "action.abort", () => model.ask("abort"))}
  </div>`;
}

/** @param {RoomModel} model */
function gameOverActions(model) {
  const { seat, offer, solo, result } = model.room;
  const canUndo = solo && seat !== null && result && !OFF_THE_BOARD.includes(result.reason);
  const rematch = () => model.ask("offer", { what: "rematch" });
  const review = () => go(gameUrl(model.room.game_id, { review: true }));
  return html`<div class="buttons">
    ${button(t("action.home"), goHome)}
    ${model.isWorthReview ? button(t("action.review"), review, { iconName: "review" }) : nothing}
    ${canUndo ? button(t("action.undo"), () => takeBack(model), { iconName: "undo" }) : nothing}
    ${seat === null || offer
      ? nothing
      : button(t("action.rematch"), rematch, { style: "primary", iconName: "again" })}
  </div>`;
}

/** @param {RoomModel} model */
export function actions(model) {
  const { seat, offer } = model.room;
  const prompt = offer ? offerPrompt(model, offer) : nothing;
  if (shownResult(model)) return html`${prompt}${gameOverActions(model)}`;
  if (seat === null)
    return html`${prompt}
      <p class="muted">${t("status.watching")}</p>`;
  return html`${confirmation(model)}${prompt}${claimPrompt(model)}
  ${abortCountdown(model)}${tools(model, seat)}`;
}
