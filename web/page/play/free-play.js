/** @import { Action, View } from "../types.js" */

import { byId } from "../dom.js";
import { GameList } from "../games/list.js";
import { Game } from "../generated/bindings.js";
import { Chooser } from "./chooser.js";
import { APPLAUSE_MS, Play } from "./play.js";
import { Results } from "./results.js";
import { randomSeed } from "./settings.js";
import { bookmark, store } from "../store.js";

/** Play outside a series: the player chooses the puzzles, sees the results, and keeps the games. */
export class FreePlay {
  #game;
  #play;
  #results;
  #list;
  #onPuzzle;
  #id;
  #resultsTimer = 0;

  /**
   * @param {ArrayBuffer} wasm
   * @param {string | undefined} id with none, it goes on from the last game
   * @param {() => void} onPuzzle hears of each change to another puzzle
   * @param {() => void} reveal makes the game the view that is shown
   */
  constructor(wasm, id, onPuzzle, reveal) {
    const game = (this.#game = new Game(store, id, Date.now(), randomSeed(), bookmark.read()));
    this.#play = new Play(wasm, game, (...news) => this.#follow(...news));
    this.#id = this.#play.view.id;
    this.#onPuzzle = onPuzzle;
    this.#results = new Results(game);
    this.#list = new GameList(game, {
      onChange: () => this.#play.refresh(),
      onOpen: () => {
        this.#play.showAnother();
        reveal();
        this.#showResults();
      },
    });
    const chooser = new Chooser((id) => this.#choose(id));
    byId("choose").addEventListener("click", () => chooser.open(this.#play.setting));
    byId("show-results").addEventListener("click", () => this.#showResults());
  }

  get id() {
    return this.#id;
  }

  /** @param {string | undefined} id with none, the puzzle stays */
  show(id) {
    if (id && id !== this.id) {
      this.#game.switchTo(id, Date.now());
      this.#play.showAnother();
    }
    this.#play.pause.setInOtherView(false);
  }

  leave() {
    clearTimeout(this.#resultsTimer);
    this.#play.pause.setInOtherView(true);
  }

  openList() {
    this.#list.open();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    this.#play.onKey(event);
  }

  /** @param {string} id */
  #choose(id) {
    this.#play.pause.end();
    if (id === this.id && this.#play.view.solved) this.#play.act("new_game");
    else this.show(id);
  }

  /**
   * @param {View} view
   * @param {View} before
   * @param {Action} [action]
   */
  #follow(view, before, action) {
    bookmark.write(this.#game.bookmark());
    if (view.id !== this.#id) {
      this.#id = view.id;
      this.#onPuzzle();
    }
    if (!view.solved || typeof action === "string") clearTimeout(this.#resultsTimer);
    if (typeof action === "object" && view.solved && !before.solved) {
      this.#resultsTimer = setTimeout(() => this.#showResults(), APPLAUSE_MS);
    }
    // The search for the fewest moves may outlast the game.
    if (this.#results.isOpen && view.solved) this.#results.fill(view, this.#play.setting);
  }

  #showResults() {
    const { view, setting } = this.#play;
    if (view.solved && !document.querySelector("dialog[open]")) this.#results.open(view, setting);
  }
}
