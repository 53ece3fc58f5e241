// Web Push, from the server's encrypted message to the service worker's notification.

import { openMenu, register } from "./support/club.js";
import { days, expect, test as base } from "./support/fixtures.js";
import { acceptInvite, atPly, button, press } from "./support/player.js";
import { proxyTo } from "./support/proxy.js";
import { PushService } from "./support/push-service.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  pushService: async ({}, use) => {
    const service = new PushService();
    await service.start();
    await use(service);
  },
  flags: ({ pushService }, use) => use(["--push-host", pushService.host]),
});

test.beforeEach(({ context, pushService }) => pushService.serve(context));

/** Turns pushes on in the settings, and gives the service worker once the server has agreed. */
async function turnOn(page, socket) {
  const started = page.context().waitForEvent("serviceworker");
  const agreed = socket.waitForEvent("framereceived", ({ payload }) =>
    payload.includes('"type":"push"'),
  );
  await press(page, "Settings");
  await page.getByLabel("Notify me on this device").click();
  await agreed;
  return started;
}

const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("a closed page's turn is pushed and shown in its language, under a prefix", async ({
  page,
  context,
  server,
  pushService,
  tcpPlayer,
}) => {
  const root = await proxyTo(server.http);
  const minh = await tcpPlayer("Minh");
  const code = await minh.create({ game: "caro:size=3", seat: 0, clock: days(3) });
  const socket = page.waitForEvent("websocket");
  await acceptInvite(page, `${root}r/${code}`, "Ola");
  const worker = await turnOn(page, await socket);
  await page.getByLabel("Suomi").check();
  await expect(page.locator("html")).toHaveAttribute("lang", "fi");

  const devTools = await context.newCDPSession(page);
  const { manifest } = await devTools.send("Page.getAppManifest");
  expect(manifest).toMatchObject({ startUrl: root, scope: root, display: "kStandalone" });
  const registered = new Promise((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first);
    }),
  );
  await devTools.send("ServiceWorker.enable");
  const { registrationId, scopeURL } = await registered;
  expect(scopeURL).toBe(root);

  await page.goto("about:blank");
  await minh.next("presence", ({ online }) => !online);
  await minh.reply(code, 0, "b2");
  const data = await pushService.next();
  await worker.evaluate(() => {
    self.registration.showNotification = (title, options) => (self.shown = { title, ...options });
    self.clients.openWindow = (url) => (self.opened = url);
  });
  const { origin } = new URL(root);
  await devTools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({ title: "Minh odottaa siirtoasi", body: "Ristinolla", tag: code });

  await worker.evaluate(() => {
    const notification = { data: self.shown.data, close() {} };
    const fields = { notification, waitUntil() {} };
    self.dispatchEvent(Object.assign(new Event("notificationclick"), fields));
  });
  await expect.poll(() => worker.evaluate(() => self.opened)).toBe(`${root}r/${code}`);
});

test("a hidden page's game is pushed too, until a logout", async ({
  page,
  pushService,
  tcpPlayer,
}) => {
  const minh = await tcpPlayer("Minh");
  const code = await minh.create({ game: "caro:size=3", seat: 0, clock: days(3) });
  await register(page, "Ola");
  const socket = page.waitForEvent("websocket");
  await page.goto(`r/${code}`);
  await press(page, "Take the seat");
  await atPly(page, 0);
  await turnOn(page, await socket);
  await press(page, "Close");

  await setHidden(page, true);
  await minh.next("presence", ({ online }) => !online);
  await minh.reply(code, 0, "b2");
  await expect(page).toHaveTitle(/^\(1\) /);
  expect(JSON.parse(await pushService.next())).toMatchObject({ kind: "turn", code });
  await setHidden(page, false);
  await atPly(page, 1);

  await openMenu(page, "Log out");
  await expect(button(page, "Log in")).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.isUnsubscribed)).toBe(true);
});

test("pushes turned off in another tab are off in the one that turned them on", async ({
  page,
  context,
}) => {
  const socket = page.waitForEvent("websocket");
  await page.goto("./");
  await turnOn(page, await socket);
  const second = await context.newPage();
  await second.goto("./");
  await press(second, "Settings");
  await second.getByLabel("Notify me on this device").uncheck();
  await expect(page.getByLabel("Notify me on this device")).not.toBeChecked();
});
