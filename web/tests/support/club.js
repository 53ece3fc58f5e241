// What a club's member does on the page, and games for them to look back on.

import { expect } from "@playwright/test";
import { dialog } from "./player.js";

export const PASSWORD = "seven paper boats";

/** A rated game in which Noughts' b1, the second move, loses by force. */
export const BLUNDER = { game: "caro:size=3", rated: true, moves: "b2 b1 a1 c3 a2 a3 c2" };

export const ownName = (page) => page.locator("button.me bdi");
export const notices = (page) => page.locator(".notices");
export const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

/** Chooses from the player's own menu. */
export async function openMenu(page, item) {
  await page.locator("button.me").click();
  await dialog(page).getByText(item, { exact: true }).click();
}

/** Opens the card of someone in the lobby. */
export async function openPerson(page, name) {
  await page.locator(".people button", { hasText: name }).click();
  await expect(dialog(page)).toContainText(name);
}

/** Fills in the open dialog's fields by their labels, and submits it. */
export async function fillIn(page, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await dialog(page).getByLabel(label, { exact: true }).fill(text);
  }
  await dialog(page).locator("form .primary").click();
}

const enterBy = (item) =>
  async function (page, name, password = PASSWORD) {
    if (page.url() === "about:blank") await page.goto("./");
    await openMenu(page, item);
    await fillIn(page, { Username: name, Password: password });
    await expect(dialog(page)).toBeHidden();
    await expect(ownName(page)).toHaveText(name);
  };

export const register = enterBy("Register");
export const logIn = enterBy("Log in");

/** Makes a page's browser the player that a TCP client is. */
export const signIn = (page, { token, id, name }) =>
  page.addInitScript(
    // Firefox runs it in about:blank too, which has no storage.
    (player) => location.host && (localStorage["gridhall:/:player"] ??= JSON.stringify(player)),
    { token, id, name, avatar: "owl", named: true },
  );

/** Starts a game that neither TCP player goes on following. The first has the first seat. */
export async function leftGame([first, second], settings) {
  const code = await first.create({ seat: 0, ...settings });
  second.send("join", { code });
  await second.next("room", (room) => room.code === code);
  for (const player of [first, second]) await player.ask("leave", { code, keep: true }, "left");
  return code;
}

/** Two TCP players play the moves, and the side to move resigns if need be. Gives the game's id. */
export async function finishedGame(players, { moves, ...settings }) {
  const code = await players[0].create({ seat: 0, ...settings });
  const room = await players[1].ask("join", { code }, "room");
  let { turn } = room;
  for (const [ply, move] of moves.split(" ").entries()) {
    players[turn].send("move", { code, ply, move });
    ({ turn } = await players[turn].next("moved", (it) => it.code === code && it.ply === ply));
  }
  if (turn !== null) players[turn].send("resign", { code });
  for (const player of players) await player.next("over");
  return room.game_id;
}
