// The main flows with no pointer: every control is reached by Tab.

import { BLUNDER, PASSWORD, finishedGame, ownName } from "./support/club.js";
import { expect, test } from "./support/fixtures.js";
import { atPly, button, dialog, status } from "./support/player.js";
import { organise, progress } from "./support/tournament.js";
import { link, tree } from "./support/training.js";

/** Tabs forwards or backwards to the element, which must then show that it has the focus. */
async function tabTo(page, target) {
  await expect(target).toBeAttached();
  const nextKey = (element) => {
    if (element === document.activeElement) return null;
    const place = document.activeElement.compareDocumentPosition(element);
    return place & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
  };
  for (let presses = 0; presses < 60; presses++) {
    const key = await target.evaluate(nextKey);
    if (!key) break;
    await page.keyboard.press(key);
  }
  await expect(target.and(page.locator(":focus-visible"))).toBeFocused();
}

async function choose(page, target, key = "Enter") {
  await tabTo(page, target);
  await page.keyboard.press(key);
}

async function write(page, label, text) {
  await tabTo(page, page.getByLabel(label, { exact: true }));
  await page.keyboard.type(text);
}

test("a newcomer plays a bot by keyboard", { tag: "@firefox" }, async ({ page }) => {
  await page.goto("./");
  await choose(page, page.locator(".game-card", { hasText: "Caro" }));
  const opponent = dialog(page).getByRole("radio", { checked: true }).first();
  await tabTo(page, opponent);
  while (!(await page.getByLabel("A bot", { exact: true }).isChecked())) {
    await page.keyboard.press("ArrowRight");
  }
  await choose(page, page.locator(".form-footer button"));
  await expect(status(page)).toContainText("Your turn");
  await tabTo(page, page.getByRole("grid"));
  for (const key of [...Array(7).fill("ArrowLeft"), "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".move-list")).toContainText(/a\d/);
  await choose(page, button(page, "Rules"));
  await page.keyboard.press("Escape");
  await expect(button(page, "Rules")).toBeFocused();
});

test("a member reviews a game and enters a tournament by keyboard", async ({ page, tcpMember }) => {
  const [ola, minh] = [await tcpMember("Ola"), await tcpMember("Minh")];
  await finishedGame([ola, minh], BLUNDER);
  await organise(ola, { system: "swiss", rounds: 2, public: true });
  await page.goto("./");
  await choose(page, page.locator("button.me"));
  await choose(page, button(dialog(page), "Log in"));
  await write(page, "Username", "Minh");
  await write(page, "Password", `${PASSWORD}\n`);
  await expect(ownName(page)).toHaveText("Minh");

  await choose(page, link(page, "Past games"));
  await choose(page, page.locator(".history a"));
  await choose(page, button(page, "Review this game"));
  await choose(page, button(page, "Next mistake"));
  await atPly(page, 1);
  await choose(page, link(page, "Analysis board"));
  await write(page, "Type a move", "a2\n");
  await choose(page, button(page, "Comment"));
  await write(page, "Comment on a2", "No better\t");
  await expect(tree(page)).toContainText("No better");

  await choose(page, page.getByRole("link", { name: "Gridhall" }));
  await choose(page, page.locator(".home").getByRole("link", { name: "Tournaments" }));
  await choose(page, page.getByRole("link", { name: "Club night" }));
  await choose(page, button(page, "Enter the tournament"));
  await expect(progress(page)).toContainText("You are in");
});
