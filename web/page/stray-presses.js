// A double tap must not work two controls. Its first half may close a dialog or start a game, and
// so bring something else under the finger.

import { gap } from "./board/motion.js";

/** A press this soon after a release, and this near to it, is the second half of a double tap. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_SLACK = 40;
const CONTROLS = "button:not(.peg), a, label, input, select, .board, dialog";

export function ignoreStrayPresses() {
  /** @type {{ point: import("./types.js").Point, control: Element | undefined } | undefined} */
  let meant;
  let releasedAt = -Infinity;
  let isStray = false;

  /** @param {PointerEvent} event */
  const judge = ({ clientX: x, clientY: y, timeStamp }) => {
    isStray =
      meant !== undefined &&
      timeStamp - releasedAt < DOUBLE_TAP_MS &&
      gap(meant.point, [x, y]) < DOUBLE_TAP_SLACK &&
      controlAt(...meant.point) !== meant.control;
    if (!isStray) meant = { point: [x, y], control: controlAt(x, y) };
  };
  /** @param {MouseEvent} event */
  const swallow = (event) => {
    // A click from a key or a screen reader counts no presses.
    if (!isStray || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", judge, true);
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, ({ timeStamp }) => isStray || (releasedAt = timeStamp), true);
  }
  addEventListener("pointerdown", swallow, true);
  addEventListener("mousedown", swallow, true);
  addEventListener("click", swallow, true);

  // Likewise, a held Enter must not go on to press whatever takes the focus next.
  /** @type {EventTarget | null} */
  let entered = null;
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    if (!event.repeat) entered = event.target;
    else if (event.target !== entered) event.preventDefault();
  });
}

/**
 * @param {number} x
 * @param {number} y
 */
function controlAt(x, y) {
  return document.elementFromPoint(x, y)?.closest(CONTROLS) ?? undefined;
}
