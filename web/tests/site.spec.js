// How the client is served, and its languages.

import { readFile, readdir } from "node:fs/promises";
import { Linter } from "eslint";
import { PHONE, expect, test } from "./support/fixtures.js";
import { atPly, pair, play, press, resign } from "./support/player.js";
import { proxyTo } from "./support/proxy.js";

test("it works behind a proxy, under a path prefix", async ({ page, friend, server }) => {
  const root = await proxyTo(server.http);
  const strays = [];
  for (const each of [page, friend]) {
    each.on("request", (asked) => asked.url().startsWith(root) || strays.push(asked.url()));
  }
  await page.goto(root);
  const link = await pair(page, friend, "Caro", "Crosses");
  expect(link).toMatch(new RegExp(`^${root}r/\\w{6}$`));
  await play(page, "h8");
  await friend.reload();
  await atPly(friend, 1);
  await play(friend, "h9");
  await resign(page);
  await press(page, "Review");
  await expect(page.getByRole("slider")).toBeVisible();
  await page.getByRole("link", { name: "Past games" }).click();
  await page.reload();
  await page.locator(".history a").click();
  await page.reload();
  await atPly(page, 2);
  expect(strays).toEqual([]);
});

test.describe("in a Vietnamese browser", () => {
  test.use({ locale: "vi-VN", extraHTTPHeaders: {} });

  // Vietnamese has the longest catalogue, and needs a second font file.
  test("the first load is under 150 KB, and the second is cached", async ({ page }) => {
    const bytesLoaded = async () => {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vào làm một ván nhé");
      return page.evaluate(async () => {
        await document.fonts.ready;
        return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
      });
    };
    await page.goto("./");
    const first = await bytesLoaded();
    console.log(`first load: ${first} bytes`);
    expect(first).toBeGreaterThan(50_000);
    expect(first).toBeLessThan(150_000);
    await page.goto("./");
    expect(await bytesLoaded()).toBeLessThan(5000);
  });

  test("the rules load on demand", async ({ page }) => {
    await page.goto("./");
    await page.locator(".game-card").first().click();
    await expect(page.locator(".rules")).toContainText("Hàng dài hơn cũng thắng.");
  });

  test("the club's screens load on demand, and follow a change of language", async ({ page }) => {
    const clubFiles = [];
    page.on("request", (asked) => /\/club[/.](?!js)/.test(asked.url()) && clubFiles.push(asked));
    await page.goto("./");
    await expect(page.locator(".people li")).toBeVisible();
    expect(clubFiles).toEqual([]);
    await page.getByRole("link", { name: "Bảng xếp hạng" }).click();
    await expect(page.locator(".pitch")).toContainText("Chưa");
    await press(page, "Cài đặt");
    await page.getByLabel("English").check();
    await expect(page.locator(".pitch")).toContainText("Nobody has a rating");
  });
});

function tokensOf(script) {
  const linter = new Linter();
  expect(linter.verify(script, {})).toEqual([]);
  const { tokens } = linter.getSourceCode().ast;
  // A template of several lines is markup, where indentation means nothing.
  return tokens.map(({ value, loc }) => `${loc.start.line} ${value.replace(/\n +/g, "\n")}`).join();
}

test("a script is served without its comments, and otherwise as written", async ({ page }) => {
  await page.goto("./");
  const main = await page.locator("script[type=module]").evaluate((script) => script.src);
  const served = async (file) => (await fetch(new URL(file, main))).text();
  expect(await served("main.js")).not.toMatch(/^\/[/*]/m);
  const folder = new URL("../static/js/", import.meta.url);
  for (const file of await readdir(folder, { recursive: true })) {
    if (!file.endsWith(".js")) continue;
    const source = await readFile(new URL(file, folder), "utf8");
    expect(tokensOf(await served(file)), file).toEqual(tokensOf(source));
  }
});

test("a player's address with a stray percent sign gets a page", async ({ page }) => {
  for (const name of ["100%", "Nguy%E1%BB%85n%2"]) {
    await page.goto(`u/${name}`);
    await expect(page.locator(".error-card")).toBeVisible();
  }
});

test("the site's name fits a phone's header", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("./");
  await expect(page.locator(".game-card").first()).toBeVisible();
  const hiddenPx = async (name) => {
    await document.fonts.ready;
    return name.scrollWidth - name.clientWidth;
  };
  expect(await page.locator(".brand span").evaluate(hiddenPx)).toBe(0);
});

test("language, theme and sound are remembered", async ({ page }) => {
  await page.goto("./");
  await press(page, "Turn sound off");
  await press(page, "Settings");
  await page.getByLabel("Dark").check();
  await page.getByLabel("Suomi").check();
  await expect(page.getByRole("dialog")).toContainText("Asetukset");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "fi");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("button", { name: "Ota äänet käyttöön" })).toBeVisible();
});

test("a language that loads late does not replace one chosen after it", async ({ page }) => {
  await page.goto("./");
  await press(page, "Settings");
  const held = new Promise((resolve) => page.route("**/lang/pl.js", resolve));
  await page.getByLabel("Polski").check();
  const polish = await held;
  await page.getByLabel("Suomi").check();
  await expect(page.locator("html")).toHaveAttribute("lang", "fi");
  await polish.continue();
  await page.evaluate(async (url) => {
    await Promise.all([import(url), import(new URL("club/pl.js", url))]);
    await new Promise(requestAnimationFrame);
  }, polish.request().url());
  await expect(page.locator("html")).toHaveAttribute("lang", "fi");
});

/** Every game's English, and the texts of each choice of its options as the page has them. */
const gameStrings = (page) =>
  page.evaluate(async () => {
    const main = document.querySelector("script[type=module]").src;
    const { FAMILIES, gameOf, specOf } = await import(new URL("games/index.js", main));
    await (await import(new URL("core/i18n.js", main))).loadLanguage("rules");
    const texts = FAMILIES.flatMap((family) =>
      family.options({}).flatMap(({ key, choices, label }) =>
        choices.flatMap((choice) => {
          const game = gameOf(specOf(family, { [key]: choice }));
          return [label(choice), game.sideName(0), game.sideName(1), ...game.rules()];
        }),
      ),
    );
    return {
      english: Object.fromEntries(FAMILIES.map(({ name, strings }) => [name, strings])),
      texts,
    };
  });

test("every option has its texts, and every translation its English", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  const games = await gameStrings(page);
  expect(games.texts.filter((text) => !text || text.includes("undefined"))).toEqual([]);

  const catalogues = new URL("../../languages/catalogues/", import.meta.url);
  const read = async (file) => JSON.parse(await readFile(new URL(`${file}.json`, catalogues)));
  const load = async (language) => ({
    ...(await read(language)),
    ...(await read(`club/${language}`)),
    ...(await read(`tournaments/${language}`)),
    ...(await read(`contest/${language}`)),
    ...(await read(`training/${language}`)),
    ...(await read(`rules/${language}`)),
  });
  const placeholders = (text) => text && (text.match(/\{\w+\}/g) ?? []).sort();
  const english = Object.assign({}, ...Object.values(games.english), await load("en"));
  // A new game may wait for its translations, but these must keep theirs.
  const translated = ["caro", "draughts", "soccer", "halma"];
  const required = translated.flatMap((name) => Object.keys(games.english[name]));
  for (const language of ["vi", "pl", "fi"]) {
    const catalogue = await load(language);
    expect(required.filter((key) => !(key in catalogue))).toEqual([]);
    const entries = Object.entries(catalogue);
    expect(entries.map(([key, text]) => [key, placeholders(text)])).toEqual(
      entries.map(([key]) => [key, placeholders(english[key])]),
    );
  }
  const schema = await readFile(new URL("../../docs/protocol.schema.json", import.meta.url));
  const keys = JSON.parse(schema).$defs.ErrorCode.oneOf.map((code) => `error.${code.const}`);
  expect(Object.keys(english)).toEqual(expect.arrayContaining(keys));
});

test("what the server says is translated as the terminal does it", async ({ page }) => {
  const file = new URL("../../languages/tests/finnish-messages.json", import.meta.url);
  const samples = JSON.parse(await readFile(file));
  await page.goto("./");
  await press(page, "Settings");
  await page.getByLabel("Suomi").check();
  await expect(page.locator("html")).toHaveAttribute("lang", "fi");
  const translated = () =>
    page.evaluate(async (texts) => {
      const main = document.querySelector("script[type=module]").src;
      const { serverMessage } = await import(new URL("core/messages.js", main));
      return texts.map(serverMessage).map((text) => (typeof text === "string" ? text : null));
    }, Object.keys(samples));
  await expect.poll(translated).toEqual(Object.values(samples));
});

test.describe("in Polish", () => {
  test.use({ locale: "pl-PL" });

  test("a classic bot says what it does, and a refused move says why", async ({ page }) => {
    await page.goto("./");
    await page.locator(".game-card").first().click();
    await page.getByLabel("Bot", { exact: true }).check();
    await page.locator("summary", { hasText: "Klasyczne boty" }).click();
    await page.getByLabel("classic-1").check();
    await expect(page.getByText("Liczy ciągi kamieni, ruch naprzód")).toBeVisible();
    await page.getByLabel("Jeden ekran").check();
    await page.locator(".form-footer button").click();
    await page.getByLabel("Wpisz ruch").fill("z99");
    await page.keyboard.press("Enter");
    await expect(page.getByText("z99 jest poza planszą, która kończy się na o15")).toBeVisible();
  });
});

test("a game's word that a language lacks is in English", async ({ page }) => {
  await page.route("**/lang/fi.js", async (route) => {
    const body = (await (await route.fetch()).text()).replace(/"game\.halma\.about".*/, "");
    await route.fulfill({ body, contentType: "text/javascript" });
  });
  await page.goto("./");
  await press(page, "Settings");
  await page.getByLabel("Polski").check();
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  await page.getByLabel("Suomi").check();
  await expect(page.locator(".game-card")).toContainText(["Viiden suora", "Race across the board"]);
});
