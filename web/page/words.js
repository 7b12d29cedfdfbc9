/** @import { Distance } from "./types.js" */

const NUMBERS = new Intl.NumberFormat("en");

/** @param {number | bigint} number */
export function grouped(number) {
  return NUMBERS.format(number);
}

/**
 * @param {number | bigint} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${grouped(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;
}

/**
 * A distance in a few characters, and what those mean.
 * @param {Distance} distance
 * @returns {[string, string]}
 */
export function distanceText(distance) {
  switch (distance.kind) {
    case "proved":
      return [grouped(distance.moves), "No way is shorter"];
    case "presumed":
      return [`≤ ${grouped(distance.moves)}`, "No shorter way is known"];
    case "at_most":
      return [`≤ ${grouped(distance.moves)}`, "This way may not be shortest"];
    case "thinking":
      return ["…", "Searching"];
    case "no_solution":
      return ["none", "The goal cannot be reached"];
    default:
      return ["?", "The search is too large"];
  }
}

/**
 * What to call the length of a puzzle's best solution.
 * @param {Distance} least
 */
export function leastLabel({ kind }) {
  return kind === "presumed" || kind === "at_most" ? "Fewest known" : "Fewest possible";
}

/**
 * An error's message as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`;
}
