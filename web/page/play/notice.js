// The words under the board: the game's news, or else what the player is to do.

/** @import { Setting, View } from "../types.js" */

import { byId, html } from "../dom.js";

const PRESS = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
export const HOW_TO_MOVE = `${PRESS} a peg to lift a disk, and another to drop it. Or drag the disk.`;

let hasMoved = false;
/** @type {Setting | undefined} */
let shown;

/**
 * @param {View} view
 * @param {Setting} setting
 */
export function showNotice({ notice, moves, series }, setting) {
  hasMoved ||= moves > 0;
  const briefing = () => [
    [setting.aim, ...setting.rules].join(" "),
    ...(hasMoved ? [] : [html("b", {}, HOW_TO_MOVE)]),
  ];
  // An unseen copy holds the room, so that the board keeps its size whatever is said.
  if (setting !== shown) byId("notice-spacer").replaceChildren(...briefing());
  shown = setting;
  const { tone, text } = series?.result ? { tone: "plain", text: series.result } : notice;
  const isNews = tone !== "quiet" && text !== setting.aim;
  byId("notice").replaceChildren(...(isNews ? [text] : briefing()));
  byId("notice").dataset.tone = isNews ? tone : "quiet";
}
