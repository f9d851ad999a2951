import assert from "node:assert/strict";
import { test } from "node:test";
import {
  audit,
  choose,
  downloaded,
  PHONE,
  photograph,
  press,
  reload,
  settled,
  tap,
  upload,
  visit,
} from "./browser.js";
import { LONG, rulesets, swept } from "./support.js";

/** @param {import("playwright-core").Page} page @param {string} name @param {string} field */
function fieldOf(page, name, field) {
  return page.getByRole("group", { name }).getByLabel(field, { exact: true });
}

test("the form gives odds, and the rules behind them", () =>
  visit("#calculator", async (page) => {
    // Factor 2 against 2, and each side takes 1 off a defeat: 16 rolls in 36 differ by 1 or less.
    await page.getByRole("row", { name: "A draw" }).getByText("4/9").waitFor();
    const impact = page.locator(".cited", { hasText: "impact" });
    assert.equal(await impact.locator(".basis").textContent(), "stated");
    // Without the overlap it is 2 against 1, and the dice must differ by 0, 1 or 2 for the defender: 6 + 5 + 4.
    await page
      .getByRole("group", { name: "Defender" })
      .getByLabel(/overlap/i)
      .fill("0");
    await page.getByRole("row", { name: "A draw" }).getByText("5/12").waitFor();
  }));

test("real dice are asked for a roll at a time", () =>
  visit("#calculator", async (page) => {
    await press(page, "Real dice");
    assert.match((await page.getByRole("status").textContent()) ?? "", /^Roll /);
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
  visit("#calculator", async (page) => {
    await choose(page, "Procedure", "shooting");
    await page.getByLabel("Distance").fill("50");
    await page.getByRole("alert").getByText("shooting.range").waitFor();
    await page.getByLabel("Distance").fill("far");
    await page.getByRole("alert").getByText("distance").waitFor();
    assert.equal(await page.getByRole("table").count(), 0);
  }));

test("every procedure's form gives odds, in French, within a phone's width", () =>
  visit(
    "#calculator",
    async (page) => {
      for (const { id, procedures } of swept(rulesets)) {
        await choose(page, "Règle", id);
        for (const procedure of procedures) {
          await choose(page, "Procédure", procedure);
          assert.deepEqual(await page.getByRole("alert").allTextContents(), [], `${id} ${procedure}`);
          assert.ok(await page.getByRole("row").count(), `${id} ${procedure}`);
          await (procedure === procedures.at(-1) ? audit : photograph)(page, `calculator-${id}-${procedure}`);
        }
      }
    },
    { ...PHONE, locale: "fr-FR", colorScheme: "dark" },
  ));

test("a change of language keeps the form", () =>
  visit("#calculator", async (page) => {
    await fieldOf(page, "Attacker", "Quality").selectOption("elite");
    await press(page, "Français");
    assert.equal(await fieldOf(page, "Attaquant", "Qualité").inputValue(), "elite");
    await page.locator("html[lang=fr]").waitFor();
  }));

test("a number that is none is marked, and gives no odds", () =>
  visit("#calculator", async (page) => {
    const overlaps = page.getByRole("group", { name: "Defender" }).getByLabel(/overlap/i);
    await overlaps.fill("2+");
    await page.locator(".wrong").getByText("whole number").waitFor();
    assert.equal(await overlaps.getAttribute("aria-invalid"), "true");
    assert.equal(await page.getByRole("table").count(), 0);
    await audit(page, "calculator-wrong");
  }));

/** @param {import("playwright-core").Page} page */
async function openVolley(page) {
  await choose(page, "Ruleset", "empire");
  await choose(page, "Procedure", "fire");
}

/** @param {import("playwright-core").Page} page */
function fractions(page) {
  return page.locator(".fraction").allTextContents();
}

test(
  "a chart is pasted from a spreadsheet, and stays in force through a change of procedure, a reload and a file",
  LONG,
  () =>
    visit("#calculator", async (page) => {
      await openVolley(page);
      assert.equal(await page.getByLabel("Supports").filter({ visible: true }).count(), 1);
      const usual = await fractions(page);
      await tap(page.getByText("Chart: Fire"));
      await page
        .getByRole("table", { name: "Fire" })
        .getByLabel("Row 1, score")
        .evaluate((cell) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData(
            "text/plain",
            "Score\tVolleys\tOthers\r\n1-98\t1 loss\t-\r\n99+\t2 losses\t-\r\n",
          );
          cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        });
      await settled(page);
      // No d6 comes to 99, so every score reads the first row.
      assert.deepEqual(await fractions(page), ["1"]);
      await audit(page, "calculator-chart");

      await choose(page, "Procedure", "shock");
      await page.getByText("House tables in force").waitFor();
      await reload(page);
      await openVolley(page);
      assert.deepEqual(await fractions(page), ["1"]);
      const { text } = await downloaded(page, "Save tables");
      assert.match(text, /^# /m);
      await press(page, "Start afresh");
      assert.deepEqual(await fractions(page), usual);
      await upload(page, "Load tables", text.replace("[fire]", "[fyre]"));
      await page.getByRole("alert").getByText("fyre").waitFor();
      assert.deepEqual(await fractions(page), usual);
      await upload(page, "Load tables", text);
      assert.deepEqual(await fractions(page), ["1"]);
    }),
);

test("a cell of any chart can be typed in, and the odds follow the text as it is typed", () =>
  visit("#calculator", async (page) => {
    await openVolley(page);
    const usual = await fractions(page);
    for (const chart of swept(await page.locator(".tables details:has(.chart)").all())) {
      await tap(chart.locator("summary"));
      const cell = chart.getByLabel("Row 1, column 1");
      const was = await cell.inputValue();
      await cell.fill("");
      await cell.pressSequentially(was);
      await settled(page);
      assert.deepEqual([await cell.inputValue(), await fractions(page)], [was, usual]);
    }
    await tap(page.getByText("Every setting, as text"));
    await page.getByLabel("Every setting, as text").fill('[fire]\ndice = "d6"\nrows = "1 0 0"');
    await settled(page);
    assert.deepEqual(await fractions(page), ["1"]);
  }));

test("a situation is kept and listed, and its link carries its tables to another browser", LONG, async () => {
  let link = "";
  await visit("#calculator", async (page) => {
    await openVolley(page);
    await upload(page, "Load tables", '[fire]\ndice = "d6"\nrows = "1 0 0"');
    await page.getByLabel("Distance").fill("0,5");
    await settled(page);
    await page.waitForURL(/#calculator\/./);
    await reload(page);
    assert.equal(await page.getByLabel("Distance").inputValue(), "0,5");
    assert.equal(
      await page.getByRole("region", { name: "Your situations" }).getByRole("listitem").count(),
      1,
    );
    await press(page, "Share as a link");
    link = new URL(await page.getByLabel("Link to this situation").inputValue()).hash;
  });
  await visit(link, async (page) => {
    await page.getByText("With the link's tables").waitFor();
    assert.deepEqual([await page.getByLabel("Distance").inputValue(), await fractions(page)], ["0,5", ["1"]]);
  });
  await visit(link.slice(0, 60), (page) => page.getByRole("alert").getByText("cut short").waitFor());
});
