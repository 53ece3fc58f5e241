// Each system played through in browsers, with a latecomer and a crash.

import { PASSWORD, fillIn, leftGame, notices, signIn } from "./support/club.js";
import { LIVE, PHONE, days, expect, test } from "./support/fixtures.js";
import {
  button,
  dialog,
  goHome,
  play,
  press,
  say,
  setUp,
  status,
  tiles,
} from "./support/player.js";
import {
  crashInGame,
  create,
  enterAs,
  finished,
  openView,
  organise,
  playUntil,
  points,
  progress,
  standings,
  totalPoints,
} from "./support/tournament.js";
import { once, tap } from "./support/wire.js";

test("a Swiss, from the home screen to a profile", async ({ page, visitor, server, tcpMember }) => {
  await signIn(page, await tcpMember("Ola"));
  await page.goto("./");
  await page.locator(".home").getByRole("link", { name: "Tournaments" }).click();
  await create(page, {
    fields: { Name: "<b>Tuesday</b>", Rounds: "3" },
    chips: ["30+0", "List it publicly. Otherwise it is by link"],
    menus: { "Break between rounds": "600" },
  });
  const link = page.url();
  await press(page, "Enter the tournament");
  await press(page, "Start the tournament");
  await expect(notices(page)).toContainText("That cannot be done now.");
  await press(page, "Add bots");
  for (const bot of ["Easy", "Medium", "Random moves"]) await page.getByLabel(bot).click();
  await press(page, "Done");
  await expect(standings(page)).toHaveCount(4);
  await press(page, "Start the tournament");

  await expect(page.locator(".game-info")).toContainText("<b>Tuesday</b> · Round 1");
  await expect(page.getByText(/Move within .*, or you forfeit/)).toBeVisible();
  await expect(page.locator(".toolbar button")).toHaveText(["Draw", "Resign"]);
  await playUntil(page, progress(page).getByText("Next round in"));

  const minh = await visitor(PHONE);
  await enterAs(minh, link, "Minh");
  await expect(progress(minh)).toContainText("You are taken to your board");
  await say(minh, "Sorry I am <late>");
  await expect(page.getByRole("log")).toContainText("Sorry I am <late>");
  await goHome(minh);
  await press(page, "Add bots");
  await page.getByLabel("Level 2", { exact: true }).click();
  await press(page, "Done");
  for (const round of [2, 3]) {
    await press(page, `Start round ${round}`);
    for (const each of [page, minh]) {
      await expect(each.locator(".game-info")).toContainText(`Round ${round}`);
    }
    if (round === 2) await server.crash();
    const goal = (each) =>
      round === 2 ? progress(each).getByText("Next round in") : finished(each);
    await Promise.all([page, minh].map((each) => playUntil(each, goal(each))));
  }

  expect(await totalPoints(page)).toBe(2 + 3 + 3);
  expect(await points(minh)).toEqual(await points(page));
  await openView(page, "Cross table");
  await expect(page.locator(".cross tr", { hasText: "Minh" }).locator(".met")).toHaveCount(2);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "All games" }).click();
  const record = (await (await (await download).createReadStream()).toArray()).join("");
  expect(record.match(/RO\[\d\]/g)).toHaveLength(8);
  await minh.goto("u/Ola");
  await expect(minh.locator(".history").first()).toContainText(/Tuesday.*Place \d of 6/s);
});

test("a guest registers to organise a rated one, which guests cannot enter", async ({
  page,
  friend,
}) => {
  await page.goto("tournaments");
  await press(page, "New tournament");
  await press(page, "Register a new account");
  await fillIn(page, { Username: "Ola", Password: PASSWORD });
  await expect(button(page, "Create the tournament")).toBeVisible();
  await page.getByLabel("Rated").check();
  await dialog(page).locator("summary").click();
  const starts = page.getByLabel("Starts by itself at");
  await starts.fill("2020-01-01T19:00");
  await press(page, "Create the tournament");
  await expect(page.getByRole("alert")).toContainText("must be in the coming year");
  await starts.fill(`${new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)}T19:00`);
  await press(page, "Create the tournament");
  await expect(progress(page)).toContainText(/Starts .*19:00.*Starts in \d\sd/s);
  await friend.goto(page.url());
  await expect(progress(friend)).toContainText("needs an account");
  await friend.goto("tournaments");
  await expect(friend.getByText("No tournaments yet.")).toBeVisible();
});

test("a round robin runs by itself", async ({ page, friend, server, tcpMember }) => {
  const settings = { system: "round_robin", automatic: true, break_ms: 0, clock: LIVE };
  const { path, ask } = await organise(await tcpMember("Aino"), settings, [], 3);
  await enterAs(page, path, "Ola");
  await expect(progress(page)).toContainText("You are in.");
  await goHome(page);
  await setUp(page, "Halma", "Same device");
  await ask("start_round");
  await expect(page.locator(".game-info")).toContainText("Club night · Round 1");

  await friend.goto(path);
  await expect(progress(friend)).toContainText("this system takes no latecomers");
  await expect(button(friend, "Enter the tournament")).toBeHidden();
  const small = friend.locator(".live-boards a", { hasText: "Ola" });
  await crashInGame(page, server);
  const free = await page.locator(".cell.open").first().getAttribute("data-cell");
  await play(page, free);
  await expect(small.locator(`[data-piece=${free}]`)).toBeVisible();
  await small.click();
  await expect(friend.getByText("You are watching.")).toBeVisible();
  await playUntil(page, finished(page));

  await press(friend, "To the standings");
  await expect(finished(friend)).toBeVisible();
  expect(await totalPoints(friend)).toBe(6);
  await openView(friend, "Cross table");
  await expect(friend.locator(".cross td b")).toHaveText(Array(12).fill(/^[01½]$/));
});

test("a small board's clock stands while it waits for its player after a restart", async ({
  page,
  server,
  tcpMember,
  tcpPlayer,
}) => {
  const players = [await tcpPlayer("Ola"), await tcpPlayer("Minh")];
  const settings = { system: "round_robin", clock: LIVE };
  const { path, ask } = await organise(await tcpMember("Aino"), settings, players);
  await ask("start_round");
  const { code, seat } = await players[0].next("room");
  await players[seat].ask("move", { code, ply: 0, move: "a1" }, "moved");
  await players[1 - seat].reply(code, 1, "b2");
  await players[seat].next("moved", ({ ply }) => ply === 1);
  await server.kill();
  await server.start();
  await page.clock.install();
  await page.goto(path);
  const clock = page.locator(".live-boards .time.running");
  const held = await clock.textContent();
  await page.clock.runFor(5000);
  await expect(clock).toHaveText(held);
});

test("a game that ends before the page has joined it leads to the standings", async ({
  page,
  tcpMember,
}) => {
  const [ola, wire] = [await tcpMember("Ola"), await tap(page)];
  const { path, ask } = await organise(ola, { system: "round_robin" }, [ola]);
  await enterAs(page, path, "Minh");
  await expect(standings(page)).toHaveCount(2);
  const asked = new Promise((resolve) => (wire.fromPage = once("join", resolve)));
  await ask("start_round");
  const { code } = await asked;
  await ola.ask("resign", { code }, "over");
  await wire.socket.close();
  await expect(finished(page)).toBeVisible();
});

test("a knockout goes to a deciding game", async ({ page, visitor, server, tcpMember }) => {
  const [ola, aino] = [await tcpMember("Ola"), await tcpMember("Aino")];
  const settings = { system: "knockout", games: 2, playoff: { pairs: 0, armageddon: true } };
  const { path, ask } = await organise(ola, settings, [ola, aino]);
  const minh = await visitor();
  await enterAs(minh, path, "Minh");
  await expect(standings(minh)).toHaveCount(3);
  await ask("start_round");
  for (const game of [1, 2]) {
    const { code } = await aino.next("room", (room) => room.status === "playing");
    await expect(minh, `game ${game}`).toHaveURL(`r/${code}`);
    await aino.ask("resign", { code }, "over");
  }
  // Nobody presses anything.
  await expect(progress(minh)).toContainText("Waiting for the organiser");

  const late = await visitor();
  await late.goto(path);
  await expect(progress(late)).toContainText("this system takes no latecomers");
  await signIn(page, ola);
  await page.goto(path);
  await press(page, "Start round 2");
  await crashInGame(page, server);
  await Promise.all([page, minh].map((each) => playUntil(each, each.getByText("Deciding game"))));
  await Promise.all([page, minh].map((each) => playUntil(each, finished(each))));
  await expect(late.locator(".match").last()).toHaveText(/Ola\s+2\s+Won.*Minh\s+1/s);
  await expect(late.locator(".podium li")).toContainText(["Ola", "Minh", "Aino"]);
});

test("an arena pairs whoever is free", async ({ page, friend, server, tcpMember, tcpPlayer }) => {
  const aino = await tcpMember("Aino");
  const { id, path, ask } = await organise(aino, { system: "arena", break_ms: 0 }, [], 1);
  await enterAs(page, path, "Ola");
  await expect(standings(page)).toHaveCount(2);
  await ask("start_round");
  await crashInGame(page, server);

  await enterAs(friend, path, "Minh");
  await press(friend, "Take a break");
  await expect(standings(friend).filter({ hasText: "Minh" })).toContainText("Withdrawn");
  await expect(progress(friend)).toContainText(/Ends in 4\d/);
  await press(friend, "Return to the tournament");
  await playUntil(page, friend.locator(".game-info"));
  const organiser = await tcpPlayer("Aino", { token: aino.token });
  await organiser.ask("end_tournament", { tournament_id: id }, "tournament");
  await Promise.all([page, friend].map((each) => playUntil(each, finished(each))));

  await openView(page, "Pairings");
  const games = await page.locator(".pairings li").count();
  expect(games).toBeGreaterThanOrEqual(2);
  await openView(page, "Standings");
  await expect(page.locator(".sheet span")).toHaveCount(2 * games);
  const scores = await page.locator(".sheet span").allTextContents();
  expect(await totalPoints(page)).toBe(scores.reduce((sum, score) => sum + Number(score), 0));
});

test(
  "a no-show forfeits, and an organiser overrules it",
  { tag: "@firefox" },
  async ({ page, friend, tcpMember }) => {
    const [ola, minh] = [await tcpMember("Ola"), await tcpMember("Minh")];
    const { path, ask } = await organise(minh, { system: "swiss", rounds: 1, no_show_ms: 1000 }, [
      ola,
      minh,
    ]);
    await ask("start_round");
    const { code } = await ola.next("room");
    await ola.next("over");
    await signIn(page, ola);
    await page.goto(`r/${code}`);
    await expect(status(page)).toContainText("No first move came in time.");
    await expect(button(page, "Rematch")).toBeHidden();
    await press(page, "To the standings");

    await signIn(friend, minh);
    await friend.goto(`${path}?view=pairings`);
    await press(friend, "Change board 1");
    await dialog(friend).getByText("Draw").click();
    await expect(page.locator(".changes")).toContainText(
      /changed from − \+ to ½–½\s+Round 1 · Minh/,
    );
    await expect(standings(page).locator(".points")).toHaveText(["½", "½"]);
  },
);

test("a board waits for another live game's end, and closes with an organiser's result", async ({
  page,
  tcpMember,
}) => {
  const [ola, minh] = [await tcpMember("Ola"), await tcpMember("Minh")];
  const { path, ask } = await organise(minh, { system: "round_robin" }, [ola, minh]);
  const code = await leftGame([ola, minh], { game: "caro", clock: LIVE });
  ola.close();
  await signIn(page, ola);
  await page.goto(`r/${code}`);
  await expect(status(page)).toContainText("Your turn");
  await ask("start_round");
  await expect(page.locator(".absence")).toContainText("A game waits for your move");
  await play(page, "h8");
  await expect(page).toHaveURL(`r/${code}`);
  minh.send("abort", { code });
  await expect(page.locator(".game-info")).toContainText("Club night · Round 1");
  await ask("set_result", { round: 1, board: 1, outcome: "draw" });
  await expect(page).toHaveURL(path);
  await expect(page.locator(".changes")).toContainText("changed from no result to ½–½");
});

test("a game over days is listed, and takes nobody from another screen", async ({
  page,
  tcpMember,
}) => {
  const [ola, minh] = [await tcpMember("Ola"), await tcpMember("Minh")];
  const { ask } = await organise(minh, { system: "round_robin", clock: days(3) }, [ola, minh]);
  await signIn(page, ola);
  await page.goto("./");
  await expect(page.locator(".people")).toContainText("Minh");
  await ask("start_round");
  await expect(tiles(page)).toContainText("Club night · Round 1");
  await expect(page).toHaveURL("./");
});

test("a big field shows its top, and watches a page of boards", async ({
  page,
  tcpMember,
  tcpPlayer,
}) => {
  const players = [];
  for (let count = 0; count < 56; count++) players.push(await tcpPlayer(`Player ${count}`));
  const settings = { system: "swiss", clock: LIVE };
  const { path, ask } = await organise(await tcpMember("Ola"), settings, players);
  await ask("start_round");
  await page.goto(path);
  await expect(standings(page)).toHaveCount(50);
  await press(page, "All 56");
  await expect(standings(page)).toHaveCount(56);
  await openView(page, "Boards");
  await expect(page.locator(".live-boards svg.sample")).toHaveCount(24);
  await press(page, "Next boards");
  await expect(page.locator(".live-boards svg.sample")).toHaveCount(4);
  await players[0].next("watchers", ({ count }) => count === 0);
});
