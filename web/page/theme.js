// Light or dark: as the system says, until the reader chooses the other. Without storage, a
// choice lasts for the visit.

import { byId } from "./dom.js";
import { ifAllowed } from "./store.js";

const KEY = "benares-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

export function followTheme() {
  const root = document.documentElement;
  /** @param {boolean} isDark */
  const show = (isDark) => {
    root.classList.toggle("dark", isDark);
    byId("theme").setAttribute("aria-pressed", `${isDark}`);
  };
  const followChoice = () => {
    const chosen = ifAllowed(() => localStorage.getItem(KEY));
    show(chosen ? chosen === "dark" : system.matches);
  };
  followChoice();
  system.addEventListener("change", followChoice);
  byId("theme").addEventListener("click", () => {
    const isDark = !root.classList.contains("dark");
    show(isDark);
    if (isDark === system.matches) ifAllowed(() => localStorage.removeItem(KEY));
    else ifAllowed(() => localStorage.setItem(KEY, isDark ? "dark" : "light"));
  });
}
