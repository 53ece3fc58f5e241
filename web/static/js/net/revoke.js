// Ends a token that the browser has already forgotten. It is held only here, in memory.

import { VERSION } from "../protocol.js";
import { ReconnectingSocket } from "./socket.js";

/** Errors that mean the token is already invalid, or cannot be revoked. */
const FINAL = ["bad_token", "banned", "bad_protocol"];

/** Keeps trying while the page lives.
 * @param {string} token @param {ReconnectingSocket} [used] The token's own socket, which is taken over. */
export function revoke(token, used) {
  /** @type {import("./socket.js").Handlers} */
  const handlers = {
    opened() {
      socket.send({ type: "hello", protocol: VERSION, name: "Guest", token });
      socket.send({ type: "logout" });
    },
    received({ type, error }) {
      if (type === "logged_out" || FINAL.includes(error)) socket.end();
      else if (type === "error") socket.drop();
    },
    lost() {},
  };
  const socket = used ?? new ReconnectingSocket(handlers);
  socket.setHandlers(handlers);
  // An open socket has sent `hello` already, so log out now: the page may close soon.
  socket.send({ type: "logout" });
}
