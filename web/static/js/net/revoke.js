// Ends a token that the browser has already forgotten. It is held only here, in memory.

import { VERSION } from "../protocol.js";
import { Link } from "./link.js";

/** Refusals after which the token opens nothing, or cannot be ended. */
const FINAL = ["bad_token", "banned", "bad_protocol"];

/** Keeps trying while the page lives.
 * @param {string} token @param {Link} [used] The token's own link, which is taken over. */
export function revoke(token, used) {
  /** @type {import("./link.js").Handlers} */
  const handlers = {
    opened() {
      link.send({ type: "hello", protocol: VERSION, name: "Guest", token });
      link.send({ type: "logout" });
    },
    received({ type, error }) {
      if (type === "logged_out" || FINAL.includes(error)) link.end();
      else if (type === "error") link.drop();
    },
    lost() {},
  };
  const link = used ?? new Link(handlers);
  link.handOver(handlers);
  // An open link has greeted already, and the page may close before another could.
  link.send({ type: "logout" });
}
