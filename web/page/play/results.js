/** @import { Game } from "../generated/bindings.js" */
/** @import { Score, Setting, View } from "../types.js" */

import { byId, setText, svg, typed } from "../dom.js";
import { download, gameFileName } from "../download.js";
import { clock, mostDisks } from "../generated/bindings.js";
import { counted, distanceText, grouped, leastLabel } from "../words.js";

/** In a longer game, each bar is the slowest of several moves. */
const MOST_BARS = 128;

/** The end screen: the score, and the game's files. */
export class Results {
  #game;
  #dialog = typed("results", HTMLDialogElement);
  #id = "";

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    byId("get-csv").addEventListener("click", () =>
      download(gameFileName(this.#id, "csv"), game.csv()),
    );
    byId("get-save").addEventListener("click", () =>
      download(gameFileName(this.#id, "json"), game.save()),
    );
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /**
   * @param {View} view
   * @param {Setting} setting
   */
  open(view, setting) {
    this.fill(view, setting);
    this.#dialog.showModal();
    byId("result-next").focus();
  }

  /**
   * @param {View} view
   * @param {Setting} setting
   */
  fill(view, setting) {
    /** @type {Score} */
    const { clock_ms, move_ms, excess, whole } = JSON.parse(this.#game.score());
    const figures = {
      time: clock(clock_ms, true),
      moves: grouped(view.moves),
      least: distanceText(view.least)[0],
      "least-label": leastLabel(view.least),
      excess: excess === null ? "–" : grouped(excess),
      made: grouped(whole.moves_made),
      first: seconds(whole.first_move_ms),
      mean: seconds(whole.mean_move_ms),
      total: clock(whole.total_ms, true),
      violations: grouped(whole.violations),
      puzzle: setting.title,
      notice: view.notice.text,
      help: otherCounts(whole),
    };
    for (const [name, text] of Object.entries(figures)) setText(byId(`result-${name}`), text);
    drawTimes(move_ms);
    byId("result-next").hidden = setting.disks >= mostDisks();
    this.#id = view.id;
  }
}

/** @param {number | null} ms */
function seconds(ms) {
  return ms === null ? "–" : `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;
}

/** @param {Score["whole"]} whole */
function otherCounts({ undos, redos, restarts, hints, distances, solver_moves, breaks }) {
  const counts = {
    undo: undos,
    redo: redos,
    restart: restarts,
    hint: hints,
    "distance check": distances,
    "computer move": solver_moves,
    pause: breaks,
  };
  const used = Object.entries(counts).filter(([, count]) => count > 0);
  return used.map(([noun, count]) => counted(count, noun)).join(" · ");
}

/** @param {number[]} times */
function drawTimes(times) {
  byId("times-figure").hidden = times.length === 0;
  const group = Math.ceil(times.length / MOST_BARS);
  const peaks = Array.from({ length: Math.ceil(times.length / group) }, (_, bar) =>
    Math.max(...times.slice(bar * group, (bar + 1) * group)),
  );
  const longest = Math.max(...peaks, 1);
  const width = 100 / peaks.length;
  const bars = peaks.map((time, bar) => {
    const height = Math.max((100 * time) / longest, 2);
    const box = { x: (bar + 0.12) * width, y: 100 - height, width: 0.76 * width, height };
    const shares = Object.entries(box).map(([name, share]) => [name, `${share}%`]);
    const title = `${group > 1 ? "From move" : "Move"} ${bar * group + 1}: ${seconds(time)}`;
    return svg("rect", { ...Object.fromEntries(shares), rx: 2 }, svg("title", {}, title));
  });
  typed("times", SVGSVGElement).replaceChildren(...bars);
  setText(byId("result-longest"), `longest ${seconds(longest)}`);
}
