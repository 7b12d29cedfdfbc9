/** @import { Check, CheckResult } from "../types.js" */

import { Board } from "../board/board.js";
import { byId, setText } from "../dom.js";
import { PEG_NAMES } from "../learn/calls.js";
import { settingOf } from "../play/settings.js";
import { Transport } from "../transport.js";

const LONGEST_LIST_MS = 15_000;

/** Plays a check's legal moves on the board, and then the one that breaks a rule. */
export class Playback {
  #onStep;
  #board = new Board(byId("code-board"), "film");
  /** @type {CheckResult | undefined} */
  #result;
  transport = new Transport("code", (step, glideMs) => this.#show(step, glideMs));

  /** @param {(step: number) => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
  }

  /**
   * @param {Check} check
   * @param {CheckResult} result
   * @param {boolean} plays
   */
  set({ disks, pegs }, result, plays) {
    this.#result = result;
    const goalPeg = PEG_NAMES.indexOf(pegs[1]);
    const puzzle = { ...settingOf("1"), disks, goal: result.goal, goal_peg: goalPeg };
    this.#board.set(puzzle, { stacks: result.positions[0] });
    this.transport.set(result.moves.length + Number(result.is_illegal), LONGEST_LIST_MS);
    if (plays) this.transport.play();
  }

  /**
   * Gives the words that it shows.
   * @param {number} step
   * @param {number} glideMs
   */
  #show(step, glideMs) {
    if (!this.#result) return "";
    const { positions, moves, attempt } = this.#result;
    const [isFault, move] = [step > moves.length, moves[step - 1]];
    const stacks = positions[Math.min(step, moves.length)];
    /** @param {number[]} ends */
    const way = ([from, to]) => `from ${PEG_NAMES[from]} to ${PEG_NAMES[to]}`;
    let words = move
      ? `Move ${step}: disk ${move.disk} ${way([move.from, move.to])}.`
      : "The start.";
    if (isFault) words = `Move ${step}${attempt ? `, ${way(attempt)},` : ""} breaks a rule.`;

    // The disk that may not land hangs over its target.
    const lifted = isFault && attempt && stacks[attempt[0]].length > 0 ? attempt[0] : undefined;
    this.#board.show({ stacks, lifted }, glideMs);
    if (isFault && attempt) {
      this.#board.aim(attempt[1]);
      this.#board.refuse(attempt[lifted === undefined ? 0 : 1]);
    }
    byId("code-move").classList.toggle("failed", isFault);
    setText(byId("code-move"), words);
    this.#onStep(step);
    return words;
  }
}
