// The tests of both/, in Chromium.

import { testAllIn } from "./both/index.js";

await testAllIn("Chromium");
