// Logging out always works, and leaves nothing for the next person at the browser.

import { logIn, notices, openMenu, openPerson, ownName, register, stored } from "./support/club.js";
import { expect, test } from "./support/fixtures.js";
import { atPly, button, dialog, press, say, setUp } from "./support/player.js";

const draft = (page) => page.getByLabel("Write a message");
const player = (page) => page.evaluate(() => JSON.parse(localStorage["gridhall:/:player"]));

/** Ola's private game, with a line of chat and another that is not yet sent. */
async function privateGame(page, minh) {
  await register(page, "Ola");
  await setUp(page, "Caro", "A friend", { chips: ["30+0", "Noughts"] });
  const code = await page.locator(".room-code").textContent();
  await minh.ask("join", { code }, "room");
  await say(page, "a secret");
  await expect(page.getByRole("log")).toContainText("a secret");
  await draft(page).fill("unsent");
  return { code, ...(await player(page)) };
}

async function logOutOfGame(page) {
  await openMenu(page, "Log out");
  await press(dialog(page), "Leave");
}

async function expectNothingLeft(page, { code, token, id }) {
  await expect(page).toHaveURL("./");
  await expect(button(page, "Log in")).toBeVisible();
  await expect(draft(page)).toHaveValue("");
  await expect(page).toHaveTitle("Gridhall");
  await expect(page.locator("body")).not.toContainText(new RegExp(`Ola|secret|${code}`));
  expect(await stored(page)).not.toMatch(new RegExp(`"Ola|:setup|${code}|${token}|${id}`));
}

/** Waits until the server refuses the token. */
const expectEnded = (tcpPlayer, token) =>
  expect
    .poll(() => tcpPlayer("Ola", { token }).then((accepted) => accepted.close(), String))
    .toContain("bad_token");

test("every tab leaves the game, and Back does not return to it", async ({
  page,
  context,
  tcpPlayer,
}) => {
  const game = await privateGame(page, await tcpPlayer("Minh"));
  const [inRoom, atHome] = [await context.newPage(), await context.newPage()];
  await inRoom.goto(`r/${game.code}`);
  await expect(inRoom.getByRole("log")).toContainText("a secret");
  await atHome.goto("./");
  await draft(atHome).fill("unsent in the lobby");
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await press(dialog(page), "Leave");
  await openMenu(page, "Log out");

  await expect(notices(page)).toContainText("You are logged out");
  await page.goBack();
  for (const tab of [page, inRoom, atHome]) await expectNothingLeft(tab, game);
  await expectEnded(tcpPlayer, game.token);
});

test("a tab that was on another site forgets the game when it comes back", async ({
  page,
  context,
  tcpPlayer,
}) => {
  const game = await privateGame(page, await tcpPlayer("Minh"));
  await page.goto("about:blank");
  const tab = await context.newPage();
  await tab.goto("./");
  await openMenu(tab, "Log out");
  await expect(button(tab, "Log in")).toBeVisible();
  await page.goBack();
  await expectNothingLeft(page, game);
});

test("with the server down it works at once, and the token ends later", async ({
  page,
  server,
  tcpPlayer,
}) => {
  const game = await privateGame(page, await tcpPlayer("Minh"));
  // After a reload the rest of the menu has yet to be fetched.
  await page.reload();
  await atPly(page, 0);
  await server.kill();
  await expect(notices(page)).toContainText("Reconnecting");
  await logOutOfGame(page);
  await expectNothingLeft(page, game);

  await server.start();
  await expectEnded(tcpPlayer, game.token);
  await logIn(page, "Ola");
});

test("with the server hung it works, and any open tab ends the token", async ({
  page,
  context,
  server,
  tcpPlayer,
}) => {
  const game = await privateGame(page, await tcpPlayer("Minh"));
  const tab = await context.newPage();
  await tab.goto("./");
  await expect(tab.locator(".own")).toBeVisible();
  server.suspend();
  await logOutOfGame(page);
  for (const each of [page, tab]) await expectNothingLeft(each, game);

  await page.close();
  await server.kill();
  await server.start();
  await expectEnded(tcpPlayer, game.token);
});

test("the list of games, blocks and challenges go without the server's help", async ({
  page,
  server,
  tcpPlayer,
}) => {
  await tcpPlayer("Minh");
  const aino = await tcpPlayer("Aino");
  await register(page, "Ola");
  await openPerson(page, "Minh");
  await press(page, "Block");
  await expect(button(page, "Unblock")).toBeVisible();
  await press(page, "Close");
  await page.getByRole("link", { name: "Past games" }).click();
  await expect(page.locator(".history")).toBeVisible();
  aino.send("challenge", { player: (await player(page)).id, game: "caro" });
  await expect(page.locator(".challenge")).toBeVisible();

  await server.kill();
  await openMenu(page, "Log out");
  await openMenu(page, "Blocked players");
  await expect(dialog(page)).toContainText("You block nobody");
  await expect(page.locator("body")).not.toContainText(/Ola|Minh|Aino/);
});

test("a banned account logs out, in every tab", async ({ page, context, server, tcpPlayer }) => {
  const game = await privateGame(page, await tcpPlayer("Minh"));
  await server.admin("ban", "Ola");
  const tab = await context.newPage();
  await tab.goto("./");
  await expect(page.getByRole("alert")).toContainText("banned");
  await press(tab, "Log out");
  for (const each of [page, tab]) {
    await expect(each.locator(".people li")).toHaveCount(2);
    await expectNothingLeft(each, game);
  }
  await expectEnded(tcpPlayer, game.token);
});

test("a token that the server ends leaves nothing either", async ({ page, server, tcpPlayer }) => {
  const game = await privateGame(page, await tcpPlayer("Minh"));
  await server.admin("reset-password", "Ola");
  await expectNothingLeft(page, game);
});

test("a token that ended meanwhile closes its game, but not a new link", async ({
  page,
  friend,
  server,
  tcpPlayer,
}) => {
  const minh = await tcpPlayer("Minh");
  const game = await privateGame(page, minh);
  await logIn(friend, "Ola");
  for (const each of [page, friend]) await each.goto("about:blank");
  await server.admin("reset-password", "Ola");
  await page.goBack();
  await expectNothingLeft(page, game);

  await friend.goto(`r/${await minh.create({ game: "halma" })}`);
  await expect(notices(friend)).toContainText("You are logged out");
  await expect(button(friend, "Take the seat")).toBeVisible();
});

test("another account in the browser clears the last one's game", async ({
  page,
  context,
  tcpMember,
  tcpPlayer,
}) => {
  const game = await privateGame(page, await tcpPlayer("Minh"));
  const { id, token } = await tcpMember("Aino");
  // What a tab finds if it slept through a logout and a login.
  const tab = await context.newPage();
  await tab.goto("healthz");
  await tab.evaluate((aino) => (localStorage["gridhall:/:player"] = JSON.stringify(aino)), {
    name: "Aino",
    avatar: "owl",
    registered: true,
    id,
    token,
  });
  await expect(ownName(page)).toHaveText("Aino");
  await expect(page).toHaveURL("./");
  expect(await stored(page)).not.toContain(game.code);
  await expectEnded(tcpPlayer, game.token);
});

test("a second player in one tab does not log the account out", async ({ page, context }) => {
  await register(page, "Ola");
  await setUp(page, "Caro", "A friend");
  const link = await page.getByLabel("Invite link").inputValue();
  const tab = await context.newPage();
  await tab.goto(link);
  await press(tab, "Join as a second player");
  await expect(tab.locator(".seat.far")).toContainText("Ola");
  await page.reload();
  await expect(page.locator(".seat.near")).toContainText("Ola");
});
