// A picture for each of the protocol's avatars, on a 40×40 square.

import { html, svg } from "./html.js";

/** @import { Markup } from "./html.js" */

const INK = "#2b2530";
const CREAM = "#fff8ec";

/** Two eyes, `apart` from the middle. @param {number} y @param {number} apart */
const eyes = (y, apart, r = 1.5, fill = INK) =>
  [20 - apart, 20 + apart].map((x) => svg`<circle cx=${x} cy=${y} r=${r} fill=${fill} />`);

/** @param {string} d @param {string} fill */
const shape = (d, fill) => svg`<path d=${d} fill=${fill} />`;

/** @param {string} d */
const line = (d, stroke = INK, width = 1.1) =>
  svg`<path d=${d} fill="none" stroke=${stroke} stroke-width=${width} />`;

/** @param {number} x @param {number} y @param {number} rx @param {number} ry @param {string} fill */
const oval = (x, y, rx, ry, fill) =>
  svg`<ellipse cx=${x} cy=${y} rx=${rx} ry=${ry} fill=${fill} />`;

/** Each avatar's background, and its shapes from back to front.
 * @type {Record<string, [string, ...Markup[]]>} */
export const AVATARS = {
  fox: [
    "#fde0c2",
    shape("M8 8l9 5h6l9-5 1 14-13 11L7 22z", "#df6c14"),
    shape("M10 11.5l4.5 3-4.5 3zM30 11.5l-4.5 3 4.5 3z", "#8a3a08"),
    shape("M7 22q9-1 13 7 4-8 13-7L20 33z", CREAM),
    eyes(21, 5),
    oval(20, 30.5, 2, 1.6, INK),
  ],
  cat: [
    "#ecdcf8",
    shape("M9 8l8 6h6l8-6 1 15q0 10-12 10T8 23z", "#9d5cc6"),
    shape("M11 12l3.5 3-3.5 2zM29 12l-3.5 3 3.5 2z", "#f6c6e4"),
    eyes(22, 5, 2.4, "#ffe98a"),
    eyes(22, 5, 1.2),
    shape("M18.3 25.5h3.4L20 27.7z", "#f6c6e4"),
    line("M14 27l-8 0M14 29l-7 2M26 27h8M26 29l7 2", CREAM, 0.9),
  ],
  owl: [
    "#efe2cd",
    shape("M8 8q6 4 12 3 6 1 12-3v15q0 11-12 11T8 23z", "#96704a"),
    eyes(19.5, 5.4, 5.2, CREAM),
    eyes(19.5, 5, 2.3),
    shape("M17.8 23h4.4L20 28z", "#f2a92e"),
    line("M13 28l2 2 2-1.5M27 28l-2 2-2-1.5", "#e2c9a6"),
  ],
  frog: [
    "#e0efc0",
    oval(20, 24, 14, 9.5, "#6a9c1c"),
    eyes(14.5, 7, 5, "#6a9c1c"),
    eyes(14.5, 7, 3.2, CREAM),
    eyes(14.5, 6.7, 1.7),
    line("M12 24q8 7 16 0", INK, 1.4),
  ],
  bear: [
    "#f4dfc3",
    eyes(12, 9, 4.6, "#9c5a1c"),
    eyes(12, 9, 2.3, "#e9be8c"),
    oval(20, 22, 12.5, 11.5, "#9c5a1c"),
    oval(20, 26.5, 5.8, 4.8, "#f3d6ae"),
    eyes(19.5, 5),
    oval(20, 24.7, 2.3, 1.6, INK),
    line("M20 26v2.5m-2 .3q2 1 4 0"),
  ],
  fish: [
    "#d2ebfa",
    shape("M14 20l-8-7q2 7 0 14zM16 14q3-7 9-1zM17 26q3 6 7 1z", "#0a67a8"),
    shape("M11 20q6-9 14-8t10 8q-2 7-10 8t-14-8", "#1b92dc"),
    line("M24 14.5q-3 5.5 0 11M19 16.5q-2 3.5 0 7", "#bfe4fb", 1.3),
    oval(29, 18.5, 2.3, 2.3, CREAM),
    oval(29.4, 18.5, 1.2, 1.2, INK),
  ],
  bee: [
    "#d9ecf2",
    oval(15.5, 12.5, 4.2, 6, "#fff"),
    oval(22.5, 12, 4.2, 6, "#fff"),
    shape("M10 21l-5 2.5 5 2.5z", INK),
    oval(21, 23.5, 12.5, 8.5, "#f2b81c"),
    shape("M13 17l3.5-1.4v15.8L13 30zM20 15h3.5v17H20z", INK),
    oval(28.5, 21.8, 1.4, 1.4, INK),
    line("M27.5 25.5q2 1.3 3.5-.3M28 16q1-4 4-4.5"),
  ],
  crab: [
    "#fcdcd6",
    line(
      "M11 26l-5 2M12 29l-4 3M29 26l5 2M28 29l4 3M12 22l-3-6M28 22l3-6M17 19v-4M23 19v-4",
      "#c8453f",
      1.7,
    ),
    shape("M8 8l1 5 3-4a4.5 4.5 0 1 1-4-1M32 8l-1 5-3-4a4.5 4.5 0 1 0 4-1", "#df5a52"),
    oval(20, 25, 10.5, 7.5, "#df5a52"),
    eyes(15, 3.2, 2.4, "#fff"),
    eyes(15, 3.2, 1.2),
    line("M16.5 25q3.5 3.2 7 0"),
  ],
  rabbit: [
    "#e89bc6",
    oval(15, 13, 3.4, 9, CREAM),
    oval(25, 13, 3.4, 9, CREAM),
    oval(15, 13, 1.5, 6, "#f6b6d6"),
    oval(25, 13, 1.5, 6, "#f6b6d6"),
    oval(20, 26, 10.5, 8.8, CREAM),
    eyes(24.5, 4.5),
    shape("M18.4 27h3.2L20 29z", "#d75f9f"),
    line("M17.5 30.5q2.5 1 2.5-1.5 0 2.5 2.5 1.5", INK, 0.9),
  ],
  turtle: [
    "#d0eedf",
    line("M12 25v4M23 25v4M26 24l5-3", "#6dbb7c", 4.4),
    oval(32, 19.5, 4, 3.6, "#6dbb7c"),
    shape("M6 26q0-14 11.5-14T29 26z", "#0d8060"),
    line("M14 17h7l2 4.5-2 4h-7l-2-4zM14 17l-2-3M21 17l2-3M12 21.5H7.5M23 21.5h4.5", "#9fdcbc"),
    oval(33, 18.8, 1, 1, INK),
  ],
  whale: [
    "#dcdffd",
    shape(
      "M5 24q0-9 10-9 8 0 11 7 3 1 3-3-4-2-3-6 3 0 4.5 2.5Q32 13 35 13q1 4-2 6 0 13-17 13-11 0-11-8",
      "#5560e0",
    ),
    shape("M5.5 27q10 3 19 3.3Q21 32 16 32q-9 0-10.5-5", CREAM),
    line("M15 13q0-5-4-4M15 13q0-5 4-4", "#4aa8e8", 1.5),
    oval(13, 23, 1.4, 1.4, CREAM),
  ],
  robot: [
    "#d8e6e6",
    line("M20 13V8M7.5 20v5M32.5 20v5", "#3f6464", 2.2),
    oval(20, 7.5, 2.2, 2.2, "#e2614f"),
    shape("M13 13h14q4 0 4 4v11q0 4-4 4H13q-4 0-4-4V17q0-4 4-4", "#5f8787"),
    shape("M15 17h10a3.5 3.5 0 0 1 0 7H15a3.5 3.5 0 0 1 0-7", "#233838"),
    eyes(20.5, 4.5, 1.7, "#9ff3e4"),
    line("M16 28h8", CREAM, 1.4),
  ],
};

/** An avatar's picture. It is decoration: the name beside it says who it is.
 * @param {string} name */
export function avatar(name) {
  const [background, ...shapes] = AVATARS[Object.hasOwn(AVATARS, name) ? name : "fox"];
  return html`<svg class="avatar" viewBox="0 0 40 40" aria-hidden="true">
    ${oval(20, 20, 20, 20, background)}${shapes}
  </svg>`;
}
