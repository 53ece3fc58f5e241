// Five in a row on Colyseus at its fastest: plain messages, and no synchronised state or patch timer.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const SIDE = 15;
const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1]];

class Caro extends Room {
  /** 0 is empty; otherwise the seat plus one. */
  stones = new Uint8Array(SIDE * SIDE);
  ply = 0;
  over = false;

  onCreate() {
    this.maxClients = 2;
    this.patchRate = null;
    this.onMessage("move", (client, cell) => this.play(this.clients.indexOf(client), cell));
  }

  /**
   * @param {number} seat
   * @param {number} cell
   */
  play(seat, cell) {
    if (this.over || seat !== this.ply % 2 || this.stones[cell] !== 0) return;
    this.stones[cell] = seat + 1;
    this.over = DIRECTIONS.some(([x, y]) => this.run(cell, x, y) + this.run(cell, -x, -y) >= 4);
    this.broadcast("moved", { ply: this.ply++, seat, cell, over: this.over });
  }

  /**
   * How many more stones like the one on `cell` follow it in one direction.
   * @param {number} cell
   * @param {number} right
   * @param {number} up
   */
  run(cell, right, up) {
    for (let count = 0; ; count++) {
      const column = (cell % SIDE) + right * (count + 1);
      const next = cell + (right + up * SIDE) * (count + 1);
      if (column < 0 || column >= SIDE || this.stones[next] !== this.stones[cell]) return count;
    }
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("caro", Caro);
await server.listen(0, "127.0.0.1");
const address = /** @type {import("node:net").AddressInfo} */ (transport.server?.address());
console.log(`listening http=127.0.0.1:${address.port}`);
