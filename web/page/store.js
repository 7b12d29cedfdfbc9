// The game's saves and records, in the browser's local storage.

const PREFIX = "benares/";
const BOOKMARK = "benares-bookmark";

/** @type {import("./generated/bindings.js").Store} */
export const store = {
  list: () =>
    attempt(() => Object.keys(localStorage))
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  read: (name) => attempt(() => localStorage.getItem(PREFIX + name)),
  write: (name, text) => attempt(() => localStorage.setItem(PREFIX + name, text)),
  remove: (name) => attempt(() => localStorage.removeItem(PREFIX + name)),
  describe: (name) => `${PREFIX}${name} in this browser's local storage`,
};

/** Which game is this tab's own. Each tab has its own session storage, which outlasts a reload. */
export const bookmark = {
  read: () => ifAllowed(() => sessionStorage.getItem(BOOKMARK)) ?? undefined,
  /** @param {string} text */
  write: (text) => ifAllowed(() => sessionStorage.setItem(BOOKMARK, text)),
};

/**
 * For what can do without storage.
 * @template T
 * @param {() => T} access
 */
export function ifAllowed(access) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/**
 * @template T
 * @param {() => T} access
 */
function attempt(access) {
  try {
    return access();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? "the browser's storage is full" : "the browser allows no storage";
  }
}
