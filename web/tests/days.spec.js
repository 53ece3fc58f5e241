// Many games at once, over days: My games, stored challenges, and coming back.

import { leftGame, notices, ownName, signIn } from "./support/club.js";
import { LIVE, PHONE, days, expect, test } from "./support/fixtures.js";
import {
  atPly,
  button,
  cell,
  dialog,
  goHome,
  play,
  press,
  setUp,
  tiles,
} from "./support/player.js";
import { tap } from "./support/wire.js";

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 600 } });

  test("30 turns are played without going home, the most urgent first", async ({
    page,
    tcpPlayer,
  }) => {
    const players = [await tcpPlayer("Ola"), await tcpPlayer("Minh")];
    const games = [];
    for (let index = 0; index < 30; index++) {
      const [game, move] = index % 2 ? ["caro:size=3", "b2"] : ["soccer", "d8"];
      const code = await leftGame(players, { game, clock: days(30 - index) });
      games.unshift({ code, move });
    }
    await signIn(page, players[0]);
    await page.goto("./");
    await expect(tiles(page)).toHaveCount(30);
    await expect(page).toHaveTitle("(30) Gridhall");
    await expect(tiles(page).first()).toContainText(/Minh.*Your turn.*1\sd left.*1 day per move/s);
    await tiles(page).first().tap();
    for (const [index, { code, move }] of games.entries()) {
      await expect(page).toHaveURL(`r/${code}`);
      await cell(page, move).and(page.locator(".open")).tap();
      await atPly(page, 1);
      if (index === 29) break;
      const next = button(page, `Next game (${29 - index})`);
      await expect(next).toBeInViewport({ ratio: 1 });
      // Far from the last tap, which a double tap's shield may still cover.
      await next.tap({ position: { x: index % 2 ? 15 : 100, y: 20 } });
    }
    await expect(page).toHaveTitle(/^Minh to move/);
    await press(page, "My games");
    await expect(dialog(page).getByText("Their turn")).toHaveCount(30);
  });
});

test(
  "N skips from game to game, or a move leads to the next",
  { tag: "@firefox" },
  async ({ page, tcpPlayer }) => {
    const players = [await tcpPlayer("Ola"), await tcpPlayer("Minh")];
    const codes = [];
    for (const count of [1, 2, 3]) {
      codes.push(await leftGame(players, { game: "caro:size=3", clock: days(count) }));
    }
    await signIn(page, players[0]);
    await page.goto(`r/${codes[0]}`);
    await expect(page).toHaveTitle(/^\(2\) ● Your turn/);
    for (const index of [1, 2, 0]) {
      await page.keyboard.press("N");
      await expect(page.locator(".game-info")).toContainText(codes[index]);
    }
    await page.getByRole("button", { name: "My games" }).click();
    await page.getByLabel("Go to the next game after my move").check();
    await dialog(page).locator(".tile").last().click();
    await expect(page.locator(".far .clock")).toHaveText(/^3\sd$/);
    await cell(page, "b2").click();
    await expect(page).toHaveURL(`r/${codes[0]}`);
  },
);

test("a turn and a result that come from elsewhere are announced and listed", async ({
  page,
  tcpPlayer,
}) => {
  const [ola, minh] = [await tcpPlayer("Ola"), await tcpPlayer("Minh")];
  const code = await leftGame([minh, ola], { game: "caro:size=3", clock: days(3) });
  await signIn(page, ola);
  await page.goto("./");
  await expect(tiles(page)).toContainText("Their turn");
  await minh.reply(code, 0, "a1");
  await expect(tiles(page).locator("[data-piece=a1]")).toBeVisible();
  await press(page, "Your turn against Minh · Caro");
  await play(page, "b2");
  await goHome(page);
  await expect(tiles(page)).toContainText("Their turn");
  minh.send("resign", { code });
  await expect(notices(page)).toContainText("Your game with Minh is over · Caro · You win");
  await page.reload();
  await expect(tiles(page)).toContainText("You win");
  await press(page, "Dismiss");
  await expect(page.locator(".own")).toBeHidden();
});

test("a turn in the room on screen is marked as seen, with no notice", async ({
  page,
  tcpPlayer,
}) => {
  const [ola, minh] = [await tcpPlayer("Ola"), await tcpPlayer("Minh")];
  const code = await leftGame([minh, ola], { game: "caro:size=3", clock: days(3) });
  const wire = await tap(page);
  const seen = [];
  wire.fromPage = ({ type, topic }) => void (type === "notification_seen" && seen.push(topic));
  await signIn(page, ola);
  await page.goto(`r/${code}`);
  await atPly(page, 0);
  await minh.reply(code, 0, "a1");
  await expect.poll(() => seen).toEqual([code]);
  expect(await notices(page).locator(".notice").count()).toBe(0);
});

test("a waiting room says how long it waits, and it and a solo game can be closed", async ({
  page,
}) => {
  await setUp(page, "Caro", "A friend", { chips: ["3 days"] });
  await expect(page.getByText("the room waits for 14 days")).toBeVisible();
  await goHome(page);
  await setUp(page, "Paper soccer", "Same device");
  await expect(page.locator(".game-info")).toContainText("Stuck loses · No clock");
  await goHome(page);
  await expect(tiles(page)).toContainText([/Your invite.*Waiting.*14\sd left/s, "Same device"]);
  for (const label of ["Discard the game", "Close the room"]) {
    await press(page, label);
    await press(page, label);
  }
  await expect(page.locator(".own")).toBeHidden();
});

test("a challenge to an offline account is accepted after a restart", async ({
  page,
  friend,
  server,
  tcpMember,
}) => {
  const [minh, aino] = [await tcpMember("Minh"), await tcpMember("Aino")];
  for (const player of [minh, aino]) player.close();
  await page.goto("u/Aino");
  await press(page, "Challenge");
  await press(page, "Send the challenge");
  await press(page, "Done");
  await goHome(page);
  await page.locator(".game-card", { hasText: "Draughts" }).click();
  await press(page, "Challenge by username");
  await page.getByLabel("Username", { exact: true }).fill("nobody");
  for (const chip of ["2 days", "Black"]) await page.getByLabel(chip, { exact: true }).check();
  await press(page, "Send the challenge");
  await expect(page.getByRole("alert")).toHaveText("There is no such player");
  await page.getByLabel("Username", { exact: true }).fill(" minh");
  await press(page, "Send the challenge");
  await expect(dialog(page)).toContainText("The challenge waits 14 days for Minh");
  await press(page, "Done");
  await press(page.locator(".challenge", { hasText: "Aino" }), "Withdraw");
  await expect(page.locator(".challenge")).toHaveText([/You challenged Minh/]);

  await page.goto("about:blank");
  await server.kill();
  await server.start();
  await signIn(friend, minh);
  await friend.goto("./");
  await expect(friend).toHaveTitle("(1) Gridhall");
  await expect(friend.locator(".challenge")).toContainText(/Draughts.*2 days per move.*White/s);
  await press(friend, "Accept");
  await play(friend, "c3 d4");
  await page.goto("./");
  await expect(page.locator(".challenge")).toBeHidden();
  await tiles(page).click();
  await play(page, "b6 a5");
});

test("an accepted challenge does not pull its maker out of a game", async ({ page, tcpMember }) => {
  const [ola, minh] = [await tcpMember("Ola"), await tcpMember("Minh")];
  ola.send("challenge", { username: "Minh", game: "halma", seat: 0, clock: days(1) });
  const { challenge_id: id } = await minh.next("challenged");
  await signIn(page, ola);
  await setUp(page, "Caro", "Same device");
  await atPly(page, 0);
  minh.send("answer_challenge", { challenge_id: id, accept: true });
  await expect(notices(page)).toContainText("Your game with Minh has begun");
  await expect(button(page, "Next game (1)")).toBeVisible();
  await play(page, "h8");
});

test("a seek over days waits in the lobby, with its maker gone", async ({ page, friend }) => {
  await setUp(page, "Caro", "Quick match", { chips: ["7 days"], name: "Ola" });
  await expect(dialog(page)).toContainText("waits in the lobby for 14 days");
  await press(page, "Done");
  await expect(tiles(page)).toContainText("In the lobby");
  await page.goto("about:blank");
  await setUp(friend, "Caro", "Quick match", { chips: ["7 days"] });
  await expect(friend.locator(".seat.far")).toContainText("Ola");
  await expect(friend.locator(".prompt, .footnote")).toHaveCount(0);
});

test.describe("with a short search", () => {
  test.use({ timeouts: "seek=1" });

  test("a quick match offers those who chose another clock", async ({ page, tcpPlayer }) => {
    const ola = await tcpPlayer("Ola");
    await ola.create({ game: "halma", public: true });
    await ola.create({ game: "caro", public: true, clock: LIVE });
    await setUp(page, "Caro", "Quick match", { chips: ["5+3"] });
    await expect(page.getByRole("alert")).toHaveText("Nobody chose the same settings");
    await dialog(page).locator(".row").click();
    await expect(page.locator(".game-info")).toContainText("30+0");
  });
});

test("a search is swapped for another seek of the same game", async ({ page, tcpPlayer }) => {
  await setUp(page, "Caro", "Quick match", { chips: ["5+3"] });
  (await tcpPlayer("Ola")).send("quick", { game: "caro", clock: LIVE });
  await dialog(page)
    .getByRole("button", { name: /Ola.*30\+0/ })
    .click();
  await expect(page.locator(".seat.far")).toContainText("Ola");
});

test("a guest whose storage was erased gets their games back", async ({ page }) => {
  const saved = page.waitForResponse((answer) => answer.request().method() === "PUT");
  await setUp(page, "Caro", "A friend", { name: "Ola", chips: ["14 days", "Crosses"] });
  const link = await page.getByLabel("Invite link").inputValue();
  await saved;
  await page.goto("healthz");
  await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
  await page.goto(link);
  await expect(ownName(page)).toHaveText("Ola");
  await press(page, "Go to my own seat");
  await expect(button(page, "Copy link")).toBeVisible();
});
