// What a browser stored under a release opens in every later one, so the fixtures are never edited.

import { readFile } from "node:fs/promises";
import { ownName, register } from "./support/club.js";
import { expect, test } from "./support/fixtures.js";
import { atPly, button, dialog, goHome, press, setUp } from "./support/player.js";

/** The fixture, with what only a running server can give filled in. */
async function fixture(release, values = {}) {
  const text = await readFile(new URL(`stored-${release}.json`, import.meta.url), "utf8");
  return JSON.parse(text.replace(/\{(\w+)\}/g, (_, name) => values[name]));
}

const store = (page, area, entries) =>
  page.addInitScript(
    ([name, all]) => {
      for (const [key, value] of Object.entries(all)) window[name][key] ??= JSON.stringify(value);
    },
    [area, entries],
  );

test("a browser from 1.0 keeps its account, settings and set-up", async ({ page, tcpMember }) => {
  await store(page, "localStorage", (await fixture("1.0", await tcpMember("Ola"))).localStorage);
  await page.goto("./");
  await expect(page.locator(".people li:has(.account-badge)")).toHaveText(["Ola"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(button(page, "Włącz dźwięk")).toBeVisible();
  await press(page, "Ustawienia");
  await page.getByLabel("English").check();
  await press(page, "Close");

  for (const [game, options] of Object.entries({
    Caro: ["9", "5", "exact"],
    Draughts: ["russian"],
    "Paper soccer": ["8x10", "loss"],
    Halma: ["diamond"],
  })) {
    await page.locator(".game-card", { hasText: game }).click();
    for (const [index, value] of options.entries()) {
      await expect(page.getByRole("combobox").nth(index)).toHaveValue(value);
    }
    await press(page, "Close");
  }
  await page.locator(".game-card", { hasText: "Caro" }).click();
  const chosen = dialog(page).locator("label:has(input:checked)");
  await expect(chosen).toHaveText(["A bot", "Hard", "5+3", "Noughts"]);
  await page.getByLabel("A friend").check();
  await expect(chosen).toContainText(["Rated", "List in the lobby"]);
});

test("a tab from 1.0 keeps its second player and its room", async ({ page, tcpPlayer }) => {
  const code = await (await tcpPlayer("Minh")).create({ game: "caro", hotseat: true });
  await store(page, "sessionStorage", (await fixture("1.0", { code })).sessionStorage);
  await page.goto(`r/${code}`);
  await expect(page.getByText("You are watching")).toBeVisible();
  await expect(ownName(page)).toHaveText("Aino");
});

test("a browser from 2.0 keeps its analyses and its set-up", async ({ page, tcpPlayer }) => {
  await store(page, "localStorage", (await fixture("2.0", await tcpPlayer("Aino"))).localStorage);
  await page.goto("analysis?draft=v091dkhi");
  await expect(page.locator(".tree")).toContainText(/h8.*i9.*!\?.*Żółć <b>/s);
  await expect(button(page, "Explorer")).toHaveAttribute("aria-pressed", "true");
  await expect(ownName(page)).toHaveText("Aino");
  await goHome(page);
  await page.locator(".game-card", { hasText: "Caro" }).click();
  await expect(page.getByRole("combobox", { name: "Opening" })).toHaveValue("swap2");
  await expect(page.getByLabel("3 days")).toBeChecked();
  await page.getByLabel("A bot", { exact: true }).check();
  await expect(page.getByLabel("Match me")).toBeChecked();
});

test("a first game stores nothing that the fixture lacks", async ({ page }) => {
  await register(page, "Ola");
  await press(page, "Turn sound off");
  await setUp(page, "Caro", "Same device");
  await atPly(page, 0);
  for (const [area, known] of Object.entries(await fixture("1.0"))) {
    const stored = await page.evaluate((name) => Object.entries(window[name]), area);
    expect(stored).not.toEqual([]);
    for (const [key, text] of stored) {
      expect(Object.keys(known[key] ?? {}), key).toEqual(
        expect.arrayContaining(Object.keys(JSON.parse(text))),
      );
    }
  }
});

test("a setting changed in one tab survives another changed in a second", async ({ page }) => {
  const second = await page.context().newPage();
  for (const tab of [page, second]) {
    await tab.goto("analysis");
    await atPly(tab, 0);
  }
  await press(page, "Turn sound off");
  await press(page, "Explorer");
  await second.waitForFunction(() => localStorage["gridhall:/:training"]);
  await second.locator(".engine-head input").check();
  await press(second, "Settings");
  await second.getByLabel("Dark").check();
  await second.reload();
  await expect(button(second, "Turn sound on")).toBeVisible();
  await expect(button(second, "Explorer")).toHaveAttribute("aria-pressed", "true");
});

test("a setting that full storage refuses still holds in its tab", async ({ page }) => {
  await page.goto("./");
  await press(page, "Turn sound off");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await press(page, "Turn sound on");
  await press(page, "Settings");
  await page.getByLabel("Dark").check();
  await press(page, "Close");
  await expect(button(page, "Turn sound off")).toBeVisible();
});
