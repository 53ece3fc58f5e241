import { test as base, expect } from "@playwright/test";
import { PASSWORD } from "./club.js";
import { Server } from "./server.js";
import { TcpPlayer } from "./tcp.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export const LIVE = { base_ms: 1_800_000, increment_ms: 0 };

/** A clock with this many days for each move. */
export const days = (count) => ({ per_move_ms: count * 86_400_000 });

/** Collects what must never happen in a page: an uncaught error, or a breach of the policy. */
function watch(context, faults) {
  context.on("weberror", (error) => {
    // Firefox counts a server that is down among a page's errors.
    if (!error.error().message.includes("establish a connection")) faults.push(error.error().stack);
  });
  context.on("console", (message) => {
    if (/Content.Security.Policy|Trusted|^Error: </i.test(message.text()))
      faults.push(message.text());
  });
}

/** The fixtures that need no page. */
export const serverFixtures = {
  /** The server's waits, in seconds. No test should meet one that it didn't ask for. */
  timeouts: ["seek=600,first-moves=600,challenge=600", { option: true }],

  /** More of the server's flags. */
  flags: [[], { option: true }],

  server: async ({ timeouts, flags }, use, info) => {
    const server = new Server(info.outputPath("gridhall.db"), ["--timeout", timeouts, ...flags]);
    await server.start();
    await use(server);
    await server.kill();
  },

  /** Connects a named player over TCP. */
  tcpPlayer: async ({ server }, use) => {
    const players = [];
    await use(async (name, fields) => {
      const player = new TcpPlayer(server.tcp);
      players.push(player);
      player.send("hello", { protocol: 1, name, ...fields });
      const welcome = await player.next("welcome");
      Object.assign(player, { name, token: welcome.token, id: welcome.player.id });
      return player;
    });
    for (const player of players) player.close();
  },

  /** Like `tcpPlayer`, with an account. */
  tcpMember: ({ tcpPlayer }, use) =>
    use(async (username) => {
      const player = await tcpPlayer(username);
      await player.ask("register", { username, password: PASSWORD }, "registered");
      return player;
    }),
};

export const test = base.extend({
  ...serverFixtures,

  baseURL: ({ server }, use) => use(server.url),

  faults: [
    async ({ context }, use) => {
      const faults = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a page in another browser: another player. */
  visitor: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  friend: async ({ visitor }, use) => use(await visitor()),
});
