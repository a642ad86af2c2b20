// The server, started as `start` starts it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../server/main.js", import.meta.url));

test("serves only the site, at the address it prints, and reports a busy port", async (t) => {
  const server = spawn(process.execPath, [MAIN, "0"]);
  t.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const url = new URL(line.match(/http:\S+/)[0]);
  assert.equal(url.hostname, "127.0.0.1");

  assert.match(await (await fetch(`${url}?from=mail`)).text(), /<title>Tilebase/);
  for (const path of ["missing.js", "page", "..%2fserver%2fmain.js"]) {
    assert.equal((await fetch(url + path)).status, 404);
  }

  const second = spawnSync(process.execPath, [MAIN, url.port], { encoding: "utf8" });
  assert.equal(second.status, 1);
  assert.match(second.stderr, /cannot serve on port \d+: .*EADDRINUSE/);
});
