// Whole games against the bot, by pointer alone. `GAMES` is `all`, or names samples to play on both screens.
// Without it, one game is conceded after a few moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit, LAPTOP, PHONE, photograph, reload, visit } from "./browser.js";
import { actions, decide, fromMenu, start } from "./player.js";

const SAMPLES = [
  "swedes-and-poles",
  "crossroads",
  "quiberon-village",
  "saltanovka-bridge",
  "square-on-the-plain",
];
const SCREENS = { phone: PHONE, laptop: LAPTOP };
const { GAMES } = process.env;
const games = (GAMES && GAMES !== "all" ? GAMES.split(",") : SAMPLES).flatMap((sample) =>
  Object.entries(SCREENS).map(([screen, options]) => ({ sample, screen, options })),
);

for (const { sample, screen, options } of games.slice(0, GAMES ? undefined : 1)) {
  test(`${sample} is played out on a ${screen}, through a reload and with no network`, () =>
    visit(
      "",
      async (page, cutOff) => {
        const name = `${sample}-${screen}`;
        const moments = new Set();
        const notice = async (/** @type {string} */ moment) => {
          if (moments.has(moment)) return;
          moments.add(moment);
          await photograph(page, `${name}-${String(moments.size).padStart(2, "0")}`);
        };
        await start(page, { sample });
        const gestures = [];
        while (gestures.length < 6) gestures.push(await decide(page, notice));

        const before = [await actions(page), await page.locator(".status").textContent()];
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await cutOff();
        await reload(page);
        assert.deepEqual([await actions(page), await page.locator(".status").textContent()], before);

        while (gestures.at(-1) !== "over") {
          if (!GAMES && gestures.length === 12) await fromMenu(page, "Concede");
          gestures.push(await decide(page, notice));
          assert.ok(gestures.length < 1500, "it goes on for ever");
        }
        assert.match((await page.locator(".ending").textContent()) ?? "", /^(Victory: |A draw).*\d/);
        assert.ok(gestures.includes("drag") && gestures.includes("place"), [...new Set(gestures)].join());
        await audit(page, `${name}-end`);
      },
      { ...options, serviceWorkers: "allow" },
    ));
}
