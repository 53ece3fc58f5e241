// The analysis board: from a game, a record and the editor.

import { audit } from "./support/audit.js";
import {
  BLUNDER,
  fillIn,
  finishedGame,
  leftGame,
  notices,
  openMenu,
  signIn,
  stored,
} from "./support/club.js";
import { PHONE, days, expect, test } from "./support/fixtures.js";
import { atPly, button, cell, dialog, piece, play, press } from "./support/player.js";
import {
  download,
  drawn,
  goToMove,
  link,
  openFile,
  overhear,
  swipe,
  tree,
  typeMoves,
} from "./support/training.js";

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a lost game is reviewed, explored, annotated, saved, exported and read back the same", async ({
    page,
    tcpMember,
  }) => {
    const players = [await tcpMember("Ola"), await tcpMember("Minh")];
    const id = await finishedGame(players, BLUNDER);
    await signIn(page, players[1]);
    await page.goto(`g/${id}?review=1`);
    await page.getByLabel("Only my mistakes").check();
    await press(page, "Next mistake");
    await expect(page.locator(".annotations")).toContainText(/Minh ·\s+Blunder: b1/);
    await atPly(page, 1);

    await link(page, "Analysis board").tap();
    await expect(tree(page)).toContainText(/b1\?\?\s*Minh made a blunder .* Better was [ac][13]/);
    await expect(tree(page).locator(".level-1").first()).toContainText(/1…[ac][13]/);
    await atPly(page, 1);

    await press(page, "Explorer");
    await expect(page.locator(".explorer tr").nth(1)).toContainText(/b1\s+1\s+100%/);
    await page.getByRole("checkbox", { name: "Engine" }).check();
    await expect(page.locator('.engine[aria-busy="false"] .chances')).toHaveCount(3);
    await audit(page, "the engine and the explorer");
    await page.locator(".engine-lines li").first().locator("button").nth(1).tap();
    await atPly(page, 2);
    await expect(tree(page).locator("[aria-current]")).toHaveText("1.b2");
    await cell(page, "b2").tap();
    await atPly(page, 1);

    await play(page, "a2");
    await expect(page.locator(".chances").first()).toHaveText(/Win in 3/);
    await press(page, "Comment");
    await press(page, "?! Dubious move");
    await page.getByLabel("Comment on a2").fill("<b>No</b> better ] \\ żółć\nsecond line");
    await audit(page, "a comment");
    await press(page, "Arrows");
    await cell(page, "b2").tap();
    await cell(page, "b2").tap();
    await expect(drawn(page)).toHaveAttribute("data-path", "b2");
    await press(page, "Clear");
    await swipe(page, "a1", "c3");
    await expect(drawn(page)).toHaveAttribute("data-path", "a1 c3");

    await page.reload();
    await atPly(page, 2);
    await expect(drawn(page)).toHaveAttribute("data-path", "a1 c3");
    await expect(tree(page)).toContainText("<b>No</b> better");
    const text = await tree(page).innerText();

    await press(page, "Save to a study");
    await fillIn(page, { Name: "My loss" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("My loss");
    const record = await download(page);

    await page.goBack();
    await openFile(page, record);
    await expect(page).toHaveURL(/draft=/);
    await expect(tree(page)).toHaveText(text, { useInnerText: true });
    expect(await download(page)).toBe(record);
    await goToMove(page, "1…a2", 2);
    await expect(drawn(page)).toHaveAttribute("data-path", "a1 c3");
  });
});

test(
  "variations are played, promoted and deleted, and a logout takes them away",
  { tag: "@firefox" },
  async ({ page, tcpMember }) => {
    const players = [await tcpMember("Ola"), await tcpMember("Minh")];
    const id = await finishedGame(players, { game: "draughts", moves: "c3-d4 f6-g5" });
    const lines = tree(page).locator("p");
    await signIn(page, players[0]);
    await page.goto(`analysis?game=${id}`);
    await atPly(page, 2);
    await play(page, "g3 f4");
    await expect(lines).toHaveText([/1.c3-d4\s+f6-g5/, "2.g3-f4", "Minh won"]);
    await expect(lines.nth(1)).toHaveClass(/level-1/);

    await goToMove(page, "c3-d4", 1);
    await play(page, "b6 a5");
    await page.keyboard.press("ArrowUp");
    await expect(piece(page, "g5")).toBeVisible();
    await page.keyboard.press("ArrowDown");
    await expect(piece(page, "a5")).toBeVisible();
    await page.keyboard.press("m");
    await expect(lines).toHaveText([/1.c3-d4\s+b6-a5/, /1…f6-g5\s+2.g3-f4/]);

    await cell(page, "a3").hover();
    await page.mouse.down({ button: "right" });
    await cell(page, "b4").hover();
    await page.mouse.up({ button: "right" });
    await expect(drawn(page)).toHaveAttribute("data-path", "a3 b4");

    await goToMove(page, "f6-g5", 2);
    await press(page, "Delete");
    await press(dialog(page), "Delete");
    await expect(lines).toHaveText([/1.c3-d4\s+b6-a5/]);

    expect(await stored(page)).toContain("b6-a5");
    await openMenu(page, "Log out");
    await expect(page.locator(".game-cards")).toBeVisible();
    expect(await stored(page)).not.toContain("b6-a5");
  },
);

test("a file offers its games, and a bad one or a limit leaves the board as it was", async ({
  page,
}) => {
  const sgf = (name, moves) => `(;FF[4]GM[4]SZ[15]PB[${name}]PW[Ola]${moves})\n`;
  await page.goto("analysis");
  await play(page, "h8");
  await press(page, "Open a record");
  await fillIn(page, { "Or paste its text": sgf("Twice", ";B[hh];W[hh]") });
  await expect(dialog(page).getByRole("alert")).toContainText(/cannot be read.*line 1/s);
  await audit(page, "opening a record");
  await press(page, "Close");
  await expect(tree(page)).toHaveText("1.h8");

  // So long a comment goes in parts, both ways, and leaves no room for another.
  const long = Array(49_750).fill("żółw").join(" ");
  await openFile(page, sgf("Minh", ";B[aa]") + sgf("Aino", `;B[bb]C[${long}];W[cc]`));
  await dialog(page).getByRole("button", { name: "Aino – Ola" }).click();
  await goToMove(page, "c13", 2);
  expect(await download(page)).toContain(long);
  await press(page, "Comment");
  await page.getByLabel("Comment on c13").fill("x".repeat(3000));
  await expect(notices(page)).toContainText("at most 400 KB");
  expect(await stored(page)).not.toContain("xxx");

  await page.goBack();
  await expect(tree(page)).toHaveText("1.h8");
});

test("a position of each game is set up by clicking", async ({ page }) => {
  const analyse = async (move) => {
    await press(page, "Analyse this position");
    await expect(tree(page)).toBeVisible();
    await typeMoves(page, [move]);
    return download(page);
  };
  await page.goto("analysis?edit=caro");
  await expect(page.getByRole("grid")).toBeVisible();
  for (const name of ["h8", "h9"]) await cell(page, name).click();
  await expect(page.locator(".workbench .caution")).toContainText("not valid");
  await expect(button(page, "Analyse this position")).toBeDisabled();
  await audit(page, "the editor");
  await page.getByRole("radio", { name: "Noughts" }).first().check();
  await cell(page, "a1").click();
  expect(await analyse("b1")).toMatch(/AB(\[h[gh]\]){2}.*AW\[ao\].*W\[bo\]/s);

  await page.goBack();
  await expect(piece(page, "a1")).toBeVisible();
  await page.getByRole("combobox", { name: "Game" }).selectOption("draughts");
  await expect(piece(page, "c3")).toBeVisible();
  await press(page, "Clear");
  await page.getByLabel("White, king").check();
  await cell(page, "a1").click();
  await page.getByRole("radio", { name: "Black", exact: true }).first().check();
  await cell(page, "b8").click();
  expect(await analyse("a1-g7")).toContain("W:WKa1:Bb8");

  await page.goto("analysis?edit=halma:board=8");
  await expect(piece(page, "a1")).toBeVisible();
  for (const name of ["a1", "d4"]) await cell(page, name).click();
  expect(await analyse("d4-e5")).toContain("d4-e5");

  await page.goto("analysis?edit=soccer");
  for (const point of ["d8", "e8"]) await play(page, point);
  expect(await analyse("0")).toContain("e8 x 0/2");
});

test("the engine stops when the board is left, and refuses a game in play", async ({
  page,
  tcpPlayer,
}) => {
  const players = [await tcpPlayer("Ola"), await tcpPlayer("Minh")];
  const code = await leftGame(players, { game: "halma", clock: days(3) });
  await players[0].ask("join", { code }, "room");
  await players[0].ask("move", { code, ply: 0, move: "a2-a3" }, "moved");
  const { sent } = overhear(page);
  await signIn(page, players[1]);
  await page.goto("analysis");
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await page.getByRole("combobox", { name: "Lines" }).selectOption("5");
  await expect(page.locator(".chances")).toHaveCount(5);
  await page.getByRole("link", { name: "Leaderboard" }).click();
  const requests = () => sent.map(({ type }) => type).filter((type) => type.includes("analys"));
  await expect.poll(() => requests().at(-1)).toBe("stop_analysis");

  await page.goBack();
  await press(page, "New board");
  await page.getByRole("combobox", { name: "Game" }).selectOption("halma");
  await press(page, "Start");
  await expect(page.locator(".board.halma")).toBeVisible();
  await typeMoves(page, ["a2-a3"]);
  await expect(page.locator(".engine .caution")).toContainText("an unfinished game");
});

test("the engine shows the exact result of a draughts ending", async ({ page }) => {
  await page.goto("analysis");
  await openFile(page, '[GameType "25"]\n[FEN "W:WKh2,b4,c3:BKg1"]\n*');
  await expect(page.locator(".board.draughts")).toBeVisible();
  await page.getByRole("checkbox", { name: "Engine" }).check();
  await expect(page.locator(".chances")).toHaveText(["Win in 26", "Draw", "Draw"]);
});
