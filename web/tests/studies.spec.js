// Studies: a lesson between two browsers, and the owner's chapters.

import { audit } from "./support/audit.js";
import { fillIn, signIn } from "./support/club.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import { atPly, button, dialog, piece, play, press, say } from "./support/player.js";
import { download, goToMove, overhear, tree } from "./support/training.js";
import { holdBack, tap } from "./support/wire.js";

async function newStudy(page, owner) {
  await signIn(page, owner);
  await page.goto("studies");
  await expect(page.locator("button.me .account-badge")).toBeVisible();
  await press(page, "New study");
  await page.getByRole("combobox", { name: "Game" }).selectOption("draughts");
  await fillIn(page, { Name: "<i>Openings</i>" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Openings</i>");
}

test("a lesson goes on through a crash of the server", async ({
  page,
  visitor,
  server,
  tcpMember,
  tcpPlayer,
}) => {
  const pupil = await visitor(PHONE);
  const { sent } = overhear(pupil);
  await signIn(pupil, await tcpPlayer("Minh"));
  await newStudy(page, await tcpMember("Ola"));
  await pupil.goto(page.url());
  await expect(pupil.locator(".error-card")).toContainText("not shared");
  await page.getByLabel("Anyone with the link can follow").click();
  await expect(button(page, "Copy link")).toBeVisible();
  await pupil.reload();
  await play(page, "c3 d4");
  await expect(piece(pupil, "d4")).toBeVisible();

  await play(pupil, "b6 a5");
  await play(page, "f6 g5");
  await expect(tree(pupil)).toContainText("f6-g5");
  await expect(piece(pupil, "a5")).toBeVisible();
  await press(pupil, "Follow again");
  await expect(piece(pupil, "g5")).toBeVisible();
  await expect(tree(pupil)).not.toContainText("b6-a5");

  await say(page, "Your move");
  await press(page, "Hand the move: Minh");
  await expect(pupil.locator(".lesson")).toContainText("You have the move");
  await audit(page, "a study");
  await press(page, "Comment");

  await server.kill();
  await page.keyboard.type("Written in the dark");
  await expect(page.locator(".lesson")).toContainText("will be saved");
  await server.start();
  await expect(tree(pupil)).toContainText("Written in the dark");
  await expect(pupil.locator(".current-comment")).toBeInViewport();
  await play(pupil, "g3 f4");
  await expect(piece(page, "f4")).toBeVisible();
  await press(page, "Take it back");
  await expect(pupil.locator(".lesson")).toContainText("You follow");

  await expect(pupil.getByRole("log")).toContainText("Your move");
  await pupil.getByRole("log").getByRole("button").click();
  await dialog(pupil).getByRole("button", { name: "Report" }).click();
  await dialog(pupil).locator("form .primary").click();
  await expect(dialog(pupil)).toBeHidden();
  expect(page.url()).toContain(sent.find(({ type }) => type === "report").study_id);

  await page.getByLabel("Anyone with the link can follow").click();
  await expect(pupil.locator(".error-card")).toContainText("no longer shared");
});

test("edits show at once and never go back, and chapters are added, exported and deleted", async ({
  page,
  tcpMember,
}) => {
  const wire = await tap(page);
  await newStudy(page, await tcpMember("Ola"));
  await play(page, "c3 d4");
  await play(page, "f6 g5");
  await press(page, "Comment");

  // The page hears of the first change only once it has made the second.
  const release = holdBack(wire);
  await press(page, "! Good move");
  await goToMove(page, "c3-d4", 1);
  await page.evaluate(() => {
    const board = document.querySelector(".board");
    window.plies = [];
    new MutationObserver(() => window.plies.push(board.dataset.ply)).observe(board, {
      attributeFilter: ["data-ply"],
    });
  });
  release();
  await page.getByLabel("Comment on c3-d4").fill("The centre");
  await press(page, "Rename the chapter");
  await fillIn(page, { Name: "First" });
  await expect(page.locator(".chapters li")).toHaveText([/First/]);
  expect(await page.evaluate(() => window.plies)).toEqual([]);

  await press(page, "New chapter");
  await page.getByRole("combobox", { name: "Game" }).selectOption("soccer");
  await press(page, "Add");
  await expect(page.locator(".board.soccer")).toBeVisible();
  await play(page, "d8");
  expect(await download(page, "Export all chapters")).toMatch(
    /First.*The centre.*f6-g5!.*Chapter 2/s,
  );

  await page.getByRole("button", { name: "First" }).click();
  await expect(tree(page)).toContainText("The centre");
  await atPly(page, 0);
  await press(page, "Delete the chapter");
  await press(dialog(page), "Delete");
  await expect(page.locator(".chapters li")).toHaveText([/Chapter 2/]);
  await press(page, "Delete the study");
  await press(dialog(page), "Delete");
  await expect(page.locator(".pitch")).toContainText("no studies yet");
});
