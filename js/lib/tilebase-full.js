// The same module, over the wasm that has every size. tilebase-full.d.ts documents it.

import { load as loadFrom } from "./tilebase.js";

/** @import * as Declared from "./tilebase-full.js" */

export { ParseError, TimeoutError } from "./tilebase.js";

/** @type {typeof Declared.load} */
export async function load(source = new URL("./tilebase-full.wasm", import.meta.url)) {
  return /** @type {Declared.Tilebase} */ (await loadFrom(source));
}
