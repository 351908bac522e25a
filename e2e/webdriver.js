// Firefox and WebKit as a system ships them. Playwright drives only builds of its own, so these go through WebDriver.

import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findBrowser, findProgram } from "../tools/browser.js";

const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: (site) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: findBrowser("firefox"),
        // A proxy that is the test's own server keeps Firefox's start-up requests on this machine.
        prefs: { "network.proxy.type": 1, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": Number(new URL(site).port) },
      },
    }),
  },
  webkit: { driver: "WebKitWebDriver", capabilities: () => ({ browserName: "MiniBrowser" }) },
};

export const canDrive = (kind) => Boolean(findBrowser(kind) && findProgram(BROWSERS[kind].driver) && findProgram("xvfb-run"));

/** Starts a browser on a screen of its own, so that it has a real clipboard. */
export async function startBrowser(kind, site) {
  const { driver, capabilities } = BROWSERS[kind];
  const port = await findFreePort("127.0.0.1");
  // The port makes the screen's number, as two that look for a free one at once may take the same.
  const screen = ["--server-num", String(port), "--server-args", "-screen 0 1400x1000x24"];
  const server = spawn("xvfb-run", [...screen, findProgram(driver), `--port=${port}`], { stdio: "ignore", detached: true });
  const stop = () => process.kill(-server.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    const browser = await new Builder().usingServer(address).withCapabilities(capabilities(site)).build();
    await browser.manage().setTimeouts({ script: 60_000 });
    await browser.manage().window().setRect({ width: 1280, height: 900 });
    return { browser, close: () => browser.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
