// Nothing is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, press, reload, settled, tap, visit } from "./browser.js";
import { actions, decide, fromMenu, start } from "./player.js";

test("a game is listed on return, with its seats", () =>
  visit("", async (page) => {
    await start(page, { sample: "crossroads", players: ["hasty", "human"] });
    await decide(page);
    const before = await actions(page);
    await page.goto(page.url().replace(/#.*/, ""));
    await settled(page);
    await audit(page, "lobby");
    await tap(page.locator(".kept .entry", { hasText: "The crossroads" }));
    assert.equal(await actions(page), before);
    await press(page, "Menu");
    const seats = await page
      .locator(".seat select")
      .evaluateAll((all) => all.map((it) => /** @type {HTMLSelectElement} */ (it).value));
    assert.deepEqual(seats, ["hasty", "human"]);
  }));

test("two tabs on one game keep a version each", () =>
  visit("", async (page) => {
    await start(page, { sample: "swedes-and-poles" });
    const other = await page.context().newPage();
    await other.goto(page.url());
    await settled(other);
    await decide(other);
    await decide(other);
    await page.bringToFront();
    await decide(page);
    await page.getByRole("alert").getByText("Both versions are kept").waitFor();
    await reload(page);
    assert.equal(await actions(page), 1);
    await other.bringToFront();
    await reload(other);
    assert.equal(await actions(other), 2);
    await fromMenu(other, "All games");
    assert.equal(await other.locator(".kept li").count(), 2);
  }));

const FAILURES = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
};

for (const [kind, fail] of Object.entries(FAILURES)) {
  test(`a store that is ${kind} is said aloud, and the game goes on`, () =>
    visit("", async (page) => {
      await page.addInitScript(fail);
      await reload(page);
      await start(page, { sample: "swedes-and-poles" });
      await decide(page);
      await page.getByRole("alert").getByText("not being kept").waitFor();
      assert.equal(await actions(page), 1);
    }));
}

test("the page can be installed", () =>
  visit(
    "",
    async (page) => {
      const tools = await page.context().newCDPSession(page);
      const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
      // A test's window is a private one.
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );
    },
    { serviceWorkers: "allow" },
  ));
