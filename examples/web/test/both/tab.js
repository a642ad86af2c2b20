// A tab in either browser, with a server for each test. Playwright needs commands that a stock Firefox
// ESR lacks, so Puppeteer drives these. Set CHROMIUM or FIREFOX if one is not on PATH.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { serveSite } from "../../server/site.js";
import { chromiumPath, firefoxPath, PATIENCE_MS, readPosition } from "../shared.js";

/** @import { Server } from "node:http" */
/** @import { LaunchOptions, Page, Viewport } from "puppeteer-core" */

/** @typedef {(name: string, body: (tab: Tab) => Promise<void>) => void} Test */

export const LAPTOP = { width: 1366, height: 650 };
export const PHONE = { width: 320, height: 568, hasTouch: true };

/** @type {Record<"Chromium" | "Firefox", () => LaunchOptions>} */
const BROWSERS = {
  Chromium: () => ({
    executablePath: chromiumPath(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--force-prefers-reduced-motion",
      // Chromium's sandbox refuses to start as root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  }),
  Firefox: () => ({
    browser: "firefox",
    executablePath: firefoxPath(),
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "ui.useOverlayScrollbars": 1 },
  }),
};

/**
 * Starts a browser, and gives a way to declare tests in it. An uncaught error fails its test.
 * @type {(browserName: keyof typeof BROWSERS) => Promise<Test>}
 */
export async function testsIn(browserName) {
  const options = { ...BROWSERS[browserName](), networkEnabled: false, timeout: PATIENCE_MS };
  const browser = await launch(options);
  after(() => browser.close());
  // A new tab costs Firefox more than a test does, so the tests share one.
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));

  return (name, body) =>
    test(`${browserName}: ${name}`, async (t) => {
      const { server, url } = await serveSite(0);
      if (browserName === "Chromium") {
        await page.browserContext().overridePermissions(url, ["clipboard-sanitized-write"]);
      }
      const tab = new Tab(page, server, url);
      t.after(async () => {
        await tab.leave();
        assert.deepEqual(faults.splice(0), []);
      });
      await body(tab);
    });
}

/**
 * Asserts what something comes to be, however long a download, a search or a busy machine takes.
 * @type {(read: () => Promise<unknown>, expected: unknown) => Promise<void>}
 */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    try {
      if (expected instanceof RegExp) return assert.match(String(actual), expected);
      return assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(20);
  }
}

export class Tab {
  /** @type {string[]} Each path that the page has asked for. */
  requests = [];
  #server;
  #site;
  /** @type {string | undefined} */
  #holdScript;

  /**
   * @param {Page} page
   * @param {Server} server
   * @param {string} site
   */
  constructor(page, server, site) {
    this.page = page;
    this.#server = server;
    this.#site = site;
    server.on("request", ({ url = "" }) => this.requests.push(url));
  }

  /** @type {(link: string, viewport?: Viewport) => Promise<void>} */
  async open(link, viewport = LAPTOP) {
    await this.page.setViewport(viewport);
    await this.page.goto(this.#site + link);
    await this.#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  #started() {
    return eventually(() => this.isShown("main"), true);
  }

  goOffline() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async leave() {
    if (this.#holdScript) await this.page.removeScriptToEvaluateOnNewDocument(this.#holdScript);
    await this.page.goto("about:blank");
    this.goOffline();
  }

  /** From the next load on, a search for the shortest starts only at `releaseSearch`. */
  async holdSearches() {
    const { identifier } = await this.page.evaluateOnNewDocument(() => {
      window.Worker = class extends Worker {
        /** @param {{ question: [unknown, { quick: boolean }] }} message */
        postMessage(message) {
          const { dataset } = document.documentElement;
          if (message.question[1].quick) return super.postMessage(message);
          dataset.heldSearches = String(Number(dataset.heldSearches ?? 0) + 1);
          addEventListener("release", () => super.postMessage(message), { once: true });
        }
      };
    });
    this.#holdScript = identifier;
  }

  /** How many have been asked for since the page was loaded. */
  heldSearches() {
    return this.page.evaluate(() => Number(document.documentElement.dataset.heldSearches ?? 0));
  }

  async releaseSearch() {
    await this.page.evaluate(() => dispatchEvent(new Event("release")));
  }

  /**
   * Clicks each in turn, once it is shown.
   * @param {string[]} selectors
   */
  async click(...selectors) {
    for (const selector of selectors) {
      const { x, y } = await this.#centre(selector);
      // A tap that a busy machine drew out would be a long press, so phones get the mouse too.
      await this.page.mouse.click(x, y);
    }
  }

  /** @type {(selector: string, across: number, down: number) => Promise<void>} */
  async drag(selector, across, down) {
    const { x, y } = await this.#centre(selector);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + across, y + down, { steps: 3 });
    await this.page.mouse.up();
  }

  /** @param {string} selector */
  async #centre(selector) {
    await eventually(() => this.isShown(selector), true);
    await this.page.$eval(selector, (element) => element.scrollIntoView({ block: "nearest" }));
    const { x, y, width, height } = await this.box(selector);
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }

  /**
   * Presses Step many times at once, and gives the figure in the score after each.
   * @param {number} times
   */
  step(times) {
    const press = (/** @type {number} */ times) =>
      Array.from({ length: times }, () => {
        document.getElementById("step")?.click();
        return document.getElementById("remaining")?.textContent;
      });
    return this.page.evaluate(press, times);
  }

  /** Asserts that each Step takes one off the score, down to the goal. */
  async followsToTheGoal() {
    const length = await this.remaining();
    const countdown = Array.from({ length: length - 1 }, (_, made) => String(length - made - 1));
    assert.deepEqual(await this.step(length), [...countdown, "Solved"]);
  }

  /**
   * Presses a button by the keyboard, which is never taken for half of a double tap.
   * @param {string} selector
   */
  async press(selector) {
    await eventually(() => this.isShown(selector), true);
    await this.page.focus(selector);
    await this.page.keyboard.press("Enter");
  }

  /** @type {(id: "sizes" | "methods", value: string | number) => Promise<void>} */
  async choose(id, value) {
    await this.press(`#${id} [value="${value}"]`);
    await eventually(() => this.chosen(id), String(value));
  }

  /** @param {"sizes" | "methods"} id */
  chosen(id) {
    return this.attribute(`#${id} [aria-pressed=true]`, "value");
  }

  /**
   * Types into the dialog, which is opened first if need be.
   * @type {(text: string, role?: "board" | "goal") => Promise<void>}
   */
  async type(text, role = "board") {
    if (!(await this.isShown("dialog"))) await this.press(`#enter-${role}`);
    await this.page.$eval("textarea", (field) => {
      field.focus();
      field.select();
    });
    await this.page.keyboard.type(text);
  }

  /** @param {string | RegExp} expected */
  reaches(expected) {
    return eventually(() => this.position(), expected);
  }

  position() {
    return this.page.evaluate(readPosition);
  }

  /** The figure in the score, once there is one. */
  async remaining() {
    await this.shows("#remaining", /^\d+$/);
    return Number(await this.texts("#remaining"));
  }

  /** @type {(selector: string, expected: string | RegExp) => Promise<void>} */
  shows(selector, expected) {
    return eventually(async () => (await this.texts(selector)).join(" "), expected);
  }

  /** @param {string} selector */
  texts(selector) {
    const read = (/** @type {string} */ selector) =>
      [...document.querySelectorAll(selector)].map((element) => element.textContent ?? "");
    return this.page.evaluate(read, selector);
  }

  /** @type {(selector: string, name: string) => Promise<string | null>} */
  attribute(selector, name) {
    return this.page.$eval(selector, (element, name) => element.getAttribute(name), name);
  }

  hash() {
    return this.page.evaluate(() => location.hash);
  }

  focusedId() {
    return this.page.evaluate(() => document.activeElement?.id);
  }

  /** @param {string} selector */
  isShown(selector) {
    const read = (/** @type {string} */ selector) =>
      document.querySelector(selector)?.checkVisibility() ?? false;
    return this.page.evaluate(read, selector);
  }

  /** @type {(selector: string) => Promise<DOMRect>} */
  box(selector) {
    const read = (/** @type {string} */ selector) =>
      document.querySelector(selector)?.getBoundingClientRect().toJSON();
    return this.page.evaluate(read, selector);
  }

  /** @param {string} selector */
  async isOnScreen(selector) {
    const { top, right, bottom, left, height } = await this.box(selector);
    const screen = this.page.viewport() ?? assert.fail();
    return height > 0 && top >= 0 && left >= 0 && bottom <= screen.height && right <= screen.width;
  }
}

/** @param {number} number */
export function tile(number) {
  return `#board [aria-label^="Tile ${number},"]`;
}
