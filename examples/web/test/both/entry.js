// Entering a board or a goal.

import assert from "node:assert/strict";
import { TWO_AWAY } from "../shared.js";
import { eventually, PHONE } from "./tab.js";

/** @import { Tab } from "./tab.js" */

const FOUR_BY_FOUR = `#board=${TWO_AWAY}&goal=standard`;
const ONE_AWAY = "#board=1234567x8&goal=standard";

/**
 * Taps the keys of a 3×3 keypad, where 9 is the gap.
 * @type {(tab: Tab, keys: string) => Promise<void>}
 */
function tap(tab, keys) {
  return tab.click(...[...keys].map((key) => `#keys :nth-child(${key})`));
}

/** @type {(tab: Tab, place: number) => Promise<void>} */
function tapCell(tab, place) {
  return tab.click(`#draft :nth-child(${place})`);
}

/** @type {(tab: Tab, expected: string) => Promise<void>} */
function previews(tab, expected) {
  const cells = async () => (await tab.texts("#draft button")).map((text) => text || "?");
  return eventually(async () => (await cells()).join(" ").replace("Gap", "x"), expected);
}

/** @param {import("./tab.js").Test} test */
export function testEntry(test) {
  test("at 4×4, a typed 3×3 board is previewed as it opens", async (tab) => {
    for (const [text, preview, opened] of /** @type {const} */ ([
      ["283164705", "2 8 3 1 6 4 7 x 5", /^2831647x5:/],
      ["5 1 7 3 2 4 6 8 0", "5 1 7 3 2 4 6 8 x", /^51732468x:/],
      ["2,3,4,1,5,,7,6,8", "2 3 4 1 5 x 7 6 8", /^23415x768:/],
    ])) {
      await tab.open(FOUR_BY_FOUR);
      await tab.reaches(`${TWO_AWAY}: 2 moves to go`);
      await tab.type(text);
      await previews(tab, preview);
      await tab.page.keyboard.press("Enter");
      await tab.reaches(opened);
    }
  });

  test("a short board is told how many cells it lacks", async (tab) => {
    await tab.open(ONE_AWAY);
    for (const side of [3, 5]) {
      await tab.choose("sizes", side);
      await tab.type("2831647\n");
      await tab.shows("#text-error", "2 cells still to fill.");
      await previews(tab, "2 8 3 1 6 4 7 ? ?");
      await tab.click("#cancel");
    }
    // Nine cells in rows of four are no 3×3 board.
    await tab.type("5 1 7 3\n2 4 6 8\n0");
    await tab.click("#accept");
    await tab.shows("#text-error", "7 cells still to fill.");
  });

  test("a row that is short or long is named, and Enter still ends it", async (tab) => {
    await tab.open(FOUR_BY_FOUR);
    for (const [rows, message] of /** @type {const} */ ([
      ["1 2 3 4/5 6 7/9 10 11 12/13 14 15 0", "Row 2 has 3 cells, but needs 4."],
      ["1 2 3/5 6 7 8/9 10 11 12/13 14 15 0", "Row 1 has 3 cells, but needs 4."],
      ["1 2 3 4/5 6 7/9 10 11/13 14 15 0", "Row 2 has 3 cells, but needs 4."],
      ["1 2 3 4/5 6 7 8/9 10 11 12 13/13 14 15 0", "Row 3 has 5 cells, but needs 4."],
      ["1 2 3 4/5 6 7 8/9 10 11 12/13 14 0", "1 cell still to fill, in row 4."],
    ])) {
      const text = rows.replaceAll("/", "\n");
      await tab.type(`${text}\n`);
      await tab.shows("#text-error", message);
      assert.equal(await tab.page.$eval("textarea", (field) => field.value), text);
    }
  });

  test("on a phone, a row's error does not cover the field", async (tab) => {
    await tab.open(FOUR_BY_FOUR, PHONE);
    await tab.type("1 2 3 4\n5 6 7\n");
    await tab.shows("#text-error", /^Row 2/);
    assert.ok((await tab.box("textarea")).bottom <= (await tab.box("footer")).top + 1);
  });

  test("on a phone, a second board is tapped in over the first", async (tab) => {
    await tab.open(ONE_AWAY, PHONE);
    for (const [keys, expected] of /** @type {const} */ ([
      ["123596478", "1235x6478: 4 moves to go"],
      ["234159768", "23415x768: 19 moves to go"],
    ])) {
      await tab.press("#enter-board");
      await tap(tab, keys);
      await tab.click("#accept");
      await tab.reaches(expected);
    }
    await tab.press("#copy");
    await tab.shows("#copy-note", "Copied the solution.");
  });

  test("a tapped cell is corrected, and earlier tiles stay where they are", async (tab) => {
    await tab.open(ONE_AWAY, PHONE);
    await tab.type("123455780");
    await tapCell(tab, 6);
    await tap(tab, "6");
    await previews(tab, "1 2 3 4 5 6 7 8 x");
    await tapCell(tab, 8);
    await tap(tab, "9");
    await previews(tab, "1 2 3 4 5 6 7 x 8");

    await tab.type("1?3456780");
    await tapCell(tab, 5);
    await tap(tab, "2");
    await previews(tab, "1 ? 3 4 2 6 7 8 x");
  });

  test("text that is passed over gets a note, in view", async (tab) => {
    await tab.open(ONE_AWAY, PHONE);
    await tab.type("724506831 spirl\n");
    await tab.reaches(/^7245x6831:/);
    assert.match(String(await tab.texts("#message")), /^Note: skipped "spirl" as a remark\./);
    assert.ok(await tab.isOnScreen("#message"));
  });

  test("text that speaks of a goal, but gives none, is refused", async (tab) => {
    await tab.open(FOUR_BY_FOUR);
    await tab.type("724506831 goal spirl\n");
    await tab.shows("#text-error", /^"goal spirl" speaks of a goal/);
    await tab.press("#cancel");
    await tab.type("spirl\n", "goal");
    await tab.shows("#text-error", '"spirl" is not a board or the name of one');
    await tab.reaches(`${TWO_AWAY}: 2 moves to go`);
  });

  test("a goal may have its label", async (tab) => {
    await tab.open("#board=283164705&goal=standard");
    await tab.type("Goal: spiral\n", "goal");
    await tab.reaches("2831647x5: 5 moves to go");
    await tab.type("target = 283164750\n", "goal");
    await tab.reaches("2831647x5: 1 move to go");
    await tab.type("Goal:\n1 2 3\n8 0 4\n7 6 5\n", "goal");
    await tab.reaches("2831647x5: 5 moves to go");
    await tab.choose("sizes", 5);
    await tab.type("Goal: spiral\n", "goal");
    await tab.shows("#goals [aria-pressed=true]", /^Spiral/);
  });

  test("the keys stay put as an error comes and goes", async (tab) => {
    await tab.open(FOUR_BY_FOUR, PHONE);
    for (const height of [PHONE.height, 900]) {
      await tab.page.setViewport({ ...PHONE, height });
      await tab.press("#enter-board");
      await tab.press("#clear");
      const keys = await tab.box("#keys");
      await tab.click("#accept");
      await tab.shows("#text-error", "16 cells still to fill.");
      assert.deepEqual(await tab.box("#keys"), keys);

      await tab.page.$eval("dialog", (dialog) => dialog.scrollTo(0, dialog.scrollHeight));
      const scrolled = await tab.box("#keys");
      await tap(tab, "1");
      await tab.shows("#text-error", "");
      assert.deepEqual(await tab.box("#keys"), scrolled);
      await tab.press("#cancel");
    }
  });

  test("the field asks for a keyboard that has a space and a return key", async (tab) => {
    await tab.open(FOUR_BY_FOUR, PHONE);
    await tab.type("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n");
    await tab.reaches(/ 14 x 15: 1 move to go$/);
    // An iPhone's numeric, decimal and telephone keyboards have neither.
    assert.equal(await tab.attribute("textarea", "inputmode"), null);
  });

  test("no message speaks of spreadsheets or options", async (tab) => {
    await tab.open("#board=12345678");
    await tab.shows("#load-error", /^Ignored the link's board: found 8 digits and no blank \(/);
    await tab.type("1.23457E+08\n");
    await tab.shows("#text-error", /"1.23457E\+08" is not a tile or a blank$/);
    await tab.type("1 2/3 0\n");
    await tab.shows("#text-error", /this page plays only 3×3, 4×4 and 5×5 boards$/);
  });
}
