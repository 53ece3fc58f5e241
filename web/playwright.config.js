import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

/** The first of these programs that is installed. */
const find = (...names) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Far more than any test needs, so that a loaded machine fails none.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 760 },
    reducedMotion: "reduce",
    // Each test has a new server, and a debug build is slow to compress.
    extraHTTPHeaders: { "accept-encoding": "identity" },
  },
  projects: [
    {
      name: "chromium",
      testIgnore: "webkit.spec.js",
      use: {
        launchOptions: {
          // The headless shell is the same Chromium without a window, so each page costs less.
          executablePath: process.env.CHROMIUM ?? find("chromium-headless-shell", "chromium"),
          args: [
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            // A name for loopback that the browser takes for another machine.
            "--host-resolver-rules=MAP club.test 127.0.0.1",
          ],
        },
      },
    },
    {
      name: "firefox",
      testIgnore: "webkit.spec.js",
      // Its driver lacks touch screens.
      grepInvert: /phone/,
      grep: process.env.ALL_IN_FIREFOX ? undefined : /@firefox/,
      use: {
        browserName: "firefox",
        // Mozilla's own build, driven by WebDriver BiDi. Playwright 1.65 needs a newer one than Debian's.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: find("firefox-esr", "firefox"),
          firefoxUserPrefs: {
            "network.dns.localDomains": "club.test",
            "ui.prefersReducedMotion": 1,
          },
        },
      },
    },
    { name: "webkit", testMatch: "webkit.spec.js" },
  ],
});
