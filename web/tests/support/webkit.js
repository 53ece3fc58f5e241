// WebKitGTK, through WebDriver: Playwright drives only its own build of WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import axe from "axe-core";

export const [TAB, ENTER, ESCAPE, LEFT, UP, RIGHT] = "\uE004\uE007\uE00C\uE012\uE013\uE014";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** A window on a display of its own. An element is found by a selector and a part of its text. */
export class WebKit {
  #site;
  #driver;
  #address;

  constructor(site) {
    this.#site = site;
  }

  async start() {
    const port = await freePort();
    const command = ["--auto-servernum", "WebKitWebDriver", `--port=${port}`];
    this.#driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
    this.#address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.#address}/status`)).toPass({ intervals: [50] });
    const { sessionId } = await this.#send("session", { capabilities: {} });
    this.#address += `/session/${sessionId}`;
    await this.resize(1200, 900);
  }

  async stop() {
    await fetch(this.#address, { method: "DELETE" }).finally(() =>
      process.kill(-this.#driver.pid, "SIGTERM"),
    );
  }

  async #send(command, fields) {
    const request = fields && { method: "POST", body: JSON.stringify(fields) };
    const { value } = await (await fetch(`${this.#address}/${command}`, request)).json();
    if (value?.error) throw new Error(`${command}: ${value.error} ${value.message}`);
    return value;
  }

  resize = (width, height) => this.#send("window/rect", { width, height });
  goto = (path) => this.#send("url", { url: new URL(path, this.#site) });
  reload = () => this.#send("refresh", {});
  back = () => this.#send("back", {});
  screenshot = async () => Buffer.from(await this.#send("screenshot"), "base64");

  evaluate(script, ...args) {
    return this.#send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits until the element shows, and gives it. */
  async find(selector, text = "") {
    const search = (css, words) =>
      [...document.querySelectorAll(css)].find(
        (it) => it.checkVisibility() && (it.textContent + it.ariaLabel).includes(words),
      );
    let found;
    await expect
      .poll(async () => (found = await this.evaluate(search, selector, text)), {
        message: `${selector} ${text}`,
        intervals: [50],
      })
      .toBeTruthy();
    return found;
  }

  async #moveTo(selector, text) {
    const origin = await this.find(selector, text);
    await this.evaluate((it) => it.scrollIntoView({ block: "center" }), origin);
    return { type: "pointerMove", origin, x: 0, y: 0 };
  }

  #act = (type, actions) => this.#send("actions", { actions: [{ type, id: type, actions }] });

  async click(selector, text) {
    await this.#act("pointer", [await this.#moveTo(selector, text), ...CLICK]);
  }

  async drag(from, to) {
    const [down, up] = CLICK;
    await this.#act("pointer", [await this.#moveTo(from), down, await this.#moveTo(to), up]);
  }

  type(keys) {
    const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.#act("key", [...keys].flatMap(press));
  }

  /** Checks the page with axe, and that it fits the window. */
  async audit(screen) {
    await this.#send("execute/sync", { script: axe.source, args: [] });
    const { violations } = await this.evaluate(() => window.axe.run());
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, screen).toEqual([]);
    const spare = await this.evaluate(() => innerWidth - document.documentElement.scrollWidth);
    expect.soft(spare, screen).toBeGreaterThanOrEqual(0);
  }
}

const CLICK = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
