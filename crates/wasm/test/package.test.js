// The package as its users get it, and the examples that its releases showed them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("..", import.meta.url);

/** @param {string} program @param {string[]} args */
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" });
/** @param {string} script */
const runScript = (script) => run(process.execPath, "--input-type=module", "--eval", script);
/** @param {string} path */
const read = (path) => readFileSync(new URL(path, root), "utf8");

// `tsc` checks the TypeScript example beside it.
test("the example of release 0.1.0 prints what it says", () => {
  assert.equal(run(process.execPath, "test/released/0.1.0/web.js"), "a draw 4/9\nundo\n");
});

test("engines that start at once have their own games", () => {
  const printed = runScript(`
    import { start } from "mitraille";
    const open = async (file) => {
      const engine = await start();
      return { engine, game: engine.call("start", { file, seed: 1 }).game };
    };
    for (const { engine, game } of await Promise.all(["crossroads", "sunken-lane"].map(open))) {
      console.log(game, engine.call("save", { game }).ruleset);
    }`);
  assert.equal(printed, "1 hex\n1 chouannerie\n");
});

test("a start that fails does not stop the next", () => {
  const printed = runScript(`
    import { start } from "mitraille";
    console.log(await start("package.json").catch((error) => error.name));
    console.log((await start()).call("rulesets").length);`);
  assert.equal(printed, "CompileError\n5\n");
});

test("the package holds the project's licence, and the notice for the module", () => {
  const [{ files }] = Object.values(JSON.parse(run("npm", "pack", "--dry-run", "--json")));
  const paths = files.map((/** @type {{ path: string }} */ file) => file.path);
  for (const path of ["LICENSE", "dist/module/licences.txt", "dist/module/mitraille_bg.wasm"]) {
    assert.ok(paths.includes(path), path);
  }
  // It is a copy, since npm leaves links out.
  assert.equal(read("LICENSE"), read("../../LICENSE"));
});

test("the page's notice names every crate in the module, and preact", () => {
  const tree = ["tree", "--locked", "--package", "mitraille-wasm", "--target", "wasm32-unknown-unknown"];
  const listed = run("cargo", ...tree, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const crates = [...listed.matchAll(/^(\S+) v(\S+)/gm)].map(([, name, version]) => `${name} ${version}`);
  const { version } = JSON.parse(read("node_modules/preact/package.json"));
  const notice = read("dist/page/licences.txt");
  assert.ok(crates.length > 20);
  for (const name of [...crates, `preact ${version}`]) assert.ok(notice.includes(`\n${name}\n`), name);
  assert.ok(notice.includes(read("node_modules/preact/LICENSE").trim()));
});
