// Only type-checked: the declarations need neither the DOM library nor Node's.

import { load } from "tilebase";
import { load as loadFull } from "tilebase/full";

(await load(new Uint8Array())).solve("sample");
(await loadFull("tilebase-full.wasm")).stages("sample");
// @ts-expect-error A number is no source.
await load(7);
