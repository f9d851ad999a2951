// The schemas, as a validator that knows nothing of Rust reads them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Ajv } from "ajv";
import { Engine } from "mitraille";
import { Server } from "#module";
import { engine, firstScenario, rulesets } from "./support.js";

const ajv = new Ajv();
const names = engine.call("schemas");
for (const name of names) ajv.addSchema(/** @type {object} */ (engine.call("schema", { name })), name);

/** @param {string} schema @param {unknown} value */
function assertFits(schema, value) {
  if (!ajv.validate(schema, value)) {
    assert.fail(`${schema}: ${ajv.errorsText()} in ${JSON.stringify(value).slice(0, 500)}`);
  }
}

const methodsSeen = new Set();
const server = Server.standard();

/** An engine whose every message is validated. */
const checked = new Engine({
  handle(line) {
    const answer = server.handle(line);
    const [request, response] = [JSON.parse(line), JSON.parse(answer)];
    assertFits("request", request);
    assertFits("response", response);
    if ("result" in response) assertFits(`results#/properties/${request.method}`, response.result);
    methodsSeen.add(request.method);
    return answer;
  },
});

test("every schema compiles with Ajv's default options, and no warning", (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  for (const name of checked.call("schemas")) assert.ok(ajv.getSchema(name), name);
  assert.deepEqual(
    warn.mock.calls.map((call) => call.arguments[0]),
    [],
  );
});

test("settings need no ruleset, but must be those of one", () => {
  for (const settings of [{}, { command_points: 5 }, { settings: { command_points: 5 } }]) {
    assertFits("settings", settings);
    assertFits("hex.settings", settings);
    engine.call("start", { file: "crossroads", seed: 1, settings });
  }
  const wrong = [{ command_points: 21 }, { command_points: 5, cuirass: 3 }, { ruleset: "hex", cuirass: 3 }];
  for (const settings of wrong) {
    assert.equal(ajv.validate("settings", settings), false);
    assert.throws(() => engine.call("start", { file: "crossroads", seed: 1, settings }));
  }
});

for (const { name, kind, ruleset } of checked.call("rulesets").flatMap(({ samples }) => samples)) {
  test(`the sample ${name} fits its schemas, but not once it is wrong`, () => {
    const file = /** @type {Record<string, unknown>} */ (checked.call("sample", { name }).file);
    const own = `${ruleset}.${file.procedure ?? kind}`;
    for (const schema of [kind, own]) {
      assertFits(schema, file);
      assert.equal(ajv.validate(schema, { ...file, unheard_of: 1 }), false, `${schema} takes an unknown key`);
      assert.equal(ajv.validate(schema, { ...file, ruleset: "chess" }), false, `${schema} takes any ruleset`);
      assert.equal(
        ajv.validate(schema, { ruleset, procedure: file.procedure }),
        false,
        `${schema} needs nothing`,
      );
    }
    if (kind === "army") checked.call("army", { file });
    if (kind === "situation") {
      for (const { outcome } of checked.call("odds", { file }).outcomes)
        assertFits(`${own}.outcome`, outcome);
      assertFits(`${own}.outcome`, checked.call("roll", { file, seed: 1 }).outcome);
      checked.attempt("roll", { file, dice: [] });
    }
  });
}

/** Asks all that can be asked of one decision. @param {string} ruleset @param {number} game @param {0 | 1} side */
function look(ruleset, game, side) {
  for (const viewer of /** @type {const} */ ([side, "spectator", "umpire"])) {
    assertFits(`${ruleset}.view`, checked.call("view", { game, viewer }));
  }
  for (const method of /** @type {const} */ (["scene", "svg", "units", "pieces", "score"]))
    checked.call(method, { game, viewer: side });
  checked.call("reach", { game, side, unit: 0 });
  checked.call("range", { game, viewer: side, piece: 0 });
  checked.call("secrecy", { game });
  checked.call("words", { game, piece: 0 });
  checked.call("suggest", { game, expect: checked.call("status", { game }).actions, bot: "greedy" });
  checked.attempt("drag", { game, side, pieces: [0], to: [2000, 2000] });
  checked.attempt("situation", { game, viewer: side, combat: "melee", pieces: [0, 12] });
  assertFits("scenario", checked.call("position", { game }));
  const meant = checked.call("intend", { game, side, unit: 0, at: { place: [2000, 2000] } });
  const options = checked.call("options", { game, side });
  for (const { action } of [...meant, ...options.slice(0, 40)]) assertFits(`${ruleset}.action`, action);
  for (const { action } of [...meant, ...options.slice(0, 3)]) {
    checked.attempt("check", { game, side, action });
    checked.attempt("preview", { game, side, action });
  }
  return options;
}

for (const ruleset of rulesets) {
  test(`a game of ${ruleset.id} keeps to its schemas`, () => {
    const opened = checked.call("start", { file: firstScenario(ruleset), seed: 3 });
    const { game } = opened;
    let progress = checked.call("status", { game });
    while (progress.status === "deciding" && progress.actions < 600) {
      const { side, actions: expect } = progress;
      const [option] = expect % 50 === 0 ? look(ruleset.id, game, side) : [];
      progress = option
        ? checked.call("apply", { game, side, expect, action: option.action })
        : checked.call("bot", { game, expect, bot: "random" });
    }
    checked.call("close", { game: checked.call("fork", { game, viewer: 0, seed: 1 }).game });
    checked.attempt("amend", { game, expect: 0, piece: 0, set: { strength: 1 } });
    checked.attempt("rewind", { game, expect: 0, to: 0 });
    checked.attempt("undo", { game, side: 0, expect: 0 });
    checked.attempt("concede", { game, side: 0, expect: progress.actions });
    checked.attempt("undo", { game, side: 0, expect: progress.actions });
    for (const { event } of checked.call("events", { game, viewer: "umpire" })) {
      assertFits(`${ruleset.id}.event`, event);
    }
    const save = checked.call("save", { game });
    assertFits("save", save);
    assertFits(`${ruleset.id}.save`, save);
    const loaded = checked.call("load", { file: JSON.stringify(save) });
    assert.equal(checked.call("digest", { game: loaded.game }), checked.call("digest", { game }));
    checked.call("close", { game });
  });
}

test("every method has been held to its schemas", () => {
  checked.call("rules", { ruleset: "hex" });
  checked.call("settings", { ruleset: "hex" });
  const { game } = checked.call("start", { file: "crossroads", seed: 1 });
  checked.call("advise", { game, side: 0, effort: 1 });
  checked.call("relay", { game, seat: 0, request: '{"version": 1, "id": 1, "method": "status"}' });
  checked.call("seats", { game, file: JSON.stringify(checked.call("seats", { game })) });
  checked.attempt("schema", { name: "unheard-of" });
  const results = /** @type {{ required: string[] }} */ (checked.call("schema", { name: "results" }));
  assert.deepEqual([...methodsSeen].sort(), results.required.sort());
});
