// Addresses. All are relative to where this script came from, so any path prefix works.

/** The site's root: this file is `assets/VERSION/js/core/route.js` under it. */
export const ROOT = new URL("../../../../", import.meta.url);

export const TRAINING_PAGES = /** @type {const} */ (["puzzles", "analysis", "studies", "search"]);

/** @typedef {(typeof TRAINING_PAGES)[number]} TrainingPage */

/**
 * A player with no `username` is whoever is here.
 * @typedef {{screen: "home" | "leaderboard" | "tournaments" | "moderation", query: URLSearchParams}
 *   | {screen: TrainingPage, query: URLSearchParams}
 *   | {screen: "room", code: string}
 *   | {screen: "game" | "tournament" | "season" | "invitation" | "study", id: string, query: URLSearchParams}
 *   | {screen: "player", username?: string, query: URLSearchParams}} Route
 */

/** @type {((route: Route) => void)[]} */
const listeners = [];
let guard = () => {};

/** @param {string} path */
export const asset = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string[]} parts @param {Record<string, string>} [query] */
export function urlOf(parts, query) {
  const url = new URL(parts.map(encodeURIComponent).join("/"), ROOT);
  url.search = String(new URLSearchParams(query));
  return url.href;
}

/** @param {string} code */
export const roomUrl = (code) => urlOf(["r", code]);

/** @param {string} id */
export const gameUrl = (id, { review = false } = {}) =>
  urlOf(["g", id], review ? { review: "1" } : {});

/** @param {string} [username] @param {string} [next] Which page of their games. */
export const playerUrl = (username, next) =>
  urlOf(username ? ["u", username] : ["games"], next ? { next } : {});

/** @param {string} [game] */
export const leaderboardUrl = (game) => urlOf(["leaderboard"], game ? { game } : {});

/** @param {Record<string, string>} [query] Whose, and which page. */
export const tournamentsUrl = (query) => urlOf(["tournaments"], query);

/** @param {string} id @param {{view: string}} [query] */
export const tournamentUrl = (id, query) => urlOf(["t", id], query);

/** @param {string} id */
export const seasonUrl = (id) => urlOf(["s", id]);

/** @param {TrainingPage} page @param {Record<string, string>} [query] */
export const trainingUrl = (page, query) => urlOf([page], query);

/** Six symbols, without the look-alikes 0, O, 1, I and L. */
const CODE = /^[2-9A-HJKMNP-Z]{6}$/i;

/** @param {string} text */
const compact = (text) => text.replace(/%20|[\s\p{P}]/gu, "");

/** The room code in something typed or pasted: a code in any case and spacing, a link, or a
 * sentence with either in it. Failing that, the text itself.
 * @param {string} text */
export function parseRoomCode(text) {
  const part = text.normalize("NFKC").replace(/^.*\/r\/([^/?#]+).*$/s, "$1");
  const words = [part, ...part.split(/[^\p{L}\d]+/u), ...part.split(/\s+/)].map(compact);
  const codes = words.filter((word) => CODE.test(word));
  // A word such as "thanks" could be a code too, but is less likely to be.
  const likeliest =
    codes.find((code) => /\d/.test(code)) ?? codes.find((code) => code === code.toUpperCase());
  return (likeliest ?? codes.at(-1) ?? words[0]).toUpperCase();
}

/** @returns {Route} */
export function route() {
  const path = location.pathname.slice(ROOT.pathname.length);
  const [first, second] = path.split("/");
  const query = new URLSearchParams(location.search);
  if (first === "r") return { screen: "room", code: parseRoomCode(`/${path}`) };
  const screen = /** @type {const} */ ({
    g: "game",
    t: "tournament",
    s: "season",
    i: "invitation",
    study: "study",
  })[first];
  if (screen) return { screen, id: second.toLowerCase(), query };
  if (first === "u") {
    // The server takes a `%` that begins no escape as itself, and here it would throw.
    const username = decodeURIComponent(second.replace(/%(?![\da-f]{2})/gi, "%25"));
    return { screen: "player", username, query };
  }
  if (first === "games") return { screen: "player", query };
  const pages = /** @type {const} */ ([
    "leaderboard",
    "tournaments",
    "moderation",
    ...TRAINING_PAGES,
  ]);
  return { screen: pages.find((page) => page === first) ?? "home", query };
}

/** @param {(route: Route) => void} listener */
export const onRoute = (listener) => void listeners.push(listener);

/** @param {() => void} check May replace the address before any listener hears of it. */
export const guardRoute = (check) => void (guard = check);

/** Tells the listeners where the page is now. */
export function dispatchRoute() {
  guard();
  const now = route();
  for (const listener of listeners) listener(now);
}

/** @param {string} url */
export function go(url) {
  if (url !== location.href) history.pushState(null, "", url);
  scrollTo(0, 0);
  dispatchRoute();
}

export const goHome = () => go(ROOT.href);

/** @param {string} code */
export const goToRoom = (code) => go(roomUrl(code));

/** A link's click handler that runs `action` in place of a page load, unless a new tab is wanted.
 * @param {() => void} action */
export const onLinkClick = (action) => (/** @type {MouseEvent} */ event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  action();
};

addEventListener("popstate", dispatchRoute);

// The page names these by relative addresses, which would break when the route changes.
for (const link of document.querySelectorAll("link")) {
  if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
}
