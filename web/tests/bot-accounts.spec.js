// Making a bot account, and finding it on the ladder.

import AxeBuilder from "@axe-core/playwright";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { fillIn, openMenu, register } from "./support/club.js";
import { PHONE, expect, test } from "./support/fixtures.js";
import { dialog, press } from "./support/player.js";
import { BINARY } from "./support/server.js";

test.use({ ...PHONE, timeouts: "ladder=0.02,first-moves=600" });

test("a bot goes from its token to a rating, and is revoked and deleted", async ({
  page,
  server,
}) => {
  const isAccessible = async () =>
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await register(page, "Ola");
  await openMenu(page, "Your bots");
  await fillIn(page, { "A new bot's name": "a b" });
  await expect(dialog(page)).toContainText("a bot's name has only");
  await fillIn(page, { "A new bot's name": "keen" });
  const token = await page.locator(".bot-token").first().innerText();
  await isAccessible();
  const flags = `bot --server ${server.url} --game caro:size=3 --ladder --games 2 random`;
  const env = { ...process.env, GRIDHALL_BOT_TOKEN: token };
  const play = () => promisify(execFile)(BINARY, flags.split(" "), { env, timeout: 120_000 });
  await play();

  await press(page, "Done");
  await dialog(page).getByRole("link", { name: "keen@Ola" }).click();
  await expect(page.locator(".history li")).toHaveCount(2);
  await page.reload();
  await page.locator(".ratings a").click();
  await expect(page.locator(".leaders .level")).toHaveCount(12);
  await expect(page.locator(".leaders tbody tr:not(.level)")).toContainText(/1\s+keen@Ola/);
  await isAccessible();
  await page.getByLabel("People").click();
  await expect(page.locator(".pitch")).toContainText("Nobody has a rating");
  await page.goto("u/ola");
  await page.getByRole("link", { name: "keen@Ola" }).click();
  await expect(page.getByText("Run by Ola")).toBeVisible();
  await press(page, "Challenge");
  await expect(dialog(page).getByLabel("Rated")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await openMenu(page, "Your bots");
  await press(page, "Revoke");
  await expect(dialog(page)).toContainText("stops working");
  await press(page, "Revoke");
  await expect(dialog(page).getByRole("button", { name: "Revoke" })).toBeDisabled();
  await isAccessible();
  await expect(play()).rejects.toThrow("does not know the token");
  await press(page, "Delete");
  await expect(dialog(page)).toContainText("for good");
  await press(page, "Delete");
  await expect(dialog(page).getByLabel("A new bot's name")).toBeVisible();
  await expect(page.locator(".own-bots")).toHaveCount(0);
});

test("a token is copied without the clipboard of a secure page", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await register(page, "Ola");
  await openMenu(page, "Your bots");
  await fillIn(page, { "A new bot's name": "keen" });
  const token = await page.locator(".bot-token").first().innerText();
  await press(page, "Copy");
  await expect(page.getByText("Copied.")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByLabel("Write a message").press("Control+v");
  await expect(page.getByLabel("Write a message")).toHaveValue(token);
});
