// State lives in plain objects. Whoever changes one calls `redraw`, and the page is drawn afresh.

let draw = () => {};
let isDue = false;

/** @param {() => void} drawPage */
export function setRenderer(drawPage) {
  draw = drawPage;
  redraw();
}

/** Draws once after the current task, however often it is called. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/**
 * Changes some fields of a piece of state.
 * @template {object} T
 * @param {T} state
 * @param {Partial<T>} fields
 */
export function update(state, fields) {
  Object.assign(state, fields);
  redraw();
}
