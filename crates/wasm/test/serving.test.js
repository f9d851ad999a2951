import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { visit } from "./browser.js";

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
