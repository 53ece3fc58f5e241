// Ends a token that the browser has already forgotten. It is held only here, in memory.

import { ReconnectingSocket } from "./socket.js";

/** Keeps trying while the page lives.
 * @param {string} token @param {ReconnectingSocket} [used] The token's own socket, which is taken over. */
export function revoke(token, used) {
  /** @type {import("./socket.js").Handlers} */
  const handlers = {
    opened: () => socket.send({ type: "end_token", token }),
    received({ type }) {
      if (type === "token_ended" || type === "logged_out") socket.end();
      else if (type === "error") socket.drop();
    },
    lost() {},
  };
  const socket = used ?? new ReconnectingSocket(handlers);
  socket.setHandlers(handlers);
  // An open socket is used at once: the page may close soon.
  handlers.opened();
}
