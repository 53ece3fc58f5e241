// Losing the page, the link or the server, and carrying on.

import { signIn } from "./support/club.js";
import { expect, test } from "./support/fixtures.js";
import {
  acceptInvite,
  atPly,
  button,
  cell,
  pair,
  play,
  say,
  setUp,
  status,
} from "./support/player.js";
import { once, tap } from "./support/wire.js";

const moves = (page) => page.locator(".move-list button");

test("a reload puts both players back, with the chat", async ({ page, friend }) => {
  await pair(page, friend, "Caro", "Crosses");
  await play(page, "h8");
  await say(friend, "Chúc may mắn");
  await expect(page.getByRole("log")).toContainText("Chúc may mắn");
  await Promise.all([page.reload(), friend.reload()]);
  await expect(page.getByRole("log")).toContainText("Chúc may mắn");
  await play(friend, "h9");
  await expect(moves(page)).toHaveText(["h8", "h9"]);
});

test("a game outlives its server, and a move made meanwhile is sent", async ({
  page,
  friend,
  server,
}) => {
  await pair(page, friend, "Caro", "Crosses");
  await play(page, "h8");
  await atPly(friend, 1);
  await server.kill();
  await expect(friend.getByText("Reconnecting")).toBeVisible();
  await cell(friend, "h9").click();
  await server.start();
  await expect(moves(page)).toHaveText(["h8", "h9"]);
  await play(page, "h10");
  await atPly(friend, 3);
  await expect(friend.getByText("Reconnecting")).toBeHidden();
});

test("a move whose answer is lost is played once", async ({ page }) => {
  const wire = await tap(page);
  await setUp(page, "Paper soccer", "Same device");
  wire.fromServer = once("moved", () => wire.socket.close());
  await play(page, "d8");
  await play(page, "e8");
  await expect(moves(page)).toHaveText(["↑", "→"]);
});

test("a chosen piece stays chosen through a reconnect", async ({ page }) => {
  const wire = await tap(page);
  await setUp(page, "Draughts", "Same device");
  await cell(page, "c3").click();
  const rejoined = new Promise((resolve) => {
    wire.fromServer = ({ type }) => void (type === "room" && resolve());
  });
  await wire.socket.close();
  await rejoined;
  await expect(page.getByText("Reconnecting")).toBeHidden();
  await play(page, "d4");
  await expect(moves(page)).toHaveText(["c3-d4"]);
});

test("a room whose answer is lost is made once", async ({ page }) => {
  const wire = await tap(page);
  wire.fromServer = once("room", () => wire.socket.close());
  await setUp(page, "Caro", "Same device");
  await atPly(page, 0);
  await page.goto("./");
  await expect(page.locator(".own .tile")).toHaveCount(1);
});

test("a move that the server could not store is tried again", async ({ page }) => {
  const wire = await tap(page);
  await setUp(page, "Caro", "Same device");
  const refusal = { type: "error", id: "move", error: "unavailable", message: "the disk is full" };
  wire.fromPage = once("move", () => wire.socket.send(JSON.stringify(refusal)));
  await play(page, "h8");
});

test("a missed event is noticed by the next one", async ({ page, tcpPlayer }) => {
  const wire = await tap(page);
  const ola = await tcpPlayer("Ola");
  const code = await ola.create({ game: "caro", seat: 0 });
  await acceptInvite(page, `r/${code}`, "Minh");
  wire.fromServer = once("moved");
  await ola.reply(code, 0, "h8");
  ola.send("offer", { code, what: "takeback" });
  await atPly(page, 1);
  await expect(button(page, "Accept")).toBeVisible();
});

test("a link that died in silence is replaced after a sleep", async ({ page }) => {
  await page.clock.install();
  const wire = await tap(page);
  await setUp(page, "Caro", "Same device");
  await atPly(page, 0);
  const dead = wire.socket;
  wire.fromPage = () => wire.socket === dead;
  await cell(page, "h8").click();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.clock.fastForward(10_000);
  await atPly(page, 1);
});

test("a game that is newer than the page is listed, and asks for a reload", async ({
  page,
  tcpPlayer,
}) => {
  const wire = await tap(page);
  wire.fromServer = (message) => {
    wire.socket.send(JSON.stringify(message).replaceAll(/"halma[^"]*"/g, '"newer:size=9"'));
    return true;
  };
  await (await tcpPlayer("Ola")).create({ game: "halma", public: true });
  await page.goto("./");
  await page.locator(".lobby .row", { hasText: "newer:size=9 · No clock" }).click();
  await expect(page.getByRole("alert")).toContainText("Reload the page");
});

test("a token that the server has forgotten is replaced", async ({ page }) => {
  await signIn(page, { name: "Aino", token: "long gone" });
  await setUp(page, "Caro", "A bot", { chips: ["Crosses"] });
  await expect(status(page)).toContainText("Your turn");
  await expect(page.locator(".seat.near")).toContainText("Aino");
});
