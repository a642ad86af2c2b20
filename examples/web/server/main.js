// Serves the page until interrupted: node server/main.js [PORT]

import { serveSite } from "./site.js";

const [port = "8043"] = process.argv.slice(2);
try {
  const { url } = await serveSite(Number(port));
  console.log(`Play at ${url} (Ctrl-C stops)`);
} catch (error) {
  const cause = error instanceof Error ? error.message : error;
  console.error(`cannot serve on port ${port}: ${cause}\nusage: examples/web/start [PORT]`);
  process.exitCode = 1;
}
