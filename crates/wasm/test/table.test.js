import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { choose, press, visit } from "./browser.js";
import { firstScenario, nativeDigest, rulesets } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const MARKUP = "<script>document.title='x'</script>";
const SKIRMISH = `
ruleset = "hex"
turn_limit = 4
map.rows = [". . . . .", " . . . . .", ". . . . .", " . . . . .", ". . . . ~"]

[[sides]]
name = "<img src=x>"
units = [{ id = "${MARKUP}", troop = "infantry", at = [3, 4] }]

[[sides]]
name = "Red"
units = [{ id = "Garrison", troop = "infantry", at = [2, 0] }]
`;

/** @param {Page} page @param {string} label @param {Buffer} buffer */
function upload(page, label, buffer) {
  return page.getByLabel(label).setInputFiles({ name: "upload", mimeType: "text/plain", buffer });
}

/** @param {Page} page */
async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  return readFile(await download.path());
}

/** Starts the skirmish, and takes the first option until the first side's unit may move. @param {Page} page */
async function startSkirmish(page) {
  await page.getByLabel("Seed").fill("1");
  await upload(page, "Open a scenario file", Buffer.from(`\ufeff${SKIRMISH}`, "utf16le"));
  await page.locator("option:checked", { hasText: "upload" }).waitFor({ state: "attached" });
  await press(page, "Start");
  const first = page.locator(".options .choice > button").first();
  while (!(await page.locator(".status").textContent())?.includes("<img src=x>: move")) {
    await first.click();
    await first.waitFor();
  }
  await page.locator("[data-unit='0']").last().click();
}

/** @param {Page} page @param {import("playwright-core").Locator} shape */
async function tap(page, shape) {
  const box = await shape.boundingBox();
  assert.ok(box);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

test("a move is refused with its rule, another is made and undone, and the game is played out", () =>
  visit("#table", async (page) => {
    await startSkirmish(page);
    await tap(page, page.locator(".as-water"));
    await page.getByRole("alert").getByText("move.step").waitFor();

    const unit = page.locator("[data-unit='0'] polygon").first();
    const before = await unit.getAttribute("points");
    await tap(page, page.locator(".reach > *").first());
    await page.locator(".candidates button").first().click();
    assert.notEqual(await unit.getAttribute("points"), before);
    await press(page, "Undo");
    assert.equal(await unit.getAttribute("points"), before);

    await press(page, "Let the bot finish");
    assert.match((await page.locator(".digest").textContent()) ?? "", /^[0-9a-f]{16}$/);
  }));

test("names stay text", () =>
  visit("#table", async (page) => {
    await startSkirmish(page);
    assert.equal(await page.locator("[data-unit='0'] title").first().textContent(), MARKUP);
    await page.locator(".log").getByText(MARKUP).first().waitFor();
    assert.equal(await page.locator("main :is(script, img)").count(), 0);
    assert.equal(await page.title(), "mitraille");
  }));

test("a save loads as it was, and a wrong file says why not", () =>
  visit("#table", async (page) => {
    await startSkirmish(page);
    const saved = await save(page);
    await press(page, "Concede");
    await page.getByRole("status").getByText("concession").waitFor();
    await press(page, "New game");
    await upload(page, "Load a save", Buffer.from(SKIRMISH));
    await page.getByRole("alert").getByText("save").waitFor();
    await upload(page, "Load a save", saved);
    assert.equal(String(await save(page)), String(saved));
  }));

test("a file in Windows-1252 keeps its accents, and one in UTF-16 with no mark says how to save it", () =>
  visit("#table", async (page) => {
    const scenario = SKIRMISH.replace("Garrison", "Garde côtière");
    await upload(page, "Open a scenario file", Buffer.from(scenario, "utf16le"));
    await page.getByRole("alert").getByText("save it as UTF-8").waitFor();
    await upload(page, "Open a scenario file", Buffer.from(scenario, "latin1"));
    await page.locator("option:checked", { hasText: "upload" }).waitFor({ state: "attached" });
    await press(page, "Start");
    assert.equal(await page.locator("[data-unit='1'] title").first().textContent(), "Garde côtière");
  }));

test("the page links to the notice for the code in it", () =>
  visit("", async (page) => {
    const [notice] = await Promise.all([
      page.waitForEvent("popup"),
      page.getByRole("link", { name: "Licences" }).click(),
    ]);
    await notice.getByText(/preact \d/).waitFor();
  }));

test("engines that start at once in a browser have their own games", () =>
  visit("", async (page) => {
    // The client as it is served without a bundler.
    await page.route(/\/(client|module)\//, (route) =>
      route.fulfill({
        path: fileURLToPath(new URL(`../dist${new URL(route.request().url()).pathname}`, import.meta.url)),
      }),
    );
    const rulesets = await page.evaluate(async (client) => {
      /** @type {typeof import("mitraille")} */
      const { start } = await import(client);
      const opened = ["crossroads", "sunken-lane"].map(async (file) => {
        const engine = await start();
        return { engine, game: engine.call("start", { file, seed: 1 }).game };
      });
      const saves = (await Promise.all(opened)).map(({ engine, game }) => engine.call("save", { game }));
      return saves.map((save) => /** @type {{ ruleset: string }} */ (save).ruleset);
    }, "/client/browser.js");
    assert.deepEqual(rulesets, ["hex", "chouannerie"]);
  }));

test("two players see no secret until the screen is lifted", () =>
  visit("#table", async (page) => {
    await choose(page, "Scenario", "sunken-lane");
    await choose(page, "Side 2", "human");
    await press(page, "Start");
    const lift = page.getByRole("button", { name: "Play as" });
    const hiddenOnes = page.locator(".frame .side-1[data-unit]");
    for (let tries = 0; tries < 40; tries++) {
      if (await lift.count()) {
        assert.equal(await page.locator(".choice").count(), 0);
        const [next, screened] = [await lift.textContent(), await hiddenOnes.count()];
        await lift.click();
        if (next?.includes("Chouans")) return assert.ok((await hiddenOnes.count()) > screened);
      }
      await page.locator(".options .choice > button").first().click();
    }
    assert.fail("the Chouans never had a turn");
  }));

test("a game of each ruleset ends as it does natively", () =>
  visit("#table", async (page) => {
    await choose(page, "Side 1", "random");
    await choose(page, "Side 2", "random");
    await page.getByLabel("Seed").fill("7");
    for (const scenario of rulesets.map(firstScenario)) {
      await choose(page, "Scenario", scenario);
      await press(page, "Start");
      assert.equal(await page.locator(".digest").textContent(), nativeDigest(scenario, "7"), scenario);
      await press(page, "New game");
    }
  }));
