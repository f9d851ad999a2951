import assert from "node:assert/strict";
import { test } from "node:test";
import {
  audit,
  centreOf,
  choose,
  downloaded,
  LAPTOP,
  PHONE,
  photograph,
  press,
  pull,
  settled,
  tap,
  tapAt,
  upload,
  visit,
} from "./browser.js";
import { actions, decide, fromMenu, placeOf, start, survey } from "./player.js";
import { engine, firstScenario, LONG, nativeDigest, rulesets, swept } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const MARKUP = "<script>document.title='x'</script>";
const SKIRMISH = `
ruleset = "hex"
title = "A skirmish"
turn_limit = 4
map.rows = [". . . . .", " . . . . .", ". . . . .", " . . . . .", ". . . . ~"]

[[sides]]
name = "<img src=x>"
units = [{ id = "${MARKUP}", troop = "infantry", at = [3, 4] }]

[[sides]]
name = "Red"
units = [{ id = "Garrison", troop = "infantry", at = [2, 0] }]
`;

/** Starts the skirmish, and goes on until the first side's unit may move. @param {Page} page */
async function startSkirmish(page) {
  await upload(page, "Open a scenario file", Buffer.from(`\ufeff${SKIRMISH}`, "utf16le"));
  await start(page);
  while ((await survey(page)).stage !== "move or attack") await decide(page);
}

/** Starts the Swedes, with Bernhard's corps to move: dragoons 1 and 2, and courland 1 and 2. @param {Page} page */
async function startSwedes(page) {
  await start(page, { sample: "swedes-and-poles" });
  await press(page, "bernhard");
  await press(page, "Bernhard: activate");
}

const SWEDES = engine.call("start", { file: "swedes-and-poles", seed: 1 }).names.units;
/** @param {Page} page @param {string} name */
const swede = (page, name) => placeOf(page, SWEDES.indexOf(name));
/** @param {Page} page */
const inHand = (page) => page.locator(".pane .piece h2").allTextContents();
/** @param {Page} page */
const proposed = async (page) => (await page.locator(".what").textContent()) ?? "";

test("a drag into a lake names the rule, and a move is made and undone", () =>
  visit("", async (page) => {
    await startSkirmish(page);
    const from = await placeOf(page, 0);
    await pull(page, [from, await centreOf(page.locator(".world > g > .terrain[fill*=lake]"))]);
    await tap(page.getByRole("alert").locator("summary"));
    await page.getByRole("alert").getByText("move.step").waitFor();

    await tap(page.locator(".reach > *").first());
    await press(page, "Confirm");
    assert.notDeepEqual(await placeOf(page, 0), from);
    await press(page, "Undo");
    assert.deepEqual(await placeOf(page, 0), from);
  }));

test("each tap takes its own piece, and a tap elsewhere or Escape lets go", () =>
  visit("", async (page) => {
    await startSwedes(page);
    for (const name of ["dragoons 1", "courland 2", "green 1"]) {
      await tapAt(page, ...(await swede(page, name)));
      assert.deepEqual(await inHand(page), [name]);
    }
    await page.keyboard.press("Escape");
    await settled(page);
    assert.deepEqual(await inHand(page), []);
    await tapAt(page, ...(await swede(page, "dragoons 1")));
    await tapAt(page, 700, 130);
    assert.deepEqual(await inHand(page), []);
  }));

test("a group is dragged, turned by its handle, measured and shown its range", () =>
  visit("", async (page) => {
    await startSwedes(page);
    await press(page, "Pick a group");
    for (const name of ["dragoons 2", "courland 1"]) await tapAt(page, ...(await swede(page, name)));
    await press(page, "Pick a group");
    const [x, y] = await swede(page, "dragoons 2");
    await pull(page, [
      [x, y],
      [x, y - 60],
    ]);
    assert.match(await proposed(page), /dragoons 1, .*courland 2: advance 2(\.\d+)? UD1 CP/i);
    const handle = await centreOf(page.locator(".handle"));
    await pull(page, [handle, [handle[0] - 20, handle[1]]]);
    assert.match(await proposed(page), /wheel \d+° left/);

    await press(page, "Ranges and arcs");
    await page.keyboard.press("Escape");
    await tapAt(page, ...(await swede(page, "cannon")));
    await press(page, "Ruler");
    await pull(page, [await swede(page, "dragoons 1"), await swede(page, "courland 2")]);
    assert.equal(await page.locator(".ruler text").textContent(), "3 UD");
    // Medium guns carry 10 UD.
    const depth = await page
      .locator(".range > *")
      .evaluate((it) => /** @type {SVGGraphicsElement} */ (it).getBBox().height);
    assert.ok(Math.abs(depth - 10_000) < 50, String(depth));
    await audit(page, "tools");
  }));

test("an order's arrow is drawn on the map", () =>
  visit("", async (page) => {
    await start(page, { sample: "square-on-the-plain" });
    for (const button of ["bonaparte", "Bonaparte: roll for initiative", "kleber"]) await press(page, button);
    await tap(page.locator(".world text", { hasText: "scrub" }));
    assert.match(await proposed(page), /^Kleber: Attack, to scrub/);
    await audit(page, "arrow");
    await press(page, "Confirm");
    await page.locator(".despatches p", { hasText: /^Attack.*kleber/ }).waitFor();
  }));

for (const [screen, options] of Object.entries({ wheel: LAPTOP, pinch: PHONE })) {
  test(`the map pans, and zooms by ${screen}`, () =>
    visit(
      "",
      async (page) => {
        await start(page, { sample: "swedes-and-poles" });
        const width = async () => (await page.locator(".ground").boundingBox())?.width ?? 0;
        const [before, [x]] = [await width(), await swede(page, "cannon")];
        await pull(page, [
          [150, 200],
          [100, 200],
        ]);
        assert.ok(Math.abs((await swede(page, "cannon"))[0] - (x - 50)) < 2);
        if (options === PHONE)
          await pull(
            page,
            [
              [130, 200],
              [80, 200],
            ],
            [
              [180, 200],
              [230, 200],
            ],
          );
        else await page.mouse.wheel(0, -500);
        await settled(page);
        assert.ok((await width()) > 1.5 * before);
      },
      options,
    ));
}

test("a move is made by keyboard alone, and so is an order in words", () =>
  visit("", async (page) => {
    await startSwedes(page);
    const [x, y] = await swede(page, "dragoons 1");
    const type = async (/** @type {string[]} */ ...keys) => {
      for (const key of keys) await page.keyboard.press(key).then(() => settled(page));
    };
    await page.getByRole("button", { name: "dragoons 1", exact: true }).press("Enter");
    await page.getByRole("application").focus();
    await type("ArrowUp", "ArrowUp", "ArrowUp", "Enter");
    const moved = await swede(page, "dragoons 1");
    assert.ok(Math.abs(moved[0] - x) < 2 && Math.abs(moved[1] - (y - 48)) < 3, String([x, y, moved]));
    await page.getByText("Give an order in words").press("Enter");
    await page.getByLabel("Order", { exact: true }).fill("courland 1, courland 2 advance 1");
    await type("Enter");
    assert.equal(await actions(page), 3);
  }));

test("a double click takes one decision, and does not lift the screen", LONG, () =>
  visit("", async (page) => {
    await start(page, { sample: "sierra-road", players: ["human", "human"] });
    await press(page, "Show my side");
    for (let handOvers = 0; handOvers < 2; ) {
      assert.ok((await actions(page)) < 60, "the plan is never finished");
      const [before, { mayEnd }] = [await actions(page), await survey(page)];
      if (!mayEnd) await decide(page);
      else {
        await page.waitForTimeout(500);
        await page.getByRole("button", { name: "Done" }).dblclick({ delay: 60 });
        await settled(page);
        assert.equal(await actions(page), before + 1);
      }
      if (await page.locator(".screen").count()) {
        assert.equal(await page.locator(".chip, .option, .as-arrow").count(), 0);
        if (handOvers++ === 0) await audit(page, "hand-over");
        await press(page, "Show my side");
      }
    }
  }),
);

test("two players see no secret until the screen is lifted, and a game with none has no screen", () =>
  visit("", async (page) => {
    await start(page, { sample: "sunken-lane", players: ["human", "human"] });
    const chouans = page.locator(".side-1[data-piece]");
    while (!(await page.locator(".screen.side-1").count())) {
      await ((await page.locator(".screen").count()) ? press(page, "Show my side") : decide(page));
    }
    const screened = await chouans.count();
    await press(page, "Show my side");
    assert.ok((await chouans.count()) > screened);

    await fromMenu(page, "All games");
    await start(page, { sample: "crossroads", players: ["human", "human"] });
    const sides = new Set();
    while (sides.size < 2) {
      assert.equal(await page.locator(".screen").count(), 0);
      sides.add(await page.locator(".status").getAttribute("class"));
      await decide(page);
    }
  }));

test("names stay text", () =>
  visit("", async (page) => {
    await startSkirmish(page);
    assert.deepEqual(await inHand(page), [MARKUP]);
    await press(page, "Events");
    await page.locator(".log").getByText(MARKUP).first().waitFor();
    await press(page, "Briefing");
    assert.equal(await page.locator("main :is(script, img)").count(), 0);
    assert.equal(await page.title(), "mitraille");
  }));

test("a save opens with its player to move, and a wrong file says why not", () =>
  visit("", async (page) => {
    await start(page, { sample: "crossroads", players: ["greedy", "human"] });
    const before = await actions(page);
    await press(page, "Menu");
    const saved = await downloaded(page, "Save as a file");
    assert.equal(saved.name, "the-crossroads-turn-1.json");
    await fromMenu(page, "Concede");
    await page.locator(".ending").getByText("concession").waitFor();
    await press(page, "New game");
    await upload(page, "Load a save", SKIRMISH);
    await page.getByRole("alert").getByText("save").waitFor();
    await upload(page, "Load a save", saved.text);
    await press(page, "Start");
    assert.equal(await actions(page), before);
    await press(page, "Menu");
    assert.equal((await downloaded(page, "Save as a file")).text, saved.text);
  }));

test("a file in Windows-1252 keeps its accents, and one in UTF-16 with no mark says how to save it", () =>
  visit("", async (page) => {
    const scenario = SKIRMISH.replace("Red", "Garde côtière");
    await upload(page, "Open a scenario file", Buffer.from(scenario, "utf16le"));
    await page.getByRole("alert").getByText("save it as UTF-8").waitFor();
    await upload(page, "Open a scenario file", Buffer.from(scenario, "latin1"));
    await page.getByRole("combobox", { name: "Garde côtière" }).waitFor();
  }));

test("the umpire moves a piece, sets its losses, exports the position and rewinds", () =>
  visit("", async (page) => {
    await startSwedes(page);
    await fromMenu(page, "Umpire");
    const [x, y] = await swede(page, "hussars-a");
    await pull(page, [
      [x, y],
      [x, y + 90],
    ]);
    await press(page, "Confirm");
    assert.ok(Math.abs((await swede(page, "hussars-a"))[1] - y - 90) < 2);
    await press(page, "Strength: one less");
    assert.equal(await page.locator(".piece .strength").textContent(), "2/3");
    await audit(page, "umpire");

    await press(page, "Menu");
    const { game } = engine.call("start", {
      file: (await downloaded(page, "Export as a scenario")).text,
      seed: 1,
    });
    assert.equal(
      engine.call("pieces", { game, viewer: "umpire" }).find(({ name }) => name === "hussars-a")?.strength,
      2,
    );
    await press(page, "Close");
    for (const button of ["Rewind", "Step back", "Step back", "Play from here", "Stop umpiring"])
      await press(page, button);
    assert.deepEqual([await actions(page), await swede(page, "hussars-a")], [1, [x, y]]);
    await fromMenu(page, "All games");
    assert.equal(await page.locator(".kept li").count(), 2);
  }));

test("real dice are asked of both sides", () =>
  visit(
    "",
    async (page) => {
      await choose(page, "Dice", "all");
      await startSwedes(page);
      const roll = async () => {
        assert.match((await page.locator(".faces [role=status]").textContent()) ?? "", /^Roll /);
        await page.getByLabel("Faces rolled").fill("2");
        await press(page, "Enter");
      };
      await audit(page, "real-dice");
      await roll();
      assert.deepEqual(await page.locator(".caption .dice span").allTextContents(), ["2"]);
      while (!(await page.getByRole("button", { name: "Roll for me" }).count())) {
        const [isAsked, { mayEnd }] = [await page.locator(".faces").count(), await survey(page)];
        if (isAsked) await roll();
        else await (mayEnd ? press(page, "Done") : tap(page.locator(".option").first()));
      }
      await page.locator(".status.side-1").waitFor();
      const before = await actions(page);
      for (let rolls = 0; (await actions(page)) === before; rolls++) {
        assert.ok(rolls < 4);
        await roll();
      }
    },
    PHONE,
  ));

test("a hint is shown as a ghost; moves are animated, can be skipped, and can be watched again", LONG, () =>
  visit("", async (page) => {
    await page.getByLabel("Animate").check();
    await startSwedes(page);
    await press(page, "Hint");
    assert.equal(await page.locator(".hints .option").count(), 3);
    await audit(page, "hint");
    await page.keyboard.press("Escape");
    await tapAt(page, ...(await swede(page, "dragoons 1")));
    await tapAt(page, .../** @type {[number, number]} */ ((await survey(page)).place));
    // What is shown for a moment is noted as it happens, since a slow machine would miss it.
    const noted = await page.evaluateHandle(() => {
      const [game, animate] = [
        /** @type {Element} */ (document.querySelector(".game")),
        Element.prototype.animate,
      ];
      const noted = {
        animated: /** @type {(string | null)[]} */ ([]),
        shown: /** @type {(string | null)[]} */ ([]),
      };
      Element.prototype.animate = function (...how) {
        noted.animated.push(this.getAttribute("data-piece"));
        return animate.apply(this, how);
      };
      new MutationObserver(() => noted.shown.push(game.getAttribute("data-actions"))).observe(game, {
        attributeFilter: ["data-actions"],
      });
      return noted;
    });
    await press(page, "Confirm");
    assert.ok((await noted.jsonValue()).animated.includes(String(SWEDES.indexOf("dragoons 1"))));
    await fromMenu(page, "Watch the last turn again");
    assert.deepEqual((await noted.jsonValue()).shown, ["2", "0", "1", "2"]);

    await press(page, "Menu");
    await choose(page, "Swedes", "greedy");
    await page.getByRole("button", { name: "Play on like this" }).click();
    await page.locator(".shot").waitFor({ state: "attached" });
    await photograph(page, "animation");
    await page.getByRole("button", { name: "Skip" }).click();
    await page.locator(".ending").waitFor();
    await settled(page);
    for (const button of ["Step through", "Step on", "Step on"]) await press(page, button);
    assert.equal(await actions(page), 2);
    await audit(page, "review");
  }),
);

test("a game of each ruleset ends as it does natively", () =>
  visit("", async (page) => {
    for (const sample of swept(rulesets.map(firstScenario))) {
      await start(page, { sample, players: ["random", "random"], seed: "7" });
      await press(page, "Menu");
      assert.equal(await page.locator(".digest").textContent(), nativeDigest(sample, "7"), sample);
      await press(page, "All games");
    }
  }));

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`every pane passes axe on a ${screen}, in French and in the dark`, () =>
    visit(
      "",
      async (page) => {
        await choose(page, "Scénario", "saltanovka-bridge");
        await audit(page, `fr-${screen}-lobby`);
        await press(page, "Commencer");
        await tap(page.locator(".chip").first());
        for (const pane of ["Jouer", "Forces", "Journal", "Mission", "Menu"]) {
          await press(page, pane);
          await audit(page, `fr-${screen}-${pane}`);
        }
      },
      { ...options, locale: "fr-FR", colorScheme: "dark" },
    ));
}
