// The ways to enter a move, and how moves are shown.

import { PHONE, expect, test } from "./support/fixtures.js";
import { acceptInvite, atPly, button, cell, piece, play, press, setUp } from "./support/player.js";

const ALONE = "Same device";

test(
  "a piece is dragged, and goes back from a wrong square",
  { tag: "@firefox" },
  async ({ page }) => {
    await setUp(page, "Draughts", ALONE);
    await atPly(page, 0);
    const home = await piece(page, "c3").getAttribute("transform");
    await cell(page, "c3").dragTo(cell(page, "c5"));
    await expect(piece(page, "c3")).toHaveAttribute("transform", home);
    await cell(page, "c3").dragTo(cell(page, "d4"));
    await expect(piece(page, "d4")).toBeVisible();
    await expect(page.locator(".board .last-move")).toHaveCount(2);
  },
);

test("the keyboard plays, types and steps back", async ({ page }) => {
  await setUp(page, "Caro", ALONE);
  await page.getByRole("grid").focus();
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(cell(page, "i9")).toHaveAccessibleName("i9, Crosses");

  await page.getByLabel("Type a move").fill("i9");
  await page.keyboard.press("Enter");
  await expect(page.getByText("That move is not allowed.")).toBeVisible();
  await expect(page.getByLabel("Type a move")).toHaveValue("i9");
  await page.getByLabel("Type a move").fill("A1");
  await page.keyboard.press("Enter");
  await expect(cell(page, "a1")).toHaveAccessibleName("a1, Noughts");

  // After a reload the earlier positions have to come from the server.
  await page.reload();
  await atPly(page, 2);
  await page.keyboard.press("ArrowLeft");
  await atPly(page, 1);
  await expect(piece(page, "a1")).toHaveCount(0);
  await expect(page.locator(".cell.open")).toHaveCount(0);
  await press(page, "To the latest move");
  await play(page, "b2");
});

test("soccer's keys point the same way on a turned pitch", async ({ page }) => {
  await setUp(page, "Paper soccer", ALONE);
  await atPly(page, 0);
  await page.keyboard.press("e");
  await expect(piece(page, "e8")).toBeVisible();
  await press(page, "Turn the board");
  await page.keyboard.press("Numpad8");
  await expect(piece(page, "e7")).toBeVisible();
});

test("a move makes a sound, until sound is turned off", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
  });
  const tones = () => page.evaluate(() => window.tones);
  await setUp(page, "Caro", ALONE);
  await atPly(page, 0);
  const before = await tones();
  await play(page, "h8");
  await press(page, "Turn sound off");
  await play(page, "h9");
  expect(await tones()).toBe(before + 1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on a large board aims, and a second one plays", async ({ page }) => {
    await setUp(page, "Caro", ALONE);
    await cell(page, "g7").tap();
    await expect(button(page, "Play g7")).toBeVisible();
    await cell(page, "h8").tap();
    await cell(page, "h8").tap();
    await cell(page, "j9").and(page.locator(".open")).tap();
    await button(page, "Play j9").tap();
    await expect(page.locator(".move-list button")).toHaveText(["h8", "j9"]);
  });

  test("what is unfolded at the foot of the set-up comes into sight", async ({ page }) => {
    await page.goto("./");
    await page.locator(".game-card", { hasText: "Caro" }).tap();
    await page.getByText("Rules", { exact: true }).tap();
    const bottomOf = async (selector) => {
      const { y, height } = await page.locator(selector).boundingBox();
      return y + height;
    };
    await expect
      .poll(() => bottomOf(".rules"))
      .toBeLessThan((await page.locator(".form-footer").boundingBox()).y);
  });

  test("large cells take single taps, or a finger's drag", async ({ page, context }) => {
    await setUp(page, "Draughts", ALONE);
    await cell(page, "c3").tap();
    await cell(page, "d4").tap();
    await atPly(page, 1);

    const screen = await context.newCDPSession(page);
    for (const [type, name] of [
      ["touchStart", "b6"],
      ["touchMove", "b6"],
      ["touchMove", "a5"],
    ]) {
      const { x, y, width } = await cell(page, name).boundingBox();
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + width / 2, y: y + width / 2 }],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(piece(page, "a5")).toBeVisible();
  });
});

test("a capture is animated, unless motion is to be reduced", async ({ page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (...given) {
      window.animated.push(this.getAttribute("class"));
      return animate.apply(this, given);
    };
  });
  await setUp(page, "Draughts", ALONE, { position: "W:Wa1,c3:Bd4,f6,b8" });
  await play(page, "c3 e5");
  expect(await page.evaluate(() => window.animated)).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await press(page, "Undo");
  await atPly(page, 0);
  await play(page, "c3 e5");
  expect(await page.evaluate(() => window.animated)).toEqual(["taken", "taken", "fresh"]);
});

test("bounces that arrive together are shown one by one", async ({ page, tcpPlayer }) => {
  const ola = await tcpPlayer("Ola");
  const code = await ola.create({ game: "soccer", seat: 0, position: "d8 x 2/7" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await acceptInvite(page, `r/${code}`, "Minh");
  for (const [ply, move] of ["4", "6"].entries()) ola.send("move", { code, ply, move });
  await expect(page.locator(".move-list button")).toHaveText(["↑→"]);
  await atPly(page, 1);
  await page.clock.resume();
  await atPly(page, 2);
});
