// A real Chromium, on the page as `npm start` serves it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../scripts/server.js";

const server = await serve("127.0.0.1", 0);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(() => Promise.all([browser.close(), server.stop()]));

/**
 * Runs `use` on a fresh page, which must log no error.
 * @param {string} address
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(address, use, options) {
  const page = await browser.newPage({ locale: "en-GB", ...options });
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("dialog", (dialog) => dialog.accept());
  page.setDefaultTimeout(120_000);
  try {
    await page.goto(`${server.addresses[0]}${address}`);
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(errors, []);
  }
}

/** @param {import("playwright-core").Page} page @param {string} name */
export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** @param {import("playwright-core").Page} page @param {string} name @param {string} value */
export function choose(page, name, value) {
  return page.getByLabel(name, { exact: true }).selectOption(value);
}
