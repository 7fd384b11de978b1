import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { BUILT, DESKTOP, LANDSCAPE, PAGE, PHONE, launch, withTab } from "./harness.js";
import { tour } from "./tour.js";

const browser = await launch();
after(() => browser.close());

/** Runs in the page. */
function misfits(width) {
  const box = (element) => element.getBoundingClientRect();
  const targets = [...document.querySelectorAll("a, button, input, select, summary")].filter((element) => box(element).width > 0);
  const small = targets.map((element) => element.closest("label") ?? element).filter((element) => {
    return Math.min(box(element).width, box(element).height) < 43.9;
  });
  const found = small.map((element) => `too small: ${element.outerHTML.slice(0, 80)}`);
  if (document.documentElement.scrollWidth > width) found.push("the page scrolls sideways");
  for (const element of document.querySelectorAll("#asked, .gauges, .holdings, .toast > div, dialog[open] .buttons")) {
    const { top, bottom, right } = box(element);
    if (top < 0 || bottom > innerHeight + 1 || right > width) found.push(`out of view: ${element.className}, down to ${bottom}`);
  }
  for (const table of document.querySelectorAll(".turn .table, .body .table:not(.wide)")) {
    if (table.scrollWidth > table.clientWidth) found.push(`a table scrolls sideways: ${table.textContent}`);
  }
  for (const panel of document.querySelectorAll(".panel")) {
    if (panel.scrollHeight > panel.clientHeight + 1) found.push(`a panel is cut off: ${panel.textContent.slice(0, 40)}`);
  }
  return found;
}

for (const [name, device] of Object.entries({ phone: PHONE, "dark desktop": { ...DESKTOP, colorScheme: "dark" } })) {
  test(`on a ${name}, every screen fits, has large targets and passes axe`, () =>
    withTab(browser, device, "", async (tab) => {
      const faults = [];
      await tab.page.evaluate(axe.source);
      await tour(tab, async (screen) => {
        await tab.page.evaluate(() => {
          scrollTo(0, 0);
          for (const animation of document.getAnimations()) animation.finish();
        });
        const { violations } = await tab.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        faults.push(...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html.slice(0, 120)}`));
        faults.push(...(await tab.page.evaluate(misfits, device.viewport.width)).map((fault) => `${screen}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    }));
}

for (const [name, device, scenario] of [["upright", PHONE, "seasons"], ["upright", PHONE, "marches"], ["on its side", LANDSCAPE, "coast"]]) {
  test(`on a phone ${name}, all that is asked in a year of ${scenario} is in view, and a day takes three taps`, () =>
    withTab(browser, device, `scenario=${scenario}&seed=in-view`, async (tab) => {
      const faults = [];
      const check = async () => faults.push(...(await tab.page.evaluate(misfits, device.viewport.width)));
      while (await tab.page.locator("#asked").isVisible()) {
        await check();
        const cards = tab.page.locator("button.card:enabled");
        if (await cards.count()) await tab.tap(cards.first());
        await check();
        await tab.tap(tab.page.locator(".plan:has(:checked)"));
        await tab.endTurn();
      }
      assert.deepEqual(faults, []);
    }));
}

test("it follows the system's dark mode and reduced motion, unless told otherwise", () =>
  withTab(browser, DESKTOP, "scenario=village&seed=42", async (tab) => {
    const isDark = () => tab.page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) < 99);
    const moves = () => tab.page.evaluate(() => getComputedStyle(document.querySelector(".passing")).animationName !== "none");
    await tab.endTurn();
    assert.deepEqual([await isDark(), await moves()], [false, true]);
    await tab.page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    await tab.endTurn();
    assert.deepEqual([await isDark(), await moves()], [true, false]);
    await tab.press("Settings");
    await tab.page.getByRole("radio", { name: "Light" }).check();
    await tab.reload();
    assert.equal(await isDark(), false);
  }));

test("the page is at most 2.5 MB gzipped, and has a sprite for every shape of building", () => {
  const page = readFileSync(new URL(PAGE), "utf8");
  assert.ok(gzipSync(page).length <= 2_500_000);
  const shapes = readFileSync(new URL("../../src/engine/scene.rs", import.meta.url), "utf8").match(/enum Shape \{([^}]*)/)[1];
  const names = shapes.match(/\w+(?=,)/g);
  assert.ok(names.length >= 24);
  assert.deepEqual(names.filter((name) => !page.includes(`<g id="${name.toLowerCase()}">`)), []);
});

test("the styles need nothing that Safari 16.4 lacks for its colours", () =>
  assert.doesNotMatch(readFileSync(new URL("index.html", BUILT), "utf8"), /light-dark\(/));
