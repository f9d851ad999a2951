// Someone who plays at the table, by pointer alone.

import { centreOf, choose, press, pull, tap, tapAt } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

/** In these stages there is always something more to tap. */
const REDONE_AT_WILL = /draw the plan|write orders/;

/**
 * Starts a sample, or the file that has been opened.
 * @param {Page} page @param {{ sample?: string, players?: string[], seed?: string }} [choices]
 */
export async function start(page, { sample, players = [], seed = "1" } = {}) {
  if (sample) await choose(page, "Scenario", sample);
  for (const [side, player] of players.entries())
    await page.locator(".seat select").nth(side).selectOption(player);
  await page.locator(".setup details").evaluate((details) => details.setAttribute("open", ""));
  await page.getByLabel("The same number").fill(seed);
  await press(page, "Start");
}

/** @param {Page} page */
export async function actions(page) {
  return Number(await page.locator(".game").getAttribute("data-actions"));
}

/** @param {Page} page @param {string} item */
export async function fromMenu(page, item) {
  await press(page, "Menu");
  await tap(page.getByRole("dialog").getByRole("button", { name: item }));
}

/** What there is to tap. `place` is the shaded one that is nearest to the enemy. @param {Page} page */
export function survey(page) {
  return page.evaluate(() => {
    const map = /** @type {Element} */ (document.querySelector(".map > svg"));
    const { left, top, width, height } = map.getBoundingClientRect();
    const has = (/** @type {string} */ selector) => Boolean(document.querySelector(selector));
    const middleOf = (/** @type {Element} */ element) => {
      const box = element.getBoundingClientRect();
      return /** @type {[number, number]} */ ([box.left + box.width / 2, box.top + box.height / 2]);
    };
    const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
    const isClear = (/** @type {[number, number]} */ [x, y]) => map.contains(document.elementFromPoint(x, y));
    const side = document.querySelector(".status")?.classList.contains("side-0") ? 0 : 1;
    const [foeX, foeY] = all(`.body.side-${1 - side}`).map(middleOf)[0] ?? [
      left + width / 2,
      top + height / 2,
    ];
    const shaded = /** @type {SVGGeometryElement[]} */ (all(".reach > *"));
    const toScene = shaded[0]?.getScreenCTM()?.inverse();
    /** @type {[number, number][]} */
    const places = shaded.filter((it) => it.tagName === "circle").map(middleOf);
    const regions = shaded.filter((it) => it.tagName === "polygon");
    for (let x = left + 8; x < left + width && regions.length > 0; x += 14) {
      for (let y = top + 8; y < top + height; y += 14) {
        const point = new DOMPoint(x, y).matrixTransform(toScene);
        if (regions.some((it) => it.isPointInFill(point))) places.push([x, y]);
      }
    }
    const isFree = (/** @type {[number, number]} */ at) =>
      isClear(at) && !document.elementsFromPoint(...at).some((it) => it.closest("[data-piece], .handle"));
    const gap = (/** @type {[number, number]} */ [x, y]) => Math.hypot(x - foeX, y - foeY);
    const isOn = (/** @type {number} */ place) =>
      has(`.commands > :nth-child(${place})[aria-disabled=false]`);
    return {
      isOver: has(".ending"),
      stage: document.querySelector(".status")?.textContent?.split(": ").at(-1) ?? "",
      mayConfirm: isOn(3),
      mayEnd: isOn(4),
      isHolding: has(".pane .piece"),
      hasFight: has(".option.fights"),
      hasOption: has(".option"),
      hasChip: has(".chip"),
      held: all(".outline.held > *").map(middleOf).find(isClear),
      able: all(".outline.able > *").map(middleOf).find(isClear),
      foe: all(".outline.foe > *").map(middleOf).find(isClear),
      place: places.sort((one, other) => gap(one) - gap(other)).find(isFree),
    };
  });
}

/**
 * Takes one decision: it takes a piece, and attacks with it or sends it at the enemy; or else it is done.
 * @param {Page} page
 * @param {(moment: string) => Promise<void>} [notice] is told when the stage is in hand, and when a ghost is shown.
 * @returns {Promise<string>} the gesture that settled it, or `over`
 */
export async function decide(page, notice = async () => {}) {
  const before = await actions(page);
  let seen = await survey(page);
  let gesture = "option";
  /** @param {string} name @param {Promise<void>} making */
  const make = async (name, making) => {
    await making;
    gesture = name;
    seen = await survey(page);
  };
  if (seen.isOver) return "over";
  if (seen.mayEnd && REDONE_AT_WILL.test(seen.stage)) return finish(page);
  if (!seen.isHolding && seen.able && (seen.mayEnd || before % 2))
    await make("option", tapAt(page, ...seen.able));
  if (seen.hasChip && !(seen.isHolding && (seen.hasOption || seen.mayConfirm)))
    await make("option", tap(page.locator(".roll .chip").first()));
  await notice(seen.stage);
  if (!seen.mayConfirm && seen.hasFight && seen.foe) await make("aim", tapAt(page, ...seen.foe));
  if (!seen.mayConfirm && seen.hasFight) await make("option", tap(page.locator(".option.fights").first()));
  if (!seen.mayConfirm && seen.place && before % 4 > 0) {
    if (seen.held && before % 2) await make("drag", pull(page, [seen.held, seen.place]));
    else await make("place", tapAt(page, ...seen.place));
  }
  if (!seen.mayConfirm && !seen.mayEnd && !seen.hasOption)
    await make("option", tap(page.locator(".chip").first()));
  if (!seen.mayConfirm && (!seen.mayEnd || before % 4 === 0) && seen.hasOption) {
    await make("option", tap(page.locator(".option").first()));
    if ((await actions(page)) !== before) return gesture;
  }
  if (seen.mayConfirm) {
    await notice(`${seen.stage} ${gesture}`);
    await tap(page.locator(".commands > :nth-child(3)"));
    return gesture;
  }
  if (!seen.mayEnd) throw new Error(`there is nothing to tap at ${seen.stage}`);
  return finish(page);
}

/** @param {Page} page */
async function finish(page) {
  await tap(page.locator(".commands > :nth-child(4)"));
  return "done";
}

/** The middle of a piece on the screen. @param {Page} page @param {number} id */
export function placeOf(page, id) {
  return centreOf(page.locator(`.body[data-piece="${id}"]`).first());
}
