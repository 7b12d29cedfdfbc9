import { html } from "./dom.js";

/**
 * Hands the reader a CSV or JSON file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const type = name.endsWith(".csv") ? "text/csv" : "application/json";
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  // Some browsers read the blob only once the user has chosen a place for it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} id a game ID, which may be too long for a file's name
 * @param {"csv" | "json"} extension
 */
export function gameFileName(id, extension) {
  return `hanoi-${id.slice(0, 80)}.${extension}`;
}
