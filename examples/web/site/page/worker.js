// Searches off the page's thread. It runs from a copy in memory, so it can import no file by path.

/** @import { Tilebase } from "../tilebase-full.js" */

/** @type {Tilebase | undefined} */
let tilebase;

addEventListener("message", async ({ data: { module, wasm, question } }) => {
  try {
    tilebase ??= /** @type {Tilebase} */ (await (await import(module)).load(wasm));
    const [board, options] = question;
    postMessage({ letters: tilebase.solve(board, options) });
  } catch (error) {
    postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
});
