// Times both entries in Node, beside the command on one core. It needs Linux, for `taskset`.
// Usage: js/build && cargo build --release && node js/benches/times.js

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { load as loadSmall } from "../lib/tilebase.js";
import { load as loadFull } from "../lib/tilebase-full.js";

const COMMAND = fileURLToPath(new URL("../../target/release/tilebase", import.meta.url));
const ROUNDS = 5;

/**
 * @param {string[]} args
 * @param {string} input
 */
function command(args, input = "") {
  const options = { input, encoding: /** @type {const} */ ("utf8"), maxBuffer: Infinity };
  const output = execFileSync("taskset", ["-c", "0", COMMAND, ...args], options);
  return output.replace(/\n$/, "").split("\n");
}

/** @param {() => (string | null)[]} solveAll */
function timed(solveAll) {
  const start = performance.now();
  const solutions = solveAll();
  return { solutions, ms: performance.now() - start };
}

const [small, full] = await Promise.all([loadSmall(), loadFull()]);

/** @type {[string, string, number, string[], (board: string) => string | null][]} */
const CASES = [
  ["`tilebase`", "3x3", 100_000, [], (board) => small.solve(board)],
  ["`tilebase/full`", "3x3", 100_000, [], (board) => full.solve(board)],
  ["`tilebase/full`", "4x4", 200, [], (board) => full.solve(board)],
  ["The same, quick", "5x5", 100, ["--quick"], (board) => full.solve(board, { quick: true })],
];

console.log("| Entry | Boards | µs a board | Time against the command |");
console.log("| --- | --- | ---: | ---: |");
for (const [entry, size, count, args, solve] of CASES) {
  const boards = command(["scramble", "--size", size, "-n", `${count}`, "--seed", "1"]);
  const input = boards.join("\n");
  let wasmMs = Infinity;
  let nativeMs = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const wasm = timed(() => boards.map(solve));
    const native = timed(() => command(args, input));
    assert.deepEqual(wasm.solutions, native.solutions);
    wasmMs = Math.min(wasmMs, wasm.ms);
    nativeMs = Math.min(nativeMs, native.ms);
  }
  const micros = ((1000 * wasmMs) / count).toFixed(1);
  console.log(
    `| ${entry} | ${count} of ${size} | ${micros} | ${(wasmMs / nativeMs).toFixed(1)}× |`,
  );
}
