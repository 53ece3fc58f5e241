// Every screen, checked by axe and for fitting the window.

import { audit } from "./support/audit.js";
import {
  BLUNDER,
  PASSWORD,
  fillIn,
  finishedGame,
  leftGame,
  logIn,
  openMenu,
  openPerson,
  register,
  signIn,
} from "./support/club.js";
import { PHONE, days, expect, test } from "./support/fixtures.js";
import {
  acceptInvite,
  atPly,
  button,
  dialog,
  play,
  press,
  say,
  setUp,
  status,
} from "./support/player.js";
import { openView, organise } from "./support/tournament.js";

const LONG_NAME = "W".repeat(24);

for (const [variant, options] of Object.entries({
  "light, on a desktop": { colorScheme: "light" },
  "dark, on a phone": { colorScheme: "dark", ...PHONE },
})) {
  test.describe(variant, () => {
    test.use(options);

    test("the screens before a game", async ({ page, tcpPlayer }) => {
      const code = await (await tcpPlayer(LONG_NAME)).create({ game: "halma", public: true });
      await page.goto(`r/${code}`);
      await expect(button(page, "Take the seat")).toBeVisible();
      await audit(page, "invite");
      await page.goto("r/222222");
      await expect(button(page, "To the lobby")).toBeVisible();
      await audit(page, "no such room");
      await press(page, "To the lobby");
      await expect(page.locator(".lobby .row")).toBeVisible();
      await audit(page, "home");
      for (const opener of ["You", "Settings"]) {
        await page.getByTitle(opener, { exact: true }).click();
        await expect(dialog(page)).toBeVisible();
        await audit(page, opener);
        await page.keyboard.press("Escape");
        await expect(page.getByTitle(opener, { exact: true })).toBeFocused();
      }
      await setUp(page, "Caro", "Quick match");
      await audit(page, "quick match");
      await page.keyboard.press("Escape");
      await setUp(page, "Paper soccer", "A friend", { position: "nonsense" });
      await expect(page.getByRole("alert")).toBeVisible();
      await audit(page, "set-up");
      await page.getByLabel("Paste a position").fill("");
      await press(page, "Get an invite link");
      await expect(button(page, "Copy link")).toBeVisible();
      await audit(page, "waiting");
    });

    test("the screens of a game", { tag: "@firefox" }, async ({ page, tcpPlayer }) => {
      await setUp(page, "Draughts", "A friend", { chips: ["White", "30+0"] });
      const code = await page.locator(".room-code").textContent();
      const other = await tcpPlayer(LONG_NAME);
      other.send("join", { code });
      await play(page, "c3 d4");
      await other.reply(code, 1, "b6-a5");
      other.send("offer", { code, what: "draw" });
      await atPly(page, 2);
      await say(page, "x".repeat(200));
      await expect(button(page, "Accept")).toBeVisible();
      await audit(page, "playing");
      await press(page, "Rules");
      await expect(dialog(page)).toContainText("Capturing is compulsory");
      await audit(page, "rules");
      await press(page, "Close");
      await press(page, "Accept");
      await expect(status(page)).toContainText("By agreement");
      await audit(page, "over");
    });

    test("the screens of a game that was left", async ({ page, tcpPlayer }) => {
      const other = await tcpPlayer(LONG_NAME);
      const code = await other.create({ game: "caro", seat: 1, clock: { base_ms: 600_000 } });
      await acceptInvite(page, `r/${code}`, "Ola");
      await page.goto("./");
      await expect(button(page, "Go back")).toBeVisible();
      await audit(page, "called back");
      await openMenu(page, "Log in");
      await expect(button(page, "Stay a guest")).toBeVisible();
      await audit(page, "keep the seats");
      await press(page, "Stay a guest");
      other.send("resign", { code });
      await expect(button(page, "See it")).toBeVisible();
      await audit(page, "ended meanwhile");
    });

    test("the screens of games over days", async ({ page, tcpMember }) => {
      const [ola, other] = [await tcpMember("Ola"), await tcpMember(LONG_NAME)];
      const game = { game: "caro:size=3", clock: days(14), rated: true };
      await leftGame([ola, other], game);
      other.send("resign", { code: await leftGame([other, ola], game) });
      await ola.ask("leave", { code: await ola.create(game), keep: true }, "left");
      other.send("challenge", { username: "Ola", ...game });
      await signIn(page, ola);
      await page.goto("./");
      await expect(page.locator(".tile, .challenge")).toHaveCount(4);
      await audit(page, "my games");
    });

    test("the screens of an account and of other players", async ({ page, tcpMember }) => {
      const other = await tcpMember(LONG_NAME);
      await page.goto(`r/${await other.create({ game: "caro", rated: true })}`);
      await expect(button(page, "Register")).toBeVisible();
      await audit(page, "rated invite");
      await page.goto("./");
      await openMenu(page, "Register");
      await fillIn(page, { Username: LONG_NAME, Password: PASSWORD });
      await expect(page.getByRole("alert")).toBeVisible();
      await audit(page, "register");
      await fillIn(page, { Username: "Ola" });
      await expect(dialog(page)).toBeHidden();
      await openPerson(page, LONG_NAME);
      await audit(page, "player");
      await press(page, "Challenge");
      await audit(page, "challenge");
      await press(page, "Send the challenge");
      const { from } = await other.next("challenged");
      await press(dialog(page), "Withdraw");
      await other.next("challenge_ended");
      other.send("challenge", { player: from.id, game: "halma", rated: true, seat: 0 });
      await expect(button(page, "Accept")).toBeVisible();
      await audit(page, "challenged");
    });

    test("the screens of finished games", async ({ page, tcpMember }) => {
      const players = [await tcpMember("Ola"), await tcpMember(LONG_NAME)];
      await finishedGame(players, BLUNDER);
      await logIn(page, "Ola");
      await page.getByRole("link", { name: "Leaderboard" }).click();
      await expect(page.getByRole("table")).toBeVisible();
      await audit(page, "leaderboard");
      await page.getByRole("link", { name: "Ola" }).click();
      await expect(page.locator(".history a")).toBeVisible();
      await audit(page, "history");
      await page.locator(".history a").click();
      await press(page, "Review this game");
      await press(page, "Next mistake");
      await expect(page.locator(".arrow.better")).toBeAttached();
      await audit(page, "review");
      await press(page, "Play on from here");
      await page.getByText("Classic bots").click();
      await audit(page, "play on");
    });

    test("the screens of tournaments", async ({ page, tcpMember }) => {
      const [ola, other] = [await tcpMember("Ola"), await tcpMember(LONG_NAME)];
      const settings = { name: "W".repeat(60), season: "W".repeat(60), clock: days(1) };
      const swiss = await organise(ola, { ...settings, system: "swiss", rounds: 2 }, [other], 4);
      const cup = await organise(ola, { ...settings, system: "knockout" }, [other], 2);
      await swiss.ask("start_round");
      await swiss.ask("set_result", { round: 1, board: 2, outcome: "draw" });
      await cup.ask("start_round");
      await signIn(page, ola);
      await page.goto("tournaments");
      await press(page, "New tournament");
      await page.getByText("Start time, breaks and season").click();
      await audit(page, "new tournament");
      await press(page, "Close");
      await audit(page, "tournaments");
      await page.goto(swiss.path);
      await expect(page.locator(".live-boards svg.sample").first()).toBeVisible();
      await audit(page, "standings");
      await openView(page, "Cross table");
      await audit(page, "cross table");
      await openView(page, "Pairings");
      await audit(page, "pairings");
      await press(page, "Change board 1");
      await page.getByText("Change the pairing").click();
      await audit(page, "a board's editor");
      await page.goto(cup.path);
      await expect(page.locator(".bracket")).toBeVisible();
      await audit(page, "bracket");
    });

    test("the screens of passwords, blocks and a ban", async ({ page, server, tcpPlayer }) => {
      await tcpPlayer(LONG_NAME);
      await page.goto(server.url.replace("127.0.0.1", "club.test"));
      await openMenu(page, "Log in");
      await audit(page, "log in, unencrypted");
      await press(page, "Close");
      await register(page, "Ola");
      await openMenu(page, "Change password");
      await fillIn(page, { "Current password": "not the password", "New password": PASSWORD });
      await expect(page.getByRole("alert")).toBeVisible();
      await audit(page, "password");
      await press(page, "Close");
      await openMenu(page, "Picture");
      await audit(page, "picture");
      await press(page, "Close");
      await openMenu(page, "Blocked players");
      await audit(page, "nobody blocked");
      await press(page, "Close");
      await openPerson(page, LONG_NAME);
      await press(page, "Block");
      await press(page, "Close");
      await openMenu(page, "Blocked players");
      await expect(button(page, "Unblock")).toBeVisible();
      await audit(page, "blocked");
      await server.admin("ban", "Ola");
      await expect(page.getByRole("alert")).toContainText("banned");
      await audit(page, "banned");
    });
  });
}
