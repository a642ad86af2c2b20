// The tests of both/, in Firefox.

import { testAllIn } from "./both/index.js";

await testAllIn("Firefox");
