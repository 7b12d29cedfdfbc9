import { byId, setText, typed } from "../dom.js";
import { ifAllowed } from "../store.js";
import { warn } from "../warnings.js";

/** Outside the game's names, which start with `benares/`. It holds the plain text of the code. */
const KEY = "benares-code";
const INDENT = "  ";
const STARTER = `function towerOfHanoi(n, a, b, c) {
  // 1. The base case: which n needs no further call?

  // 2. Otherwise: move n - 1 disks out of the way,
  //    move the largest with [a, b],
  //    and move the n - 1 disks back on top of it.

  return [];
}
`;

/** The text field for the code, which is kept as it is typed. */
export class Editor {
  #field = typed("source", HTMLTextAreaElement);
  /** After Esc, Tab leaves the field. */
  #tabLeaves = false;

  /** @param {() => void} run */
  constructor(run) {
    this.#field.value = ifAllowed(() => localStorage.getItem(KEY)) ?? STARTER;
    this.#number();
    this.#field.addEventListener("input", () => {
      keep(this.code);
      this.#number();
    });
    this.#field.addEventListener("scroll", () => {
      byId("line-numbers").scrollTop = this.#field.scrollTop;
    });
    // Someone who only tabs through the page must not be caught here.
    this.#field.addEventListener("focus", () => (this.#tabLeaves = true));
    this.#field.addEventListener("click", () => (this.#tabLeaves = false));
    this.#field.addEventListener("keydown", (event) => this.#onKey(event, run));
    byId("start-over").addEventListener("click", () => {
      if (this.code === STARTER || !confirm("Replace your code with the empty function?")) return;
      this.#field.focus();
      this.#field.select();
      this.#type(STARTER);
    });
    // Two tabs show the same code, so neither overwrites newer work.
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== KEY || newValue === null) return;
      this.#field.value = newValue;
      this.#number();
    });
  }

  get code() {
    return this.#field.value;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {() => void} run
   */
  #onKey(event, run) {
    const indents = event.key === "Tab" && !event.shiftKey && !this.#tabLeaves;
    this.#tabLeaves = event.key === "Escape";
    if (event.isComposing || (event.key !== "Enter" && !indents)) return;
    event.preventDefault();
    if (indents) this.#type(INDENT);
    else if (event.ctrlKey || event.metaKey) run();
    else {
      const line = this.code.slice(0, this.#field.selectionStart).split("\n").at(-1) ?? "";
      this.#type(`\n${line.match(/^\s*/)?.[0]}${line.trimEnd().endsWith("{") ? INDENT : ""}`);
    }
  }

  /**
   * Only this old command changes a field in a way that can be undone.
   * @param {string} text
   */
  #type(text) {
    document.execCommand("insertText", false, text);
  }

  #number() {
    const numbers = this.code.split("\n").map((_, index) => index + 1);
    setText(byId("line-numbers"), `${numbers.join("\n")}\n\n`);
  }
}

/** @param {string} code */
function keep(code) {
  try {
    localStorage.setItem(KEY, code);
    warn("code", []);
  } catch {
    warn("code", ["The browser will not store your code. Copy it before you leave the page."]);
  }
}
