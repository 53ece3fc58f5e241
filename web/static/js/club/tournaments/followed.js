// The tournament that the address names: following it through reconnects, and requests about it.

import { closeDialog, dialog } from "../../core/dialog.js";
import { errorNotice, notify } from "../../core/notices.js";
import { redraw, update } from "../../core/redraw.js";
import {
  command,
  connect,
  connection,
  fetchApi,
  on,
  onNewPlayer,
  onRefused,
  send,
} from "../../net/server.js";
import { isTemporary } from "../../protocol.js";
import { CHAT_LINES } from "../../state/current-room.js";
import { t } from "./i18n.js";
import { TournamentModel } from "./model.js";

/** @import { Dialog } from "../../core/dialog.js" */
/** @import { Notice } from "../../core/notices.js" */
/** @import { ChatLine, Refusal, Request } from "../../protocol.types.js" */
/** @import { Round, Tournament } from "../../tournament.types.js" */
/** @typedef {{from: Dialog | null, onDone?: (answer: Tournament) => void}} Pending */

const RETRY_MS = 2000;

const EMPTY = {
  model: /** @type {TournamentModel | null} */ (null),
  chat: /** @type {ChatLine[]} */ ([]),
  /** The server's own address for it. */
  link: "",
  failure: /** @type {Refusal | null} */ (null),
  /** All its rounds, if a view has needed more than a message holds. */
  whole: /** @type {{key: string, rounds: Round[]} | null} */ (null),
};

export const followed = { ...EMPTY, id: /** @type {string | null} */ (null) };

/** The requests that `tournament` will answer, in order. @type {Pending[]} */
let pending = [];
/** Why each dialog's last request failed. @type {WeakMap<Dialog, Notice>} */
const failures = new WeakMap();

/** The state of the open dialog's request, as `formFooter` takes it. */
export const dialogRequest = () =>
  /** @type {const} */ ([
    (dialog.open && failures.get(dialog.open)) ?? null,
    pending.some(({ from }) => from === dialog.open),
  ]);

/** Gives what closes the open dialog later, unless another has taken its place by then. */
export function dialogCloser() {
  const { open } = dialog;
  return () => void (open === dialog.open && closeDialog());
}

/** @param {Notice} notice @param {Dialog | null} from */
function fail(notice, from) {
  if (from && from === dialog.open) failures.set(from, notice);
  else notify(notice);
}

/** The server's words name what is impossible, such as more rounds than opponents.
 * @param {Refusal} refusal */
const explained = (refusal) =>
  ["account_required", "player_not_found"].includes(refusal.error)
    ? errorNotice(refusal)
    : { ...errorNotice(refusal), cause: refusal.message };

/** Sends a request that `tournament` answers. A refusal shows in the open dialog, or as a notice.
 * @param {Request} request @param {Pending["onDone"]} [onDone] */
export function sendRequest(request, onDone) {
  onRefused(request.type, (refusal) => fail(explained(refusal), pending.shift()?.from ?? null));
  if (dialog.open) failures.delete(dialog.open);
  if (command(request)) pending.push({ from: dialog.open, onDone });
  redraw();
}

/** The same, about the followed tournament.
 * @param {string} type @param {object} [fields] @param {Pending["onDone"]} [onDone] */
export const ask = (type, fields, onDone) =>
  sendRequest({ type, tournament_id: followed.id, ...fields }, onDone);

function subscribe() {
  if (!followed.id || !connection.ready) return;
  pending.push({ from: null });
  send({ type: "tournament", tournament_id: followed.id, follow: true });
}

/** @param {string | null} id */
export function follow(id) {
  if (id === followed.id && !followed.failure) return;
  if (followed.id) send({ type: "unfollow_tournament" });
  update(followed, { ...EMPTY, id });
  if (id) connect();
  subscribe();
}

/** Fetches the rounds that the messages leave out, once for each round and correction. */
export async function loadEarlierRounds() {
  const { id, model } = followed;
  if (!model?.lacksBoards) return;
  const { pairings, changes } = model.data;
  const hundreds = Math.floor((pairings[0].boards[0]?.number ?? 0) / 100);
  const key = JSON.stringify([pairings[0].number, hundreds, changes.at(-1)]);
  if (followed.whole?.key === key) return;
  const whole = (followed.whole = { key, rounds: followed.whole?.rounds ?? [] });
  try {
    const response = await fetchApi(`tournaments/${id}`);
    if (!response.ok) throw new Error(response.statusText);
    whole.rounds = (await response.json()).pairings;
  } catch {
    notify({ text: t("error.not_loaded") });
  }
  if (followed.whole === whole) followed.model?.addEarlier(whole.rounds);
  redraw();
}

on("tournament", (data) => {
  if (data.tournament_id === followed.id) {
    const model = new TournamentModel(data);
    if (model.lacksBoards && followed.whole) model.addEarlier(followed.whole.rounds);
    update(followed, { model, link: data.link ?? followed.link, failure: null });
  }
  // Only an answer has the link.
  if (data.link) pending.shift()?.onDone?.(data);
});

on("tournament_chat", ({ tournament_id: id, lines, whole }) => {
  if (id !== followed.id) return;
  followed.chat = whole ? lines : [...followed.chat, ...lines].slice(-CHAT_LINES);
});

onRefused("tournament", (refusal) => {
  pending.shift();
  if (isTemporary(refusal) && followed.model) setTimeout(subscribe, RETRY_MS);
  else update(followed, { model: null, failure: refusal });
});

// It has been deleted.
on("error", (refusal) => {
  if (refusal.error === "tournament_not_found" && !refusal.id) {
    update(followed, { model: null, failure: refusal });
  }
});

on("welcome", () => {
  for (const { from } of pending) if (from) fail({ text: t("account.unanswered") }, from);
  pending = [];
  subscribe();
});

onNewPlayer(() => update(followed, EMPTY));
