// A `Board` has a `Layout` work out where everything goes, puts up the pegs, and keeps a `DiskView`
// for each disk, which `motion.js` moves from place to place.

/** @import { Disk, Point, BoardPuzzle, Stacks, Suggestion } from "../types.js" */

import { html, setLengths, svg } from "../dom.js";
import { Layout } from "./layout.js";
import { animate, translation } from "./motion.js";
import { DiskView } from "./disk.js";
import { allowedArrows, arrow, describePeg, pegElement, placePegs } from "./scenery.js";

/**
 * @typedef {object} Scene
 * @property {Stacks} stacks
 * @property {number | null} [lifted] the peg whose top disk is in the air
 * @property {Suggestion | null} [hint]
 */

const USUAL_FLIGHT_MS = 420;

/** Shows positions, and glides the disks from each to the next. It knows no rules. */
export class Board {
  #kind;
  #lines = svg("svg", { class: "lines", "aria-hidden": "true" });
  #hintLine = svg("g");
  #ghost = html("div", { class: "ghost" });
  #diskLayer = html("div", { class: "disks", "aria-hidden": "true" });
  /** @type {Map<Disk, DiskView>} */
  #views = new Map();
  /** @type {BoardPuzzle | undefined} */
  #puzzle;
  /** @type {Layout | undefined} */
  #layout;
  /** @type {Scene} */
  #scene = { stacks: [] };
  /** @type {number | undefined} the peg that the lifted disk hangs over */
  #aim;
  /** @type {Point | undefined} where it is being dragged */
  #held;
  /** @type {HTMLElement[]} */
  pegs = [];

  /**
   * @param {HTMLElement} element
   * @param {"game" | "film" | "picture"} kind pegs are buttons in a game; a picture has no motion
   */
  constructor(element, kind) {
    this.element = element;
    this.#kind = kind;
    element.classList.add("board", kind);
    new ResizeObserver(() => this.#arrange()).observe(element);
  }

  /**
   * Turns to another puzzle.
   * @param {BoardPuzzle} puzzle
   * @param {Scene} scene
   */
  set(puzzle, scene) {
    const focused = this.focusedPeg();
    const tag = this.#kind === "game" ? "button" : "div";
    [this.#puzzle, this.#scene, this.#aim, this.#held] = [puzzle, scene, undefined, undefined];
    this.pegs = puzzle.pegs.map((_, peg) => pegElement(puzzle, peg, tag));
    this.element.replaceChildren(...this.pegs, this.#lines, this.#ghost, this.#diskLayer);
    this.element.classList.toggle("magnetic", puzzle.magnetic);
    this.#arrange();
    if (focused !== undefined) (this.pegs[focused] ?? this.pegs[0]).focus();
  }

  /**
   * @param {Scene} scene
   * @param {number} [longestMs] the time that a disk has to get there
   */
  show(scene, longestMs = USUAL_FLIGHT_MS) {
    if (scene.lifted !== this.#scene.lifted) [this.#aim, this.#held] = [undefined, undefined];
    this.#scene = scene;
    this.#draw(longestMs);
  }

  get lifted() {
    return this.#scene.lifted ?? undefined;
  }

  focusedPeg() {
    const peg = this.pegs.findIndex((element) => element === document.activeElement);
    return peg < 0 ? undefined : peg;
  }

  /**
   * Hangs the lifted disk over a peg, or holds it at a point near that peg.
   * @param {number | undefined} peg
   * @param {Point} [held]
   */
  aim(peg, held) {
    if (this.lifted === undefined || (peg === this.#aim && held === this.#held)) return;
    [this.#aim, this.#held] = [peg, held];
    this.#draw(USUAL_FLIGHT_MS / 2);
  }

  /**
   * Where a pointer is on the board, and the peg there if it is on the board at all.
   * @param {MouseEvent} event
   */
  locate({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    const slack = 48;
    const isNear = x > -slack && x < width + slack && y > -2 * slack && y < height + slack;
    /** @type {Point} */
    const point = [x, y];
    return { point, peg: isNear ? this.#layout?.pegAt(point, this.pegs.length) : undefined };
  }

  /** @param {number} peg */
  refuse(peg) {
    const transform = [0, -7, 6, -4, 2, 0].map((shift) => translation([shift, 0]));
    const stack = this.#scene.stacks[peg].map((disk) => this.#viewOf(disk)?.element.firstChild);
    for (const part of [this.pegs[peg].firstChild, ...stack]) {
      if (part instanceof Element) animate(part, { transform }, { duration: 320 });
    }
  }

  celebrate() {
    for (const stack of this.#scene.stacks) {
      stack.forEach((disk, level) => this.#viewOf(disk)?.hop(300 + (stack.length - level) * 30));
    }
  }

  #arrange() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.#puzzle) return;
    const layout = new Layout(this.#puzzle, width || 1, height || 1, this.#kind !== "picture");
    const { disk, half, post, postWidth, floor, base } = layout;
    const lengths = { "--disk": disk, "--post": post, "--floor": floor, "--base": base };
    setLengths(this.element, { ...lengths, "--half": half, "--post-width": postWidth });
    this.element.classList.toggle("unnumbered", !layout.hasNumbers);
    this.element.classList.toggle("noted", layout.hasNotes);
    this.#layout = layout;
    placePegs(this.pegs, layout);
    this.#lines.replaceChildren(...allowedArrows(this.#puzzle, layout), this.#hintLine);
    const disks = this.#puzzle.goal.flat();
    this.#views = new Map(disks.map((disk) => [this.#identity(disk), new DiskView(disk, layout)]));
    this.#diskLayer.replaceChildren(...Array.from(this.#views.values(), (it) => it.element));
    this.#draw(0);
  }

  /** @param {number} longestMs */
  #draw(longestMs) {
    const [layout, puzzle, { stacks, lifted, hint }] = [this.#layout, this.#puzzle, this.#scene];
    if (!layout || !puzzle) return;
    stacks.forEach((stack, peg) => {
      stack.forEach((disk, level) => {
        const view = this.#viewOf(disk);
        if (!view) return;
        const isTop = level === stack.length - 1;
        const isLifted = isTop && peg === lifted;
        const over = isLifted ? (this.#aim ?? peg) : peg;
        const rest = isLifted ? layout.above(over) : layout.slot(peg, level);
        view.paint(disk, longestMs);
        view.element.classList.toggle("lifted", isLifted);
        view.element.classList.toggle("hinted", isTop && peg === hint?.from);
        if (isLifted && this.#held) view.jump(this.#held);
        else view.travel(over, rest, stacks.length, longestMs);
      });
      this.pegs[peg].classList.toggle("aimed", peg === this.#aim);
      if (this.#kind !== "game") return;
      this.pegs[peg].setAttribute("aria-label", describePeg(puzzle, peg, stack));
      this.pegs[peg].setAttribute("aria-pressed", `${peg === lifted}`);
    });
    this.#drawHint(layout);
  }

  /** @param {Layout} layout */
  #drawHint(layout) {
    const { hint, stacks, lifted } = this.#scene;
    this.#ghost.hidden = !hint;
    this.#hintLine.replaceChildren();
    if (!hint) return;
    setLengths(this.#ghost, { "--width": layout.diskWidth(hint.disk) });
    this.#ghost.style.transform = translation(layout.slot(hint.to, stacks[hint.to].length));
    if (lifted === hint.from) return;
    const tops = [hint.from, hint.to].map((peg) =>
      layout.slot(peg, layout.post / layout.disk - 0.2),
    );
    this.#hintLine.append(arrow(tops[0], tops[1], -1.1 * layout.disk - 4, "hint"));
  }

  /** @param {Disk} disk */
  #viewOf(disk) {
    return this.#views.get(this.#identity(disk));
  }

  /**
   * A magnetic disk stays itself when its colour changes.
   * @param {Disk} disk
   */
  #identity(disk) {
    return this.#puzzle?.magnetic ? parseInt(`${disk}`) : disk;
  }
}
