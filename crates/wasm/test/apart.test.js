// Two browsers, and the host between them. With `GAMES`, they play out a short scenario of each ruleset.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  audit,
  browse,
  downloaded,
  LAPTOP,
  PHONE,
  photograph,
  press,
  reload,
  settled,
  tap,
  upload,
} from "./browser.js";
import { actions, decide, fromMenu } from "./player.js";
import { engine } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const BINARY =
  process.env.MITRAILLE_HOST ??
  fileURLToPath(new URL("../../../target/debug/mitraille-host", import.meta.url));
const KEY = "a-key-that-only-these-tests-have";
/** A browser logs each request that fails, and here some must. */
const FAILED_REQUEST = /^Failed to load resource/;

/** @param {string} data @param {string} listen */
async function startHost(data, listen) {
  const env = { ...process.env, MITRAILLE_HOST_KEY: KEY };
  const host = spawn(BINARY, ["--listen", listen, "--data", data], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(host.stdout), "line");
  const kill = async () => host.kill("SIGKILL") && once(host, "exit");
  return { address: String(line).replace("address: ", ""), kill };
}

/**
 * Makes a match on a laptop, and takes its second seat on a phone.
 * @param {object} scenario
 * @param {(pages: [Page, Page], more: { links: string[], crash: (meanwhile: () => Promise<void>) => Promise<void> }) => Promise<void>} play
 */
async function meet(scenario, play) {
  const data = await mkdtemp(join(tmpdir(), "mitraille-"));
  let host = await startHost(data, "127.0.0.1:0");
  const crash = async (/** @type {() => Promise<void>} */ meanwhile) => {
    await host.kill();
    await meanwhile();
    host = await startHost(data, new URL(host.address).host);
  };
  const invite = async (/** @type {Page} */ first) => {
    await upload(first, "Open a scenario file", JSON.stringify(scenario));
    await first.getByLabel("The host's key").fill(KEY);
    await first.getByLabel("The host's key").scrollIntoViewIfNeeded();
    await photograph(first, "apart-lobby");
    await press(first, "Make a match");
    await first.locator(".link").first().waitFor();
    await audit(first, "apart-links");
    const links = await Promise.all((await first.locator(".link input").all()).map((it) => it.inputValue()));
    await tap(first.getByRole("button", { name: "Play this side" }).first());
    await sitDown(first);
    const accept = async (/** @type {Page} */ second) => {
      await audit(second, "apart-invited");
      await sitDown(second);
      await play([first, second], { links, crash });
    };
    await browse(links[1] ?? "", accept, PHONE, FAILED_REQUEST);
  };
  try {
    await browse(host.address, invite, LAPTOP, FAILED_REQUEST);
  } finally {
    await host.kill();
    await rm(data, { recursive: true });
  }
}

/** @param {Page} page */
async function sitDown(page) {
  await press(page, "Take the seat");
  await page.locator(".game").waitFor();
  await settled(page);
}

/** The page whose tab says that it is its turn; none once both show the end. @param {Page[]} pages */
async function awaited(pages) {
  for (let tries = 0; tries < 1000; tries++) {
    for (const page of pages) {
      await settled(page);
      if ((await page.title()).includes("Your turn")) return page;
    }
    if ((await Promise.all(pages.map((page) => page.locator(".ending").count()))).every(Boolean)) return;
  }
  assert.fail("nobody is asked");
}

/** @param {Page[]} pages @param {number} most */
async function playOn(pages, most) {
  for (let page = await awaited(pages); page && most-- > 0; page = await awaited(pages)) await decide(page);
}

/** Both have the same save, and it replays to the end. @param {Page[]} pages */
async function checkSaves(pages) {
  const saves = [];
  for (const page of pages) saves.push(JSON.parse((await downloaded(page, "Save as a file")).text));
  assert.deepEqual(saves[0].history, saves[1].history);
  const { status, differs, actions } = engine.call("load", { file: saves[0] });
  assert.deepEqual([status, differs], ["over", null]);
  return actions;
}

/** @param {string} name */
function sample(name) {
  return /** @type {object} */ (engine.call("sample", { name }).file);
}

test("a match goes on through a crash, a take-back, an absence and a move, and ends in a save", () =>
  meet(
    { ...sample("crossroads"), title: "<img src=x onerror=alert(1)>" },
    async (pages, { links, crash }) => {
      const [first, second] = pages;
      assert.equal(await first.title(), "● Your turn – <img src=x onerror=alert(1)>");
      assert.doesNotMatch(second.url(), /join/);
      await crash(async () => {
        await first.getByText("The host does not answer").waitFor();
        await photograph(first, "apart-cut-off");
      });
      await first.getByText("The host does not answer").waitFor({ state: "hidden" });
      await decide(first);
      assert.equal(await awaited(pages), second);

      await press(first, "Undo");
      await second.getByText("This would be taken back").waitFor();
      await audit(second, "apart-proposal");
      await press(second, "Agree");
      await first.getByText("agreed, and done").waitFor();
      assert.equal(await awaited(pages), first);

      await second.goto("about:blank");
      await decide(first);
      await second.goto(links[1] ?? "");
      await second.getByRole("region", { name: "While you were away" }).waitFor();
      await audit(second, "apart-meanwhile");
      await playOn(pages, 3);

      await fromMenu(second, "Move to another device");
      const link = await second.getByLabel("Open this link there").inputValue();
      await photograph(second, "apart-move");
      const count = await actions(second);
      await browse(link, async (third) => {
        await sitDown(third);
        await second.getByText("the seat has moved").waitFor();
        await reload(third);
        assert.equal(await actions(third), count);
        await fromMenu(third, "Propose a correction");
        await tap(third.locator('.body[data-piece="0"]').first());
        await press(third, "Strength: one less");
        await first.getByText(/A correction is proposed by Allies: Lancers, strength \d/).waitFor();
        await photograph(first, "apart-correction");
        await press(first, "Decline");
        await third.getByText("(declined)").waitFor();
        await fromMenu(third, "Concede");
        assert.equal(await awaited([first, third]), undefined);
        await checkSaves([first, third]);
      });
      await browse(links[2] ?? "", async (spectator) => {
        assert.match((await spectator.locator(".ending").textContent()) ?? "", /Victory: French/);
      });
    },
  ));

/** Each with its turn limit. Tasks and arrivals, which come later, are left out. */
const SHORT = {
  "wagon-line": 2,
  "river-line": 2,
  "sunken-lane": 3,
  "village-assault": 2,
  "sierra-road": 2,
};

for (const [name, turn_limit] of Object.entries(SHORT).filter(() => process.env.GAMES === "all")) {
  test(`${name} is played to its end by two browsers`, (t) =>
    meet({ ...sample(name), turn_limit, victory: undefined, reinforcements: undefined }, async (pages) => {
      await playOn(pages, 12);
      for (const [side, page] of pages.entries()) await photograph(page, `apart-${name}-${side}`);
      await playOn(pages, 2000);
      t.diagnostic(`${await checkSaves(pages)} actions`);
    }));
}
