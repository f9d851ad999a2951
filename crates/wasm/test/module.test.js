import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Rejected } from "mitraille";
import { engine, firstScenario, nativeDigest, playOn, rulesets } from "./support.js";

test("the module holds five rulesets in 1 MiB, gzipped", (t) => {
  const module = readFileSync(new URL("../dist/module/mitraille_bg.wasm", import.meta.url));
  const size = gzipSync(module, { level: 9 }).length;
  t.diagnostic(`${module.length} bytes, ${size} gzipped`);
  assert.equal(rulesets.length, 5);
  assert.ok(size <= 2 ** 20, `${size} bytes`);
});

// Past 2^53, where JavaScript's numbers would round it.
const SEED = "18446744073709551557";

for (const ruleset of rulesets) {
  test(`${ruleset.id} ends as it does natively, across a save`, () => {
    const file = firstScenario(ruleset);
    const first = engine.call("start", { file, seed: SEED }).game;
    playOn(first, SEED, 40);
    const { game, differs } = engine.call("load", {
      file: JSON.stringify(engine.call("save", { game: first })),
    });
    assert.equal(differs, null);
    assert.equal(playOn(game, SEED).status, "over");
    assert.equal(engine.call("digest", { game }), nativeDigest(file, SEED));
  });
}

test("a refusal is thrown with its rule", () => {
  /** @type {import("mitraille/types/thirty-years.shooting").ThirtyYearsShooting} */
  const file = {
    ruleset: "thirty-years",
    procedure: "shooting",
    distance: 50,
    shooter: { troop: "musketeers" },
    target: { troop: "musketeers" },
  };
  assert.throws(
    () => engine.call("odds", { file }),
    (thrown) => thrown instanceof Rejected && thrown.refusal?.rule === "shooting.range",
  );
});

test("what the types forbid is an input error", () => {
  // @ts-expect-error: a game is a number
  const answer = engine.attempt("status", { game: "first" });
  assert.ok(answer instanceof Rejected);
  assert.equal(answer.error?.kind, "input");
});

test("an engine that speaks French has the same games", () => {
  const { game } = engine.call("start", { file: "crossroads", seed: 1 });
  assert.match(engine.speaking("fr").call("status", { game }).text, /tour 1/);
  assert.match(engine.call("status", { game }).text, /turn 1/);
});

test("a file nested to the limit and past it leaves the module standing", () => {
  for (const depth of [60, 5000]) {
    const answer = engine.attempt("odds", { file: `a = ${"[".repeat(depth)}${"]".repeat(depth)}` });
    assert.ok(answer instanceof Rejected);
  }
});
