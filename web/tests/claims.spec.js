// Claiming a game that the opponent has left, and being called back to one.

import { notices } from "./support/club.js";
import { LIVE, PHONE, expect, test } from "./support/fixtures.js";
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
import { tap } from "./support/wire.js";

const THREE_DAYS = { base_ms: 259_200_000, increment_ms: 0 };

const bar = (page) => page.locator(".absence");
const away = (page) => page.locator(".far .away");

/** Ola, on TCP, and the page have each moved once, and it is Ola's turn. */
async function underWay(page, ola, clock) {
  // Cells this large take a single tap on a phone.
  const code = await ola.create({ game: "caro:size=7", seat: 0, clock });
  await acceptInvite(page, `r/${code}`, "Minh");
  await ola.reply(code, 0, "d4");
  await atPly(page, 1);
  await play(page, "d5");
  return code;
}

/** The page goes home from a live game, and then it becomes its turn. */
async function walkAway(page, ola) {
  const code = await underWay(page, ola, LIVE);
  await page.getByRole("link", { name: "Gridhall" }).click();
  await press(dialog(page), "Leave");
  await ola.next("presence", ({ code: room, online }) => room === code && !online);
  ola.send("move", { code, ply: 2, move: "c4" });
  await expect(bar(page)).toContainText("A game waits for your move");
  return code;
}

test("a clock that waits for its player after a restart is shown standing", async ({
  page,
  server,
  tcpPlayer,
}) => {
  await page.clock.install();
  await underWay(page, await tcpPlayer("Ola"), LIVE);
  await server.kill();
  await server.start();
  await expect(away(page)).toBeVisible();
  const clock = page.locator(".far .clock");
  await page.clock.runFor(200);
  const held = await clock.textContent();
  await page.clock.runFor(5000);
  await expect(clock).toHaveText(held);
});

test("an absence is counted down only on the absent player's turn", async ({ page, tcpPlayer }) => {
  const ola = await tcpPlayer("Ola");
  const code = await underWay(page, ola, LIVE);
  await ola.reply(code, 2, "c4");
  await atPly(page, 3);
  ola.send("leave", { code });
  await expect(away(page)).toBeVisible();
  await expect(page.locator(".prompt")).toHaveCount(0);
  await play(page, "c5");
  await expect(page.locator(".prompt")).toHaveText(/Ola is away.*end the game in \d+\ss/s);
  ola.send("join", { code });
  await expect(page.locator(".prompt")).toHaveCount(0);
});

test("the absent player is called back from any screen", async ({ page, tcpPlayer }) => {
  const ola = await tcpPlayer("Ola");
  const code = await walkAway(page, ola);
  await expect(page).toHaveTitle(/^● \d+\ss · A game waits for your move/);
  await expect(page).not.toHaveTitle(await page.title());

  const invite = await (await tcpPlayer("Aino")).create({ game: "halma" });
  for (const address of ["leaderboard", "games", "r/222222", `r/${invite}`]) {
    await page.goto(address);
    await expect(bar(page), address).toContainText(/Your opponent can end it in \d+\ss/);
  }
  await press(page, "Rules");
  await press(dialog(page), "Go back");
  await expect(page).toHaveURL(`r/${code}`);
  await expect(page).toHaveTitle(/^● Your turn/);
  await expect(bar(page)).toBeHidden();
  await ola.next("presence", ({ online }) => online);
});

test("going back in one tab stops the countdown in another", async ({
  page,
  context,
  tcpPlayer,
}) => {
  const code = await walkAway(page, await tcpPlayer("Ola"));
  await (await context.newPage()).goto(`r/${code}`);
  await expect(bar(page)).toBeHidden();
  await expect(page).toHaveTitle("(1) Gridhall");
});

test("of two games that wait, the more urgent comes first", async ({ page, tcpPlayer }) => {
  const first = await walkAway(page, await tcpPlayer("Ola"));
  const second = await walkAway(page, await tcpPlayer("Aino"));
  await expect(bar(page)).toContainText("(+1)");
  for (const code of [first, second]) {
    await press(page, "Go back");
    await expect(page.locator(".game-info")).toContainText(code);
  }
});

test("a game that ended while the link was down is reported", async ({ page, tcpPlayer }) => {
  const wire = await tap(page);
  const ola = await tcpPlayer("Ola");
  const code = await walkAway(page, ola);
  wire.fromServer = () => true;
  await ola.ask("resign", { code }, "over");
  await wire.socket.close();
  await expect(notices(page)).toContainText("Reconnecting");
  wire.fromServer = () => false;
  await expect(bar(page)).toContainText("A game ended without you");
  await expect(page.locator(".own")).toContainText("You win");
  await press(bar(page), "Dismiss");
  await expect(page.locator(".absence, .own")).toHaveCount(0);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 600 } });

  test("the countdown covers neither the board nor the clocks", async ({ page, tcpPlayer }) => {
    await walkAway(page, await tcpPlayer("Ola"));
    await setUp(page, "Caro", "Same device", { chips: ["30+0"] });
    await atPly(page, 0);
    const { y, height } = await bar(page).boundingBox();
    for (const part of [".far .clock", ".board-area", ".near .clock"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      expect((await page.locator(part).boundingBox()).y).toBeGreaterThanOrEqual(y + height);
    }
    await page.getByLabel("Write a message").scrollIntoViewIfNeeded();
    await expect(bar(page)).toBeInViewport({ ratio: 1 });
  });

  test("the opponent's countdown is below the clocks", async ({ page, tcpPlayer }) => {
    const ola = await tcpPlayer("Ola");
    // Its tall board puts the near clock at the foot of the screen.
    const code = await ola.create({ game: "soccer", seat: 0, clock: LIVE });
    await acceptInvite(page, `r/${code}`, "Minh");
    ola.close();
    const prompt = await page.locator(".prompt").boundingBox();
    const clock = await page.locator(".near .clock").boundingBox();
    expect(prompt.y).toBeGreaterThanOrEqual(clock.y + clock.height);
  });
});

test.describe("once the grace time is over", () => {
  test.use({ timeouts: "grace=1" });

  test("a live game can be claimed", async ({ page, tcpPlayer }) => {
    const ola = await tcpPlayer("Ola");
    await underWay(page, ola, LIVE);
    ola.close();
    await press(page, "Claim the win");
    await expect(status(page)).toContainText("The game was abandoned");
  });

  test("the absent player is told that they lost", async ({ page, tcpPlayer }) => {
    const ola = await tcpPlayer("Ola");
    const code = await walkAway(page, ola);
    await expect(bar(page)).toContainText("Your opponent can end it now.");
    await expect(() => ola.ask("claim", { code }, "over")).toPass();
    await expect(bar(page)).toContainText("You lost. The game was abandoned.");
    await expect(page).toHaveTitle(/^A game ended without you/);
    await expect(page.locator(".own .tile")).toContainText("You lost");
    await press(page, "See it");
    await expect(status(page)).toContainText("Ola won");
    await expect(bar(page)).toBeHidden();
  });

  test("a game with a long clock offers no claim", async ({ page, tcpPlayer }) => {
    const ola = await tcpPlayer("Ola");
    await underWay(page, ola, THREE_DAYS);
    ola.close();
    await expect(away(page)).toBeVisible();
    expect(await page.locator(".status-area").innerText()).not.toMatch(/end the game|claim|away/i);
  });

  test("an untimed game counts 14 days, in small print", async ({ page, tcpPlayer }) => {
    const ola = await tcpPlayer("Ola");
    await underWay(page, ola);
    ola.close();
    await expect(page.getByText(/If Ola does not move, .* in 14\sd\./)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test.describe("once an untimed game has waited too long", () => {
  test.use({ timeouts: "slow-move=2" });

  test("it can be claimed from a player who is there", async ({ page, tcpPlayer }) => {
    const ola = await tcpPlayer("Ola");
    const code = await underWay(page, ola);
    await expect(page.getByRole("alert")).toHaveText("Ola has not moved for a long time.");
    await ola.reply(code, 2, "c4");
    await expect(page.getByText("Your opponent can end the game until you move.")).toBeVisible();
    await expect(button(page, "Claim the win")).toBeHidden();
    await play(page, "c5");
    await press(page, "Claim the win");
    await expect(status(page)).toContainText("You win");
  });
});
