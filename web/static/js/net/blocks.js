// The players whom the player here blocks.

import { on, onNewPlayer } from "./server.js";

/** @import { Player } from "../protocol.types.js" */

export const blocks = { players: /** @type {Player[]} */ ([]) };

/** @param {Player} player */
export const isBlocked = (player) => blocks.players.some(({ id }) => id === player.id);

onNewPlayer(() => (blocks.players = []));
on("welcome", ({ blocked }) => (blocks.players = blocked));
on("blocked", ({ players }) => (blocks.players = players));
