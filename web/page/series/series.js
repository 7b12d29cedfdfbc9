// A fixed list of puzzles for a class or a study, each of them a trial. The game decides what comes
// next; this shows either the board or the card that comes before, between and after the trials.

/** @import { SeriesView, View } from "../types.js" */

import { confirmFirst } from "../dialogs.js";
import { announce, byId, html, isTaken, relabel, setText, typed } from "../dom.js";
import { download } from "../download.js";
import { Game, seriesOf } from "../generated/bindings.js";
import { HOW_TO_MOVE } from "../play/notice.js";
import { APPLAUSE_MS, Play } from "../play/play.js";
import { randomSeed } from "../play/settings.js";
import { store } from "../store.js";
import { counted, sentence } from "../words.js";

/** @param {string} address what follows the `#` */
export function isSeries(address) {
  return address.startsWith("series/");
}

/**
 * Asks for the participant's code if the address has none, and then runs the series.
 * @param {ArrayBuffer} wasm
 * @param {string} address
 */
export function openSeries(wasm, address) {
  document.body.classList.add("in-series");
  /** @param {string} text */
  const start = (text) => new Series(wasm, Game.ofSeries(store, text, Date.now(), randomSeed()));
  try {
    const { participant, trials } = JSON.parse(seriesOf(address));
    if (participant !== null) return void start(address);
    askForCode(trials, (code) => {
      const whole = `${address.replace(/\/$/, "")}/`;
      start(whole + code);
      // With the code in the address, a reload resumes.
      history.replaceState(null, "", `#${whole}${encodeURIComponent(code)}`);
    });
  } catch (error) {
    showCard("This link does not work", [sentence(error)]);
  }
}

/**
 * @param {number} trials
 * @param {(code: string) => void} start throws if the code will not do
 */
function askForCode(trials, start) {
  const [form, field] = [byId("series-form"), typed("series-code", HTMLInputElement)];
  showCard(`A series of ${counted(trials, "puzzle")}`, [
    "Type the code that you were given. It marks your results as yours.",
    "If you have begun before in this browser, the same code takes you back to where you stopped.",
  ]);
  form.hidden = false;
  field.focus();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      start(field.value.trim());
      form.hidden = true;
    } catch (error) {
      setText(byId("series-trouble"), sentence(error));
    }
  });
}

/**
 * @param {string} title
 * @param {string[]} paragraphs
 */
function showCard(title, paragraphs) {
  setText(byId("series-title"), title);
  byId("series-text").replaceChildren(...paragraphs.map((text) => html("p", {}, text)));
  setText(byId("series-trouble"), "");
  [byId("play").hidden, byId("series").hidden] = [true, false];
  byId("series-text").scrollTop = 0;
}

class Series {
  #play;
  /** @type {SeriesView["stage"] | undefined} */
  #stage;
  #trial = 0;

  /**
   * @param {ArrayBuffer} wasm
   * @param {Game} game
   */
  constructor(wasm, game) {
    const play = (this.#play = new Play(wasm, game, (view) => this.#follow(view)));
    byId("series-begin").addEventListener("click", () => {
      play.act("begin");
      play.showAnother();
    });
    byId("series-download").addEventListener("click", () => {
      download(game.seriesFileName(), game.seriesFile());
    });
    byId("give-up").addEventListener("click", async () => {
      const detail = "It will count as not solved, and you cannot come back to it.";
      if (!(await confirmFirst("Give up this puzzle?", detail, "Give up"))) return;
      play.pause.end();
      play.refresh();
      play.act("give_up");
    });
    addEventListener("keydown", (event) => this.#onKey(event));
    play.refresh();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (this.#stage === "playing") return this.#play.onKey(event);
    const isEnter =
      event.key === "Enter" && !event.repeat && !(event.target instanceof HTMLButtonElement);
    const canBegin = this.#stage === "waiting" && !byId("series").hidden;
    if (isEnter && canBegin && !isTaken(event)) byId("series-begin").click();
  }

  /** @param {View} view */
  #follow({ series }) {
    if (!series || (series.stage === this.#stage && series.trial === this.#trial)) return;
    const wasPlaying = this.#stage === "playing";
    [this.#stage, this.#trial] = [series.stage, series.trial];
    if (series.stage === "playing") {
      setText(byId("trial"), trialName(series));
      [byId("play").hidden, byId("series").hidden] = [false, true];
    } else if (wasPlaying) {
      // The time may have run out under a dialog.
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      setTimeout(() => showInterval(series), APPLAUSE_MS);
    } else showInterval(series);
  }
}

/** @param {SeriesView} series */
function trialName({ trial, trials }) {
  return `Puzzle ${trial} of ${trials}`;
}

/**
 * The card before a trial, or after the last.
 * @param {SeriesView} series
 */
function showInterval(series) {
  const { stage, trial, participant, result, instructions } = series;
  const isOver = stage === "finished";
  const title = isOver ? "The series is over" : trialName(series);
  const last = isOver
    ? "Download your results, and hand in the file as you were asked."
    : HOW_TO_MOVE;
  showCard(title, [...instructions, last]);
  setText(byId("series-result"), result ?? "");
  setText(byId("series-participant"), `Participant code: ${participant}`);

  const [begin, save] = [byId("series-begin"), byId("series-download")];
  [begin.hidden, save.hidden] = [isOver, !isOver && trial === 1];
  save.classList.toggle("primary", isOver);
  relabel(save, "save", isOver ? "Download results" : "Download results so far");
  (isOver ? save : begin).focus();
  announce([result ?? "", `${title}.`, ...instructions, last].join(" "));
}
