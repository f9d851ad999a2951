import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { decode, Rejected } from "mitraille";
import { engine, firstScenario, nativeDigest, playOn, rulesets } from "./support.js";

// The aim is 1.5 MB, which it misses: docs/web.md says why. This keeps it from growing unnoticed.
test("the module holds five rulesets in 2 MB with Brotli", {
  skip: process.env.MITRAILLE_QUICK && "it is not optimised",
}, (t) => {
  const module = readFileSync(new URL("../dist/module/mitraille_bg.wasm", import.meta.url));
  const size = brotliCompressSync(module).length;
  t.diagnostic(`${module.length} bytes, ${size} with Brotli`);
  assert.equal(rulesets.length, 5);
  assert.ok(size <= 2_000_000, `${size} bytes`);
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

test("dotted keys inside inline tables are refused, and the games go on", () => {
  const { game } = engine.call("start", { file: "crossroads", seed: 1 });
  const digest = engine.call("digest", { game });
  // Neither the keys nor the tables are past the parser's own limits, but they multiply.
  const key = Array(70).fill("k").join(".");
  const files = [
    `${`${key} = { `.repeat(70)}end = 1${" }".repeat(70)}`,
    `[[${key}]]\n${`${key} = [{ `.repeat(35)}end = 1${" }]".repeat(35)}`,
  ];
  for (const file of files) {
    for (const params of [{ file }, { file: "hussars", settings: file }]) {
      const answer = engine.attempt("odds", params);
      assert.ok(answer instanceof Rejected);
      assert.match(answer.message, /nested|deep/);
    }
  }
  assert.equal(engine.call("digest", { game }), digest);
});

test("numbers past 32 bits are read as they are natively", () => {
  const { game } = engine.call("start", { file: "crossroads", seed: 1 });
  playOn(game, "1", 10);
  assert.notDeepEqual(engine.call("events", { game, viewer: "umpire" }), []);
  for (const since of [2 ** 32, Number.MAX_SAFE_INTEGER]) {
    assert.deepEqual(engine.call("events", { game, viewer: "umpire", since }), []);
  }
  const answer = engine.attempt("bot", { game, expect: 2 ** 32 + 10, bot: "random" });
  assert.ok(answer instanceof Rejected);
  assert.equal(answer.error?.kind, "stale");
});

test("French text is read alike in each encoding that editors write", () => {
  const text = 'name = "Armée de Condé, à Noël"\n';
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  const saved = [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(text, "latin1"),
    utf16(),
    utf16().swap16(),
  ];
  for (const bytes of saved) assert.equal(decode("army.toml", bytes), text);
  assert.throws(
    () => decode("army.toml", Buffer.from(text, "utf16le")),
    (thrown) =>
      thrown instanceof Rejected && thrown.error?.kind === "input" && /army.toml.*UTF-8/.test(thrown.message),
  );
});
