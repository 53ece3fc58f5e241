// Who reads a room's chat, who finds a finished room, and what the set-up promises.

import { notices } from "./support/club.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import { acceptInvite, press, say, setUp, status } from "./support/player.js";

const chat = (page) => page.locator(".chat");
const lines = (page) => page.getByRole("log").locator("p");

async function watch(page, code) {
  await page.goto(`r/${code}`);
  await press(page, "Watch");
  await expect(page.getByRole("log")).toBeVisible();
}

/** The page joins Minh's private room. */
async function joinMinh(page, minh) {
  const code = await minh.create({ game: "caro" });
  await acceptInvite(page, `r/${code}`, "Ola");
  return code;
}

test("players and watchers each have a chat, also after the end", async ({
  page,
  friend,
  tcpPlayer,
}) => {
  const minh = await tcpPlayer("Minh");
  const code = await joinMinh(page, minh);
  await expect(chat(page)).toContainText(/Only the players read this.\s+Watching: 0/);
  await minh.ask("chat", { code, text: "good luck" }, "chatted");
  await watch(friend, code);
  await expect(chat(page)).toContainText("Watching: 1");
  await expect(chat(friend)).toContainText("The players do not read this.");
  await say(friend, "try h8");
  await expect(lines(friend)).toHaveText([/try h8/]);

  minh.send("resign", { code });
  await expect(status(friend)).toContainText("Ola won");
  await say(friend, "a short one");
  await expect(lines(friend)).toHaveCount(2);
  await say(page, "thanks");
  await expect(lines(page)).toHaveText([/good luck/, /thanks/]);
  await say(friend, "bye");
  await expect(lines(friend)).toHaveText([/try h8/, /a short one/, /bye/]);
  await press(friend, "To the lobby");
  await expect(chat(page)).toContainText("Watching: 0");
});

test("the host of a solo room talks with its watchers", async ({ page, friend }) => {
  await setUp(page, "Caro", "Same device");
  await expect(chat(page)).toContainText("The host and all watchers read this.");
  await watch(friend, page.url().split("/").at(-1));
  await say(friend, "try h8");
  await expect(lines(page)).toHaveText([/try h8/]);
  await say(page, "no");
  await expect(lines(friend)).toHaveText([/try h8/, /no/]);
  await expect(chat(page)).toContainText("Watching: 1");
});

test("a deleted player's lines leave a room and the lobby", async ({
  page,
  friend,
  server,
  tcpMember,
  tcpPlayer,
}) => {
  const aino = await tcpMember("Aino");
  const code = await (await tcpPlayer("Minh")).create({ game: "caro", hotseat: true });
  await watch(page, code);
  await friend.goto("./");
  await expect(friend.locator(".people")).toContainText("Aino");
  await aino.ask("watch", { code }, "room");
  await aino.ask("lobby", { on: true });
  aino.send("chat", { code, text: "regretted" });
  aino.send("chat", { text: "regretted" });
  for (const each of [page, friend]) {
    await expect(lines(each)).toHaveText([/regretted/]);
    await say(each, "kept");
    await expect(lines(each)).toHaveCount(2);
  }
  await server.admin("delete", "Aino");
  for (const each of [page, friend]) await expect(lines(each)).toHaveText([/kept/]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a closed room leaves no line on the screen", async ({ page, server, tcpMember }) => {
    await page.clock.install();
    const minh = await tcpMember("Minh");
    const code = await joinMinh(page, minh);
    // So that the notice cannot go by itself.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    minh.send("chat", { code, text: "regretted" });
    await expect(notices(page)).toContainText("Minh: regretted");
    await server.admin("delete", "Minh");
    await expect(page.getByRole("alert")).toHaveText("This room has been closed");
    await expect(page.locator("body")).not.toContainText("regretted");
  });
});

test("a finished private room opens for its players alone", async ({
  page,
  context,
  friend,
  tcpPlayer,
}) => {
  const minh = await tcpPlayer("Minh");
  const code = await joinMinh(page, minh);
  minh.send("chat", { code, text: "good game" });
  await minh.ask("resign", { code }, "over");
  await page.reload();
  const tab = await context.newPage();
  await tab.goto(`r/${code}`);
  for (const each of [page, tab]) {
    await expect(status(each)).toContainText("You win");
    await expect(lines(each)).toHaveText([/good game/]);
  }

  // First as a newcomer, and then as a guest whom the server knows.
  await friend.goto(`r/${code}`);
  await expect(friend.getByRole("heading")).toHaveText("There is no such room");
  await press(friend, "To the lobby");
  await expect(friend.locator(".people li")).toHaveCount(3);
  await friend.goto(`r/${code}`);
  await expect(friend.getByRole("heading")).toHaveText("There is no such room");
});

test("the set-up says who can see a game that is not listed", async ({ page }) => {
  await page.goto("./");
  await page.locator(".game-card", { hasText: "Caro" }).click();
  await expect(page.getByLabel("List in the lobby")).not.toBeChecked();
  await expect(page.locator(".extras")).toContainText(
    /code can watch.*Rated and listed games show/,
  );
  await page.getByLabel("Quick match").check();
  await expect(page.locator(".extras")).toContainText("Anyone can watch a quick match");
});
