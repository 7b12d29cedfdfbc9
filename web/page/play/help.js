// The parts of Help whose words come from the game.

/** @import { Setting } from "../types.js" */

import { byId, html, setText } from "../dom.js";
import { settingOf } from "./settings.js";

/** @param {Setting} setting the puzzle being played */
export function showRules({ title, aim, rules }) {
  setText(byId("help-puzzle-title"), title);
  setText(byId("help-rules"), [aim, ...rules].join(" "));
}

/** Explains each variant that the chooser offers. */
export function listVariants() {
  const choices = document.querySelectorAll('#chooser [type="radio"]:not([value=""])');
  const entries = [...choices].flatMap((choice) => {
    const { rules } = settingOf(`3-4pegs-${choice.getAttribute("value")}`);
    const name = choice.nextElementSibling?.textContent ?? "";
    return [html("dt", {}, name), html("dd", {}, rules.join(" "))];
  });
  byId("variants").replaceChildren(...entries);
}
