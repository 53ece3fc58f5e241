// The main flows in WebKit, which every browser on an iPhone is built on.

import { writeFile } from "node:fs/promises";
import { test as base } from "@playwright/test";
import { BLUNDER, PASSWORD, finishedGame } from "./support/club.js";
import { expect, serverFixtures } from "./support/fixtures.js";
import { organise } from "./support/tournament.js";
import { ENTER, ESCAPE, LEFT, RIGHT, TAB, UP, WebKit } from "./support/webkit.js";

const test = base.extend({
  ...serverFixtures,
  webkit: async ({ server }, use, info) => {
    const webkit = new WebKit(server.url);
    await webkit.start();
    await use(webkit);
    if (info.errors.length > 0)
      await writeFile(info.outputPath("screen.png"), await webkit.screenshot());
    await webkit.stop();
  },
});

const cell = (name) => `[data-cell="${name}"].open`;
const atPly = (webkit, ply) => webkit.find(`[role=grid][data-ply="${ply}"]`);

async function setUp(webkit, game, opponent) {
  await webkit.click(".game-card", game);
  await webkit.click("dialog label", opponent);
  await webkit.click(".form-footer button");
}

async function logIn(webkit, username) {
  await webkit.goto("./");
  await webkit.click("button.me");
  await webkit.click("dialog button", "Log in");
  await webkit.click("dialog label", "Username");
  await webkit.type(username);
  await webkit.click("dialog label", "Password");
  await webkit.type(PASSWORD + ENTER);
  await webkit.find("button.me", username);
}

test("an invited game goes on through a reload and a crash", async ({
  webkit,
  server,
  tcpPlayer,
}) => {
  const ola = await tcpPlayer("Ola");
  const code = await ola.create({ game: "draughts", seat: 1 });
  await webkit.goto(`r/${code}`);
  await webkit.click("button", "Take the seat");
  await webkit.drag(cell("c3"), '[data-cell="d4"]');
  await ola.reply(code, 1, "b6-a5");
  await atPly(webkit, 2);
  await webkit.click(".chat input");
  await webkit.type(`<b>Hei</b>${ENTER}`);
  expect(await ola.next("chatted")).toMatchObject({ text: "<b>Hei</b>" });
  await webkit.audit("playing");

  await webkit.reload();
  await atPly(webkit, 2);
  await server.kill();
  await webkit.find(".notice.offline");
  await server.start();
  await webkit.find("main", "away");
  await webkit.click(cell("g3"));
  await webkit.click(cell("h4"));
  await atPly(webkit, 3);
  await webkit.click("button", "Resign");
  await webkit.click("dialog button", "Resign");
  await webkit.find(".status", "Ola won");
});

test("every game is played in a narrow window, and Caro by keyboard", async ({ webkit }) => {
  await webkit.resize(450, 900);
  await webkit.goto("./");
  await webkit.find(".game-card");
  await webkit.audit("home");
  for (const [game, cells] of [
    ["Paper soccer", ["e8"]],
    ["Halma", ["b1", "d3"]],
  ]) {
    await setUp(webkit, game, "Same device");
    for (const name of cells) await webkit.click(cell(name));
    await atPly(webkit, 1);
    await webkit.audit(game);
    await webkit.back();
  }

  await setUp(webkit, "Caro", "Same device");
  await atPly(webkit, 0);
  const isOnBoard = () => document.activeElement.role === "grid";
  while (!(await webkit.evaluate(isOnBoard))) await webkit.type(TAB);
  await webkit.type(UP + RIGHT + ENTER);
  await webkit.find(".move-list button", "i9");
  await webkit.type("?");
  await webkit.find("dialog", "in a row");
  await webkit.type(ESCAPE);
});

test("a member reviews and analyses a game, and plays in a tournament", async ({
  webkit,
  tcpMember,
}) => {
  const [ola, minh] = [await tcpMember("Ola"), await tcpMember("Minh")];
  const id = await finishedGame([ola, minh], BLUNDER);
  await logIn(webkit, "Minh");
  await webkit.goto(`g/${id}?review=1`);
  await webkit.click("button", "Next mistake");
  await webkit.find(".annotations", "Blunder: b1");
  await webkit.click("a", "Analysis board");
  await webkit.click("label", "Engine");
  await webkit.find('.engine[aria-busy="false"] .chances');
  await webkit.audit("analysis");
  await webkit.type(LEFT);
  await atPly(webkit, 0);
  await webkit.goto("puzzles");
  await webkit.click("button", "Show the solution");
  await atPly(webkit, 1);

  const cup = await organise(ola, { system: "knockout" }, [], 1);
  await webkit.goto(cup.path);
  await webkit.click("button", "Enter the tournament");
  await webkit.find("button", "Withdraw");
  await webkit.audit("tournament");
  await cup.ask("start_round");
  await webkit.find(".game-info", "Club night");
  await webkit.click(".cell.open");
  await webkit.find(".move-list li:first-child button");
});
