// A real Chromium, on the page as `npm start` serves it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serve } from "../scripts/server.js";

/** @typedef {import("playwright-core").Page} Page */

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(() => browser.close());

/**
 * Runs `use` on a fresh page with a server of its own.
 * @param {string} address
 * @param {(page: Page, cutOff: () => Promise<void>) => Promise<void>} use `cutOff` stops the server and the network.
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(address, use, options) {
  const server = await serve("127.0.0.1", 0);
  const cutOff = async (/** @type {Page} */ page) => {
    await server.stop();
    await page.context().setOffline(true);
  };
  try {
    await browse(`${server.addresses[0]}${address}`, (page) => use(page, () => cutOff(page)), options);
  } finally {
    await server.stop();
  }
}

/**
 * Runs `use` in a browser that shares nothing with any other. No tab may log an error, but for those `expected`.
 * @param {string} address
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 * @param {RegExp} [expected]
 */
export async function browse(address, use, options, expected) {
  const context = await browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...LAPTOP,
    ...options,
  });
  /** @type {string[]} */
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack ?? error.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("dialog", (dialog) => dialog.accept());
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
  const page = await context.newPage();
  try {
    await page.goto(address);
    await settled(page);
    await use(page);
  } catch (error) {
    await photograph(page, `failed-${page.viewportSize()?.width}`);
    throw error;
  } finally {
    await context.close();
    assert.deepEqual(
      errors.filter((error) => !expected?.test(error)),
      [],
    );
  }
}

/** Waits until the page has nothing more to ask of the engine, or to show. @param {Page} page */
export function settled(page) {
  return page.waitForFunction(async () => {
    for (let frames = 0; frames < 3; frames++) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector(".working, .waiting, [aria-busy=true]") || !document.querySelector("main"))
        frames = -1;
    }
    return true;
  });
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** @type {WeakMap<Page, { at: number, x: number, y: number }>} */
const lastTaps = new WeakMap();

/**
 * Taps with a finger or clicks, but never so as to make a double tap.
 * @param {Page} page @param {number} x @param {number} y
 */
export async function tapAt(page, x, y) {
  const last = lastTaps.get(page);
  if (last && Math.hypot(x - last.x, y - last.y) < 26)
    await page.waitForTimeout(Math.max(0, last.at + 470 - Date.now()));
  if (hasTouch(page)) await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
  lastTaps.set(page, { at: Date.now(), x, y });
  await settled(page);
}

/** @param {Page} page */
function hasTouch(page) {
  return page.viewportSize()?.width === PHONE.viewport.width;
}

/** Taps what `locator` finds; if it is a button, away from the last tap. @param {import("playwright-core").Locator} locator */
export async function tap(locator) {
  const page = locator.page();
  const { x, y, play } = await locator.evaluate((element) => {
    const isDrawn = element instanceof SVGElement;
    if (!isDrawn) element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, play: isDrawn || width < 44 ? 0 : 15 };
  });
  await tapAt(page, x + ((lastTaps.get(page)?.x ?? 0) > x ? -play : play), y);
}

/** @param {import("playwright-core").Locator} locator @returns {Promise<[number, number]>} */
export async function centreOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/**
 * Drags with the mouse, or with a finger for each stroke.
 * @param {Page} page @param {...[from: [number, number], to: [number, number]]} strokes
 */
export async function pull(page, ...strokes) {
  /** @param {number} share */
  const points = (share) =>
    strokes.map(([[x, y], [toX, toY]]) => ({ x: x + (toX - x) * share, y: y + (toY - y) * share }));
  if (hasTouch(page)) {
    const input = await page.context().newCDPSession(page);
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points(0) });
    for (const share of [0.5, 1])
      await input.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: points(share) });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await input.detach();
  } else {
    for (const [from, to] of strokes) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 2 });
      await page.mouse.up();
    }
  }
  await settled(page);
}

/** @param {Page} page @param {string} name */
export function press(page, name) {
  return tap(page.getByRole("button", { name, exact: true }));
}

/** @param {Page} page @param {string} name @param {string} value */
export async function choose(page, name, value) {
  await page.getByRole("combobox", { name, exact: true }).selectOption(value);
  await settled(page);
}

/** @param {Page} page @param {string} label @param {Buffer | string} content */
export async function upload(page, label, content) {
  await page
    .getByLabel(label)
    .setInputFiles({ name: "upload", mimeType: "text/plain", buffer: Buffer.from(content) });
  await page.waitForFunction(
    () => ![...document.querySelectorAll("input")].some((input) => input.files?.length),
  );
  await settled(page);
}

/** @param {Page} page @param {string} button */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

/** Keeps a screenshot, if `PICTURES` names a folder. @param {Page} page @param {string} name */
export async function photograph(page, name) {
  const { PICTURES } = process.env;
  if (PICTURES) await page.screenshot({ path: `${PICTURES}/${name}.png` });
}

/** Axe finds nothing serious, and the page does not scroll sideways. @param {Page} page @param {string} name */
export async function audit(page, name) {
  await photograph(page, name);
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate(`axe.run({ exclude: [".world", ".picture svg"] })`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
    [],
    name,
  );
  const overflows = await page
    .locator("html, .tab")
    .evaluateAll((all) => all.some((it) => it.scrollWidth > it.clientWidth));
  assert.ok(!overflows, name);
}
