// Serves site/ to this machine alone. Browsers load neither modules nor wasm from a file: URL.

import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = fileURLToPath(new URL("../site", import.meta.url));
const HOST = "127.0.0.1";
const MEDIA_TYPES = new Map([
  [".css", "text/css; charset=utf-8"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

/** @param {number} port 0 takes any free port. */
export async function serveSite(port) {
  // Requests only select from this list, so none can name a file outside the site.
  const files = new Map([["/", "index.html"]]);
  for (const file of await readdir(SITE, { recursive: true })) {
    files.set(`/${file.replaceAll("\\", "/")}`, file);
  }

  const server = createServer(async (request, response) => {
    const file = files.get(request.url?.split("?")[0] ?? "") ?? "";
    const type = MEDIA_TYPES.get(extname(file));
    const body = type && (await readFile(join(SITE, file)).catch(() => undefined));
    if (body) {
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } else {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    }
  });
  await once(server.listen(port, HOST), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://${HOST}:${address.port}/` };
}
