// A player on the plain TCP port.

import { connect } from "node:net";
import { createInterface } from "node:readline";

export class TcpPlayer {
  #socket;
  #lines;

  constructor(address) {
    const [host, port] = address.split(":");
    // A test may kill the server under it.
    this.#socket = connect({ host, port }).on("error", () => {});
    const reader = createInterface(this.#socket).on("error", () => {});
    this.#lines = reader[Symbol.asyncIterator]();
  }

  send(type, fields) {
    this.#socket.write(`${JSON.stringify({ type, ...fields })}\n`);
  }

  /** Skips to the next message of this type that passes `test`. A refusal fails at once. */
  async next(type, test = () => true) {
    for (;;) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Error(`the connection closed before ${type}`);
      const message = JSON.parse(value);
      if (message.type === type && test(message)) return message;
      if (message.type === "error") throw new Error(value);
    }
  }

  /** Sends a request, and gives its answer. */
  ask(type, fields, answer = type) {
    this.send(type, fields);
    return this.next(answer);
  }

  /** Opens a room, and gives its code. */
  async create(fields) {
    return (await this.ask("create", fields, "room")).code;
  }

  /** Plays a move once the one before it has been played. */
  async reply(code, ply, move) {
    if (ply > 0) await this.next("moved", (moved) => moved.ply === ply - 1);
    this.send("move", { code, ply, move });
  }

  close() {
    this.#socket.destroy();
  }
}
