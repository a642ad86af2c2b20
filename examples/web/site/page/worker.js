// Searches off the page's thread. The first message is the wasm, and each later one a question.

import { load } from "../tilebase-full.js";
import { causeOf } from "./refusal.js";

/** @type {ReturnType<typeof load>} */
let loading;

addEventListener("message", async ({ data }) => {
  if (data instanceof ArrayBuffer) {
    loading = load(data);
    return;
  }
  try {
    const { board, ...options } = data;
    postMessage({ letters: (await loading).solve(board, { ...options, timeout: 0 }) });
  } catch (error) {
    postMessage({ failure: causeOf(error) });
  }
});
