// What the browser has kept. `GameList` is the dialog with the games and the records, from which a
// `ReplayDialog` opens.

/** @import { Game } from "../generated/bindings.js" */
/** @import { SavedGame } from "../types.js" */

import { confirmFirst } from "../dialogs.js";
import { byId, html, icon, setText, typed } from "../dom.js";
import { download, gameFileName } from "../download.js";
import { clock } from "../generated/bindings.js";
import { counted, sentence } from "../words.js";
import { showRecords } from "./records.js";
import { ReplayDialog } from "./replay.js";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const OUTCOMES = {
  solved: "Solved",
  abandoned: "Given up",
  "time-limit": "Out of time",
  "move-limit": "Out of moves",
};

export class GameList {
  #game;
  #listeners;
  #dialog = typed("games", HTMLDialogElement);
  #replay = new ReplayDialog();

  /**
   * @param {Game} game
   * @param {{ onOpen: () => void, onChange: () => void }} listeners hear of what was done to a game
   */
  constructor(game, listeners) {
    this.#game = game;
    this.#listeners = listeners;
    this.#dialog.addEventListener("change", () => this.#fill());
  }

  open() {
    this.#dialog.showModal();
    // That pauses the game, whose latest time then belongs in the list.
    this.#listeners.onChange();
    this.#fill();
  }

  #fill() {
    const showsRecords = typed("tab-records", HTMLInputElement).checked;
    byId("record-list").hidden = !showsRecords;
    byId("game-list").hidden = showsRecords;
    setText(byId("games-trouble"), "");
    if (showsRecords) return showRecords(JSON.parse(this.#game.records()));
    /** @type {SavedGame[]} */
    const games = JSON.parse(this.#game.games());
    byId("game-rows").replaceChildren(...games.map((saved) => this.#row(saved)));
    byId("no-games").hidden = games.length > 0;
  }

  /** @param {SavedGame} saved */
  #row(saved) {
    const { name, id, title, outcome, trial } = saved;
    const text = () => this.#game.savedText(name);
    const [symbol, label] = outcome ? ["cup", "Results"] : ["play", "Resume"];
    const buttons = [
      ...(trial ? [] : [this.#button(symbol, label, () => this.#open(name))]),
      this.#button("step", "Replay", () => this.#replay.open(text())),
      this.#button("save", "Download", () => download(gameFileName(id, "json"), text())),
      this.#button("bin", "Delete", () => this.#delete(saved)),
    ];
    const place = [
      DATES.format(saved.played_ms),
      trial && `trial ${trial.number} of ${trial.trials}, participant ${trial.participant}`,
      saved.is_current && "on the board now",
    ];
    const about = [
      html("b", { title: `Game ID: ${id}` }, title),
      html("p", {}, summary(saved)),
      html("small", {}, place.filter(Boolean).join(" · ")),
    ];
    return html("li", {}, html("div", {}, ...about), html("div", { class: "row" }, ...buttons));
  }

  /**
   * @param {string} symbol
   * @param {string} label
   * @param {() => void | Promise<void>} work
   */
  #button(symbol, label, work) {
    const button = html("button", {}, icon(symbol), label);
    button.addEventListener("click", async () => {
      try {
        await work();
      } catch (error) {
        // Another tab has played on with the game, or deleted it.
        this.#fill();
        setText(byId("games-trouble"), sentence(error));
      }
    });
    return button;
  }

  /** @param {string} name */
  #open(name) {
    this.#game.openSaved(name, Date.now());
    this.#dialog.close();
    this.#listeners.onOpen();
  }

  /** @param {SavedGame} saved */
  async #delete(saved) {
    const detail = `${saved.title}. ${summary(saved)}. It cannot be brought back. Your records stay.`;
    if (!(await confirmFirst("Delete this game?", detail, "Delete"))) return;
    this.#game.deleteSaved(saved.name, Date.now());
    this.#listeners.onChange();
    this.#fill();
    byId("tab-games").focus();
  }
}

/** @param {SavedGame} saved */
function summary({ outcome, assisted, moves, clock_ms }) {
  const state = `${outcome ? OUTCOMES[outcome] : "Unfinished"}${assisted ? ", with help" : ""}`;
  return `${state} · ${counted(moves, "move")} · ${clock(clock_ms, outcome !== null)}`;
}
