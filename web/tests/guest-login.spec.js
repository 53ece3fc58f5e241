// A guest who logs in with games unfinished.

import { PASSWORD, fillIn, logIn, ownName } from "./support/club.js";
import { expect, test } from "./support/fixtures.js";
import {
  acceptInvite,
  atPly,
  button,
  dialog,
  play,
  press,
  setUp,
  status,
} from "./support/player.js";

async function logInWithSeats(page) {
  await press(page, "Log in");
  await press(page, "Log in and keep them");
  await fillIn(page, { Username: "Ola", Password: PASSWORD });
  await expect(ownName(page)).toHaveText("Ola");
}

test.beforeEach(({ tcpMember }) => tcpMember("Ola"));

test("they are asked first, and play on in every tab", async ({ page, context, tcpPlayer }) => {
  const minh = await tcpPlayer("Minh");
  const code = await minh.create({ game: "caro", seat: 1 });
  await acceptInvite(page, `r/${code}`, "Visitor");
  await play(page, "h8");
  const tab = await context.newPage();
  await tab.goto(`r/${code}`);
  await atPly(tab, 1);

  await press(page, "Log in");
  await expect(dialog(page)).toContainText("You have unfinished games as a guest (1).");
  await press(page, "Stay a guest");
  await expect(dialog(page)).toBeHidden();
  await logInWithSeats(page);
  for (const each of [page, tab]) await expect(each.locator(".near bdi")).toHaveText("Ola");
  await minh.reply(code, 1, "h9");
  await atPly(page, 2);
  await play(page, "g8");
  await tab.reload();
  await atPly(tab, 3);
});

test("their waiting room stays open", async ({ page, tcpPlayer }) => {
  await setUp(page, "Caro", "A friend", { chips: ["Crosses"] });
  const code = await page.locator(".room-code").textContent();
  await logInWithSeats(page);
  await expect(button(page, "Copy link")).toBeVisible();
  const { players } = await (await tcpPlayer("Minh")).ask("join", { code }, "room");
  expect(players[0].name).toBe("Ola");
  await expect(status(page)).toContainText("Your turn");
});

test("a game begun in another tab counts too", async ({ page, context }) => {
  await page.goto("leaderboard");
  await expect(page.locator(".pitch")).toBeVisible();
  const tab = await context.newPage();
  await setUp(tab, "Caro", "Same device");
  await play(tab, "h8");
  await logInWithSeats(page);
  await expect(tab.locator(".near bdi")).toHaveText("Ola");
  await play(tab, "h9");
});

test("a watcher is not asked, and goes on watching", async ({ page, tcpPlayer }) => {
  const minh = await tcpPlayer("Minh");
  const code = await minh.create({ game: "caro", hotseat: true });
  await page.goto(`r/${code}`);
  await press(page, "Watch");
  await atPly(page, 0);
  await logIn(page, "Ola");
  await minh.reply(code, 0, "h8");
  await atPly(page, 1);
});
