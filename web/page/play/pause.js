import { announce, byId, relabel } from "../dom.js";

/** Says when the game is to be paused: when the player asks, and whenever they can't be playing. */
export class Pause {
  #onChange;
  /** This one lasts until the player ends it. */
  #isAsked = false;
  #isInOtherView = false;
  #hasLeftSite = false;

  /**
   * @param {() => boolean} isClockRunning
   * @param {() => void} onChange
   */
  constructor(isClockRunning, onChange) {
    this.#onChange = onChange;
    // Whoever comes back to a running clock may need a moment, so the game waits for them.
    const follow = () => {
      if ((document.hidden || this.#hasLeftSite) && isClockRunning()) this.#isAsked = true;
      onChange();
    };
    document.addEventListener("visibilitychange", follow);
    for (const type of ["pagehide", "pageshow"]) {
      addEventListener(type, () => {
        this.#hasLeftSite = type === "pagehide";
        follow();
      });
    }
    const observer = new MutationObserver(onChange);
    for (const dialog of document.querySelectorAll("dialog[data-pauses]")) {
      observer.observe(dialog, { attributeFilter: ["open"] });
    }
  }

  get isWanted() {
    const isCovered = document.querySelector("dialog[data-pauses][open]") !== null;
    const isAway = document.hidden || this.#hasLeftSite || this.#isInOtherView;
    return this.#isAsked || isCovered || isAway;
  }

  /** @param {boolean} isInOtherView */
  setInOtherView(isInOtherView) {
    this.#isInOtherView = isInOtherView;
    this.#onChange();
  }

  toggle() {
    this.#isAsked = !this.#isAsked;
    this.#onChange();
    // A game that is over has no pause.
    this.#isAsked &&= !byId("paused").hidden;
    if (this.#isAsked) byId("resume").focus();
    announce(this.#isAsked ? "Paused." : "Not paused.");
  }

  /** Forgets that the player asked, since the game that they paused has gone. */
  end() {
    this.#isAsked = false;
  }

  /** @param {boolean} isPaused */
  show(isPaused) {
    byId("play").classList.toggle("paused", isPaused);
    byId("paused").hidden = !isPaused;
    relabel(byId("do-pause"), isPaused ? "play" : "pause", isPaused ? "Resume" : "Pause");
  }
}
