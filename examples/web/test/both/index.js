// The tests that run in both browsers.

import { testEntry } from "./entry.js";
import { testHistory } from "./history.js";
import { testLayout } from "./layout.js";
import { testMethods } from "./methods.js";
import { testPlay } from "./play.js";
import { testSearch } from "./search.js";
import { testsIn } from "./tab.js";

/** @param {Parameters<typeof testsIn>[0]} browser */
export async function testAllIn(browser) {
  const test = await testsIn(browser);
  for (const suite of [testPlay, testMethods, testSearch, testEntry, testHistory, testLayout]) {
    suite(test);
  }
}
