// Starts Chromium, Firefox or WebKit under WebDriver. Unlike Playwright, that drives the browsers
// that a system comes with, and leaves their back/forward caches on.

import { spawn } from "node:child_process";
import { once } from "node:events";

import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { chromiumPath, QUIET } from "../chromium.js";
import { program } from "../support.js";

const START_MS = 120_000;
const AS_ROOT = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Each browser's driver, and what to ask that for. */
const BROWSERS = {
  chromium: () => ({
    driver: [program("CHROMEDRIVER", "chromedriver")],
    browserName: "chrome",
    "goog:chromeOptions": { binary: chromiumPath(), args: ["--headless", ...QUIET, ...AS_ROOT] },
  }),
  firefox: () => ({
    driver: [program("GECKODRIVER", "geckodriver")],
    browserName: "firefox",
    "moz:firefoxOptions": {
      binary: program("FIREFOX", "firefox-esr", "firefox"),
      args: ["--headless"],
    },
  }),
  // It has no headless mode, so it gets a screen that nobody sees.
  webkit: () => ({
    driver: [
      program("XVFB_RUN", "xvfb-run"),
      "--auto-servernum",
      program("WEBKIT_DRIVER", "WebKitWebDriver"),
    ],
    browserName: "MiniBrowser",
  }),
};

export const NAMES = process.env.BROWSERS?.split(",") ?? Object.keys(BROWSERS);

/** Gives the browser, and a function that ends it and its driver. */
export async function start(name) {
  const { driver, ...capabilities } = BROWSERS[name]();
  const port = await findFreePort("127.0.0.1");
  const server = spawn(driver[0], [...driver.slice(1), `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  const stopServer = async () => {
    if (server.exitCode !== null) return;
    process.kill(-server.pid);
    await once(server, "exit");
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, START_MS);
    const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
    const browser = await builder.withCapabilities(capabilities).build();
    return { browser, stop: () => browser.quit().finally(stopServer) };
  } catch (error) {
    await stopServer();
    throw error;
  }
}
