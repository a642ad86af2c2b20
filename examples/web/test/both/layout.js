// What is where, and how large.

import assert from "node:assert/strict";
import { PHONE } from "./tab.js";

/** @import { Tab } from "./tab.js" */

const TARGET_PIXELS = 44;
const DIGIT_PIXELS = 12;

/**
 * Whatever is too small to tap, or makes the page scroll sideways.
 * @param {Tab} tab
 */
function misfits(tab) {
  return tab.page.evaluate((least) => {
    const targets = [...document.querySelectorAll("button, summary, input, textarea")];
    const small = targets.filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      return target.checkVisibility() && Math.round(Math.min(width, height)) < least;
    });
    const frames = [...document.querySelectorAll("html, dialog")];
    const wide = frames.filter((frame) => frame.scrollWidth > frame.clientWidth);
    return [...small, ...wide].map((element) => element.outerHTML.slice(0, 80));
  }, TARGET_PIXELS);
}

/** @param {import("./tab.js").Test} test */
export function testLayout(test) {
  test("Step stays under the pointer as the solution shortens", async (tab) => {
    await tab.open("#board=hardest-1&goal=standard");
    await tab.click("summary");
    await tab.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok((await tab.page.evaluate(() => scrollY)) >= 100);
    const step = await tab.box("#step");
    for (let made = 1; made <= 31; made += 1) {
      await tab.page.mouse.click(step.x + 10, step.y + 10);
      assert.deepEqual(await tab.box("#step"), step, `after ${made}`);
    }
    await tab.reaches("12345678x: Solved");
  });

  test("at 320 px, every size has large targets and a goal that can be read", async (tab) => {
    await tab.holdSearches();
    await tab.open("#board=sample&goal=standard&moves=u", PHONE);
    await tab.click("summary");
    for (const side of [3, 4, 5]) {
      await tab.choose("sizes", side);
      assert.deepEqual(await misfits(tab), []);
      assert.ok(await tab.isOnScreen("#board"));
      const digits = await tab.page.$$eval(".preview span", (all) =>
        all.map((digit) => Number.parseFloat(getComputedStyle(digit).fontSize)),
      );
      assert.ok(Math.min(...digits) >= DIGIT_PIXELS);

      await tab.press("#enter-board");
      assert.deepEqual(await misfits(tab), []);
      await tab.page.$eval("#keys", (keys) => keys.scrollIntoView({ block: "end" }));
      for (const id of ["#draft", "#keys", "#accept"]) assert.ok(await tab.isOnScreen(id), id);
      assert.ok((await tab.box("#keys")).bottom <= (await tab.box("footer")).top + 1);
      await tab.press("#cancel");
    }
  });

  test("the status line is on the first screen at a height of 720 px", async (tab) => {
    await tab.holdSearches();
    await tab.open("#board=sample&goal=standard");
    for (const side of [3, 4, 5]) {
      await tab.choose("sizes", side);
      for (const width of [1280, 768, 412, 360]) {
        await tab.page.setViewport({ width, height: 720 });
        await tab.page.evaluate(() => scrollTo(0, 0));
        assert.ok(await tab.isOnScreen("#status"), `${side}×${side} at ${width} px`);
      }
    }
  });
}
