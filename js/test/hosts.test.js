// The package in each place that it runs: app/ in Chromium, however it is built, and Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import { load } from "tilebase";
import * as vite from "vite";
import * as vite7 from "vite7";
import webpack from "webpack";

const LIB = "node_modules/tilebase/lib";
const SAMPLE_SOLUTION = "ullddrurdllurdruldr";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("no chromium"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());

/** @type {(folder: string, ...files: string[]) => Promise<void>} */
async function copyInto(folder, ...files) {
  await mkdir(folder, { recursive: true });
  for (const file of files) await copyFile(file, join(folder, basename(file)));
}

/** @type {Record<string, (out: string) => Promise<void>>} */
const BUILDS = {
  async "no bundler"(out) {
    await cp(LIB, out, { recursive: true });
    await copyInto(out, "app/index.html");
    for (const script of ["main.js", "worker.js"]) {
      const source = (await readFile(join("app", script), "utf8"))
        .replace('"tilebase"', '"./tilebase.js"')
        .replace('"tilebase/full"', '"./tilebase-full.js"');
      await writeFile(join(out, script), source);
    }
  },

  async esbuild(outdir) {
    const entryPoints = ["app/main.js", "app/worker.js"];
    const built = esbuild.build({ entryPoints, outdir, bundle: true, minify: true, format: "esm" });
    assert.deepEqual((await built).warnings, []);
    await copyInto(outdir, "app/index.html", `${LIB}/tilebase.wasm`, `${LIB}/tilebase-full.wasm`);
  },

  async webpack(path) {
    const output = { path, publicPath: "/" };
    const compiler = webpack({
      mode: "production",
      entry: "./app/main.js",
      output,
      performance: false,
    });
    const stats = await promisify(compiler.run.bind(compiler))();
    assert.deepEqual([stats?.compilation.errors, stats?.compilation.warnings], [[], []]);
    await copyInto(path, "app/index.html");
  },

  async Vite(outDir) {
    const customLogger = { ...vite.createLogger("error"), warn: () => assert.fail("it warned") };
    await vite.build({ root: "app", customLogger, build: { outDir, emptyOutDir: true } });
  },
};

/** @param {{ resolvedUrls: vite.ResolvedServerUrls | null }} server */
async function assertAppRuns({ resolvedUrls }) {
  const page = await browser.newPage();
  const fault = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(resolvedUrls?.local[0] ?? assert.fail("the server has no address"));
  await Promise.race([fault, page.getByText(`${SAMPLE_SOLUTION} rd`, { exact: true }).waitFor()]);
  await page.close();
}

const LOCAL = { host: "127.0.0.1", port: 0 };

for (const [name, build] of Object.entries(BUILDS)) {
  test(`a page and its worker run with ${name}`, async (t) => {
    const outDir = resolve("out", name);
    await build(outDir);
    const server = await vite.preview({ build: { outDir }, preview: LOCAL, appType: "mpa" });
    t.after(() => server.close());
    await assertAppRuns(server);
  });
}

test("a page and its worker run under Vite's development server", async (t) => {
  const server = await vite.createServer({ root: "app", logLevel: "error", server: LOCAL });
  t.after(() => server.close());
  await assertAppRuns(await server.listen());
});

test("under Vite 7's development server, the message gives the setting that works", async (t) => {
  /** @param {vite7.InlineConfig} config */
  async function serve(config) {
    const server = await vite7.createServer({
      root: "app",
      logLevel: "error",
      server: LOCAL,
      ...config,
    });
    t.after(() => server.close());
    await assertAppRuns(await server.listen());
  }
  await assert.rejects(serve({ cacheDir: "../node_modules/.plain" }), /Vite 7 needs optimizeDeps/);
  await serve({ cacheDir: "../node_modules/.set", optimizeDeps: { exclude: ["tilebase"] } });
});

test("load takes a path, bytes or a module, and says when a reply is not wasm", async () => {
  const path = `${LIB}/tilebase.wasm`;
  const bytes = await readFile(path);
  for (const source of [path, resolve(path), bytes, new WebAssembly.Module(bytes)]) {
    assert.equal((await load(source)).solve("sample"), SAMPLE_SOLUTION);
  }
  await assert.rejects(load("data:text/html,<html>"), /not WebAssembly; serve the file there/);
});

test("runs in a worker thread", async () => {
  const script = `import("tilebase/full").then(({ load }) => load()).then((tilebase) =>
    require("node:worker_threads").parentPort.postMessage(tilebase.solve("sample")))`;
  assert.deepEqual(await once(new Worker(script, { eval: true }), "message"), [SAMPLE_SOLUTION]);
});

test("runs in Node from a copy of the script and its wasm alone, and from a bundle", async () => {
  await copyInto("out/copy", `${LIB}/tilebase.js`, `${LIB}/tilebase.wasm`);
  const main = `import { load } from "./tilebase.js"; console.log((await load()).solve("sample"));`;
  await writeFile("out/copy/main.js", main);
  const files = { entryPoints: ["out/copy/main.js"], outfile: "out/copy/bundle.js" };
  await esbuild.build({ ...files, bundle: true, platform: "node", format: "esm" });
  for (const script of ["out/copy/main.js", "out/copy/bundle.js"]) {
    assert.equal(`${execFileSync(process.execPath, [script])}`, `${SAMPLE_SOLUTION}\n`);
  }
});
