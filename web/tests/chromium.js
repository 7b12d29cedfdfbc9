import { chromium } from "playwright-core";

import { program } from "./support.js";

export const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function chromiumPath() {
  return program("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
}

export function launch() {
  return chromium.launch({ executablePath: chromiumPath(), args: QUIET });
}
