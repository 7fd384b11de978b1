// `npm run bench`: how long a player waits, at full speed and with the processor slowed four times.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PAGE, PHONE, launch, withTab } from "./harness.js";

const RUNS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (what, milliseconds) => console.log(`${what}: ${milliseconds.toFixed(1)} ms`);

/** Runs in the page, before it loads. */
function watch() {
  new MutationObserver(() => (window.playableAt ??= document.getElementById("asked") ? performance.now() : undefined)).observe(
    document,
    { childList: true, subtree: true },
  );
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({ type: "longtask" });
}

/** Runs in the page: from a slider's event to the finished layout. */
async function redraws() {
  const [slider, times] = [[...document.querySelectorAll("input[type=range]")].pop(), []];
  for (let run = 0; run < 100; run++) {
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    const redrawn = new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    slider.value = 1 + (run % 5);
    slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await redrawn;
    document.body.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times;
}

/** Runs in the page: from a tap on a card to the finished layout of its plans, and back again. */
async function taps() {
  const times = [];
  for (let run = 0; run < 40; run++) {
    await new Promise((resolve) => setTimeout(resolve, 450));
    const started = performance.now();
    const redrawn = new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.body, { subtree: true, childList: true });
    });
    (document.querySelector("button.card") ?? document.querySelector(".ways .back")).click();
    await redrawn;
    document.body.getBoundingClientRect();
    times.push(performance.now() - started);
  }
  return times;
}

/** Runs in the page. */
async function framesASecond() {
  const started = await new Promise(requestAnimationFrame);
  let frames = 1;
  while ((await new Promise(requestAnimationFrame)) - started < 1500) frames++;
  return frames / 1.5;
}

console.log(`gzipped: ${gzipSync(readFileSync(new URL(PAGE))).length} bytes`);
const browser = await launch();
const device = { ...PHONE, prepare: (context) => context.addInitScript(watch) };
for (const rate of [1, 4]) {
  const starts = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext(PHONE);
    const page = await context.newPage();
    await page.addInitScript(watch);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    await page.goto(`${PAGE}#scenario=seasons&seed=42`);
    starts.push(await (await page.waitForFunction(() => window.playableAt)).jsonValue());
    await context.close();
  }
  report(`playable, with the processor slowed ${rate} times`, median(starts));
}
await withTab(browser, PHONE, "scenario=coast@1&seed=42", async (tab) => {
  await tab.playOut();
  await tab.go("page=games");
  const backup = JSON.parse(await tab.download("Back up everything"));
  const score = JSON.parse(backup.scores.at(-1));
  // One game's record and score stand in for each of 5,000.
  const names = Array.from({ length: 5000 }, (_, number) => `seasons-${number.toString(16).padStart(16, "0")}.json`);
  const scores = names.map((record, number) => JSON.stringify({ ...score, seed: `${number}`, score: number % 300, record }));
  await tab.page.getByLabel("Restore, or open").setInputFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify({ ...backup, scores })),
  });
  await tab.shows("Restored");
  await tab.page.evaluate(([all, text]) => {
    for (const name of all) for (const [key, value] of [["finished", text], ["written", "0"]]) localStorage.setItem(`granary/1/${key}/${name}`, value);
  }, [names, backup.records[0][1]]);
  await tab.go("page=home");
  const loads = [];
  for (let run = 0; run < RUNS; run++) {
    await tab.reload();
    loads.push(await tab.page.evaluate(() => performance.now()));
  }
  report("the front page with 5,000 games", median(loads));
});
for (const game of ["seasons", "village", "hammurabi", "peasants"]) {
  await withTab(browser, device, `scenario=${game}&seed=42`, async (tab) => {
    await tab.page.locator("progress").waitFor({ state: "detached" });
    report(`${game}: the advisor is ready`, await tab.page.evaluate(() => performance.now()));
    const stalls = () => window.longTasks.filter((task) => task.startTime > window.playableAt).map((task) => task.duration);
    report(`${game}: the page's longest stall until then`, Math.max(0, ...(await tab.page.evaluate(stalls))));
    report(`${game}: a change of orders is redrawn`, median(await tab.page.evaluate(game === "seasons" ? taps : redraws)));
    await tab.endTurn();
    console.log(`${game}: the night has ${(await tab.page.evaluate(framesASecond)).toFixed(0)} frames a second`);
    await tab.playOut();
    report(`${game}: the longest stall of a whole game`, Math.max(0, ...(await tab.page.evaluate(stalls))));
    await tab.go(`scenario=${game}&seed=43`);
    await tab.reload();
    await tab.page.locator("progress").waitFor({ state: "detached" });
    report(`${game}: the advisor is ready on a second visit`, await tab.page.evaluate(() => performance.now()));
  });
}
await browser.close();
