// Pieces in motion. Ink that draws itself is in board.css.

/** @import { Frame } from "../games/family.types.js" */
/** @import { Layout } from "../games/layout.js" */

const HOP_MS = 220;
const LONGEST_MS = 1500;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a frame's move takes to play out. @param {Frame} frame */
export const animationMs = ({ path, dropped }) =>
  dropped ? 0 : Math.min(LONGEST_MS, HOP_MS * Math.max(1, path.length - 1));

/** Carries a piece that is drawn at the end of the frame's path along it, lifting it over jumps.
 * @param {Element} piece @param {Layout} layout @param {Frame} frame */
export function animateMove(piece, layout, frame) {
  const waypoints = frame.path.map((cell) => layout.at(cell));
  if (reducedMotion.matches || frame.dropped || waypoints.length < 2) return;
  const end = waypoints[waypoints.length - 1];
  /** @type {(x: number, y: number, scale: number, easing: string) => Keyframe} */
  const pose = (x, y, scale, easing) => ({
    transform: `translate(${x - end.x}px, ${y - end.y}px) scale(${scale})`,
    easing,
  });
  const poses = waypoints.slice(1).flatMap((to, index) => {
    const from = waypoints[index];
    const isLong = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row)) > 1;
    return [
      pose(from.x, from.y, 1, "ease-in"),
      pose((from.x + to.x) / 2, (from.y + to.y) / 2, isLong ? 1.25 : 1, "ease-out"),
    ];
  });
  piece.animate([...poses, pose(end.x, end.y, 1, "linear")], animationMs(frame));
}

/** Shows a captured piece until the capturing one has passed over it.
 * @param {Element} piece @param {Frame} frame @param {number} hop */
export function fadeTaken(piece, frame, hop) {
  if (reducedMotion.matches) return;
  const delay = (animationMs(frame) * (hop + 0.6)) / frame.taken.length;
  piece.animate({ opacity: [1, 0] }, { delay, duration: HOP_MS, fill: "backwards" });
}
