// The dialog and the browser's history.

import assert from "node:assert/strict";
import { eventually } from "./tab.js";

/** @import { Tab } from "./tab.js" */

const FIRST = "1235x6478: 4 moves to go";
const SECOND = "23415x768: 19 moves to go";

/**
 * Opens one puzzle, and enters a second.
 * @param {Tab} tab
 */
async function openTwo(tab) {
  await tab.open("#board=1235x6478&goal=standard");
  await tab.type("234150768\n");
  await tab.reaches(SECOND);
}

/** @type {(tab: Tab, steps: number) => Promise<void>} */
async function go(tab, steps) {
  // The page takes its own step back from a dialog that has closed.
  const isSettled = () => history.state.isDialog === document.querySelector("dialog")?.open;
  await eventually(() => tab.page.evaluate(isSettled), true);
  await tab.page.evaluate((steps) => history.go(steps), steps);
}

/** @param {import("./tab.js").Test} test */
export function testHistory(test) {
  test("Back closes an open dialog, and nothing more", async (tab) => {
    await openTwo(tab);
    await tab.press("#enter-goal");
    await go(tab, -1);
    await eventually(() => tab.isShown("dialog"), false);
    assert.equal(await tab.position(), SECOND);
    await tab.shows("#message", /^Follow the solution/);
    await go(tab, -1);
    await tab.reaches(FIRST);
    await go(tab, 1);
    await tab.reaches(SECOND);
  });

  test("a dialog that closes another way leaves no step to go back through", async (tab) => {
    await openTwo(tab);
    for (const close of [
      () => tab.press("#cancel"),
      () => tab.page.keyboard.press("Escape"),
      () => tab.type("234150768\n"),
      () => tab.reload(),
    ]) {
      await tab.press("#enter-board");
      await close();
      await eventually(() => tab.isShown("dialog"), false);
      await go(tab, -1);
      await tab.reaches(FIRST);
      await go(tab, 1);
      await tab.reaches(SECOND);
    }
  });
}
