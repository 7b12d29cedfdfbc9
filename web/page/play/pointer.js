// Clicks, taps and drags, each turned into the picking of pegs.

/** @import { Board } from "../board/board.js" */
/** @import { Action, Point } from "../types.js" */

import { gap } from "../board/motion.js";

/** A press that strays no further than this is a click. */
const CLICK_SLACK = 8;
/** A quick click often slides a little, so on its own peg only a longer drag is not one. */
const SLIDE_SLACK = 32;
/** A click this soon after a release belongs to that press. */
const CLICK_DELAY_MS = 500;
/** A disk is held this far above a finger, which would hide it. */
const FINGER_CLEARANCE = 36;

/**
 * @param {Board} board
 * @param {(action: Action) => void} act
 */
export function listenToPointer(board, act) {
  const { element } = board;
  /** @type {{ id: number, peg: number, start: Point, wasLifted: boolean, reach: number, hasLeft: boolean } | undefined} */
  let press;
  let releasedAt = -Infinity;

  element.addEventListener("pointerdown", (event) => {
    const { point, peg } = board.locate(event);
    if (event.button !== 0 || !event.isPrimary || peg === undefined) return;
    const wasLifted = board.lifted === peg;
    if (!wasLifted) act({ pick: peg });
    element.setPointerCapture(event.pointerId);
    const holds = board.lifted === peg;
    press = holds
      ? { id: event.pointerId, peg, start: point, wasLifted, reach: 0, hasLeft: false }
      : undefined;
  });

  element.addEventListener("pointermove", (event) => {
    if (board.lifted === undefined || !event.isPrimary) return;
    const { point, peg } = board.locate(event);
    if (press?.peg !== board.lifted) return board.aim(peg);
    press.reach = Math.max(press.reach, gap(point, press.start));
    if (press.reach <= CLICK_SLACK) return;
    press.hasLeft ||= peg !== press.peg || press.reach > SLIDE_SLACK;
    const clearance = event.pointerType === "touch" ? FINGER_CLEARANCE : 0;
    board.aim(peg, [point[0], point[1] - clearance]);
  });

  element.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (press?.id !== event.pointerId) return;
    const { peg: source, wasLifted, hasLeft } = press;
    press = undefined;
    // A key may have moved the game on while the button was down.
    if (board.lifted !== source) return;
    const { peg } = board.locate(event);
    // To pick the disk's own peg puts it back.
    if (hasLeft) act({ pick: peg ?? source });
    else if (wasLifted) act({ pick: source });
    else board.aim(source);
  });

  element.addEventListener("pointercancel", () => {
    if (press && board.lifted === press.peg) act({ pick: press.peg });
    press = undefined;
  });

  // Keys and assistive technology click with no press.
  element.addEventListener("click", (event) => {
    if (event.detail > 0 && event.timeStamp - releasedAt < CLICK_DELAY_MS) return;
    const peg = board.pegs.findIndex((peg) => event.composedPath().includes(peg));
    if (peg >= 0) act({ pick: peg });
  });
}
