// An entrant's card: their games and tie-breaks, and what an organiser can do about them.

import { badge } from "../../board/render.js";
import { openDialog } from "../../core/dialog.js";
import { effect, html, nothing } from "../../core/html.js";
import { playerUrl } from "../../core/route.js";
import { pageLink } from "../../parts/confirm.js";
import { button, formFooter, onSubmit } from "../../parts/controls.js";
import { MAX_TITLE_CHARS } from "../../protocol.js";
import { textField } from "../fields.js";
import { pointsText } from "../labels.js";
import { ask, dialogCloser, dialogRequest, loadEarlierRounds } from "./followed.js";
import { dialogFailure, openTournamentDialog } from "./forms.js";
import { gameLink } from "./game-link.js";
import { t } from "./i18n.js";
import { entrantName, entrantText, scoreText } from "./labels.js";
import { isOut } from "./model.js";

/** @import { Standing } from "../../tournament.types.js" */
/** @import { Pairing, TournamentModel } from "./model.js" */

/** @param {TournamentModel} model @param {Pairing} pairing */
function pairingRow(model, { round, board, side, opponent }) {
  const seat = side === 0 ? 0 : 1;
  return html`<tr>
    <td class="rank">${model.data.system === "arena" ? "" : round}</td>
    <th scope="row">
      <div class="entrant">
        ${badge(model.game, seat)}<span class="visually-hidden">${model.game.sideName(seat)}</span>
        ${entrantName(model, opponent.entrant)}
      </div>
    </th>
    <td class="points">${gameLink(board.games.at(-1), scoreText(board, side))}</td>
  </tr>`;
}

/** @param {TournamentModel} model @param {Standing} standing */
function history(model, { entrant }) {
  const pairings = model.pairingsOf(entrant);
  const rows = model.rounds.flatMap(({ number, byes }) => [
    ...pairings.filter(({ round }) => round === number).map((each) => pairingRow(model, each)),
    ...byes
      .filter((bye) => bye.entrant === entrant)
      .map(
        (bye) =>
          html`<tr>
            <td class="rank">${number}</td>
            <th scope="row" class="muted">${t(`bye.${bye.kind}`)}</th>
            <td class="points">${pointsText(model.byePoints(bye))}</td>
          </tr>`,
      ),
  ]);
  if (rows.length === 0) return nothing;
  return html`<table class="scores" aria-label=${t("leaders.games")}>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

/** @param {TournamentModel} model @param {Standing} standing */
function figures({ data }, { rank, seed, points, rating, tie_breaks: values }) {
  const placed = [
    [t("leaders.place"), rank],
    [t("standings.points"), pointsText(points)],
    ...data.tie_breaks.map((each, index) => [t(`tie.${each}`), pointsText(values[index] ?? 0)]),
  ];
  const seeded = [[t("standings.seed"), seed], ...(rating ? [[t("leaders.rating"), rating]] : [])];
  return html`<dl class="figures">
    ${[...(data.round > 0 ? placed : []), ...seeded].map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** @param {Standing} standing */
function showRename({ entrant, player }) {
  const save = onSubmit((form) =>
    ask("rename_entrant", { entrant, name: form.person.value.trim() }, dialogCloser()),
  );
  const field = { name: "person", value: player.name, maxLength: MAX_TITLE_CHARS };
  openDialog({
    title: () => t("entrant.rename"),
    body: () =>
      html`<form class="stack" @submit=${save}>
        ${textField(t("create.name"), { ...field, isRequired: true })}
        ${formFooter(t("action.save"), ...dialogRequest())}
      </form>`,
  });
}

/** @param {TournamentModel} model @param {Standing} standing */
function organiserTools(model, standing) {
  const { entrant, absence } = standing;
  const hasLeft = isOut(standing);
  const wantsBye = absence === "bye";
  const toggleBye = () => ask("request_bye", { entrant, on: !wantsBye });
  const toggleEntry = () => ask(hasLeft ? "enter" : "withdraw", { entrant });
  return html`${dialogFailure()}
    <div class="buttons">
      ${model.data.over_the_board
        ? button(t("entrant.rename"), () => showRename(standing))
        : nothing}
      ${model.data.system === "swiss" && model.hasRoundsToCome && !hasLeft
        ? button(t(wantsBye ? "entry.no_bye" : "entrant.bye"), toggleBye)
        : nothing}
      ${model.isPairing
        ? button(t(hasLeft ? "entrant.restore" : "entrant.remove"), toggleEntry)
        : nothing}
    </div>`;
}

/** @param {number} entrant */
const showEntrant = (entrant) =>
  openTournamentDialog({
    title: (model) => html`<bdi>${entrantText(model, entrant)}</bdi>`,
    isStale: (model) => !model.find(entrant),
    body(model) {
      const standing = model.standing(entrant);
      const { player, absence } = standing;
      return html`<div class="stack" ${effect(model, loadEarlierRounds)}>
        ${absence ? html`<p class="caution" role="status">${t(`absence.${absence}`)}</p>` : nothing}
        ${figures(model, standing)} ${history(model, standing)}
        ${model.isOrganiser ? organiserTools(model, standing) : nothing}
        ${player.registered
          ? pageLink(playerUrl(player.name), t("player.page"), "button")
          : nothing}
      </div>`;
    },
  });

/** @param {TournamentModel} model @param {number} entrant */
export const entrantButton = (model, entrant) =>
  html`<button class="person" aria-haspopup="dialog" @click=${() => showEntrant(entrant)}>
    ${entrantName(model, entrant)}
  </button>`;
