// The page's side of worker.js: one search at a time, which can be dropped.

/** @import { Tilebase } from "../tilebase-full.js" */

/** @typedef {{ module: string, wasm: WebAssembly.Module }} Kit What a worker loads the library from. */
/** @typedef {{ letters: string } | { failure: string }} Reply */

export class Background {
  #script;
  #kit;
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;

  /**
   * @param {string} script
   * @param {Kit} kit
   */
  constructor(script, kit) {
    this.#script = script;
    this.#kit = kit;
  }

  /** @type {(question: Parameters<Tilebase["solve"]>, onReply: (reply: Reply) => void) => void} */
  solve(question, onReply) {
    this.cancel();
    this.#isBusy = true;
    this.#worker ??= new Worker(this.#script, { type: "module" });
    this.#worker.onerror = (event) => {
      this.cancel();
      onReply({ failure: event.message ?? "its worker did not start" });
    };
    this.#worker.onmessage = ({ data }) => {
      // A worker that failed may be in any state, so it is not used again.
      if ("failure" in data) this.cancel();
      this.#isBusy = false;
      onReply(data);
    };
    this.#worker.postMessage({ ...this.#kit, question });
  }

  /** A busy worker hears no message, so it is ended, and its answer can never arrive late. */
  cancel() {
    if (!this.#worker || !this.#isBusy) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }
}
