// The package's two builds. Each is downloaded when it is first needed, and again only if that failed.

import { load as loadSmall } from "../tilebase.js";
import { load as loadFull } from "../tilebase-full.js";
import { Background } from "./background.js";
import { causeOf, Refusal } from "./refusal.js";

/** @import { Tilebase } from "../tilebase-full.js" */

/**
 * What both builds can do, though the small one does it only for single moves at 3×3.
 * @typedef {Pick<Tilebase, "parse" | "cells" | "solve" | "hint" | "scramble" | "histogram">} Basics
 */

/** @type {Tilebase | undefined} */
let loadedFull;

const smallLibrary = once(async () => loadSmall(await wasmAt("../tilebase.wasm")));

export const fullLibrary = once(async () => {
  const [wasm, module, worker] = await Promise.all([
    wasmAt("../tilebase-full.wasm"),
    scriptAt("../tilebase.js"),
    scriptAt("worker.js"),
  ]);
  loadedFull = await loadFull(wasm);
  return { tilebase: loadedFull, background: new Background(worker, { module, wasm }) };
});

/**
 * The build that needs the least download.
 * @returns {Promise<Basics>}
 */
export async function basicLibrary() {
  return loadedFull ?? smallLibrary();
}

/** @type {<T>(load: () => Promise<T>) => () => Promise<T>} */
function once(load) {
  /** @type {ReturnType<typeof load> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((cause) => {
      loading = undefined;
      throw new Refusal(`The solver did not start: ${causeOf(cause)}`, { cause });
    });
    return loading;
  };
}

/** @param {string} path */
async function wasmAt(path) {
  return WebAssembly.compile(await download(path));
}

/**
 * The address of a copy in memory, from which a worker can start without the network.
 * @param {string} path
 */
async function scriptAt(path) {
  return URL.createObjectURL(new Blob([await download(path)], { type: "text/javascript" }));
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`cannot load ${response.url}: status ${response.status}`);
  return response.arrayBuffer();
}
