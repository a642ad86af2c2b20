// The examples of docs/javascript.md, which the package carries as its README.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { test } from "node:test";

const page = await readFile("node_modules/tilebase/README.md", "utf8");
const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code = ""]) => code);
assert.notEqual(examples.length, 0);

for (const [number, code] of examples.entries()) {
  test(`example ${number + 1} gives the values in its comments`, async () => {
    const checked = code.replace(/^(.*); +\/\/ (.*)$/gm, "assert.equal($1, $2);");
    assert.notEqual(checked, code);
    await writeFile(`example-${number}.js`, `import assert from "node:assert/strict";\n${checked}`);
    await import(`./example-${number}.js`);
  });
}
