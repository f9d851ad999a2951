import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, press, visit } from "./browser.js";
import { rulesets } from "./support.js";

/** @param {import("playwright-core").Page} page @param {string} name @param {string} field */
function fieldOf(page, name, field) {
  return page.getByRole("group", { name }).getByLabel(field, { exact: true });
}

test("the form gives odds, and the rules behind them", () =>
  visit("", async (page) => {
    // Factor 2 against 2, and each side takes 1 off a defeat: 16 rolls in 36 differ by 1 or less.
    await page.getByRole("row", { name: "A draw" }).getByText("4/9").waitFor();
    const impact = page.locator(".cited", { hasText: "melee.impact" });
    assert.equal(await impact.locator(".basis").textContent(), "stated");
    // Without the overlap it is 2 against 1, and the dice must differ by 0, 1 or 2 for the defender: 6 + 5 + 4.
    await page
      .getByRole("group", { name: "Defender" })
      .getByLabel(/overlap/i)
      .fill("0");
    await page.getByRole("row", { name: "A draw" }).getByText("5/12").waitFor();
  }));

test("real dice are asked for a roll at a time", () =>
  visit("", async (page) => {
    await press(page, "Real dice");
    for (const [who, face] of /** @type {const} */ ([
      ["attacker", "6"],
      ["defender", "7"],
      ["7", "6 1"],
    ])) {
      await page.getByRole("status").getByText(who).waitFor();
      await page.getByLabel("Faces rolled").fill(face);
      await press(page, "Enter");
    }
    await page.locator(".outcome", { hasText: "Defender loses 3 and routs" }).waitFor();
    await press(page, "Roll");
    assert.equal(await page.locator(".dice span").count(), 2);
  }));

test("refusals and input errors are shown", () =>
  visit("", async (page) => {
    await choose(page, "Procedure", "shooting");
    await page.getByLabel("Distance").fill("50");
    await page.getByRole("alert").getByText("shooting.range").waitFor();
    await page.getByLabel("Distance").fill("far");
    await page.getByRole("alert").getByText("distance").waitFor();
    assert.equal(await page.getByRole("table").count(), 0);
  }));

test("every procedure's form gives odds, in French, within a phone's width", () =>
  visit(
    "",
    async (page) => {
      for (const { id, procedures } of rulesets) {
        await choose(page, "Règle", id);
        for (const procedure of procedures) {
          await choose(page, "Procédure", procedure);
          assert.deepEqual(await page.getByRole("alert").allTextContents(), [], `${id} ${procedure}`);
          assert.ok(await page.getByRole("row").count(), `${id} ${procedure}`);
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            360,
            `${id} ${procedure}`,
          );
        }
      }
    },
    { locale: "fr-FR", viewport: { width: 360, height: 740 } },
  ));

test("a change of language keeps the form", () =>
  visit("", async (page) => {
    await fieldOf(page, "Attacker", "Quality").selectOption("elite");
    await press(page, "Français");
    assert.equal(await fieldOf(page, "Attaquant", "Qualité").inputValue(), "elite");
    await page.locator("html[lang=fr]").waitFor();
  }));
