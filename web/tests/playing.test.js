import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, PHONE, launch, terminal, withTab } from "./harness.js";

const browser = await launch();
after(() => browser.close());

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const game of ["seasons", "village", "hammurabi", "peasants"]) {
    test(`a whole game of ${game} on a ${name}, with a reload, is the game that the terminal plays`, (t) =>
      withTab(browser, device, `scenario=${game}&seed=tuesday`, async (tab) => {
        await tab.endTurn();
        await tab.endTurn();
        await tab.reload();
        assert.match(await tab.heading(), / 3 of /);
        await tab.playOut();
        const { run, path } = terminal(t);
        writeFileSync(path("web.json"), await tab.download("Download the record"));
        // A pipe's defaults are not the plans that the page suggests, so that game is only played over.
        if (game === "seasons") run(["restore", "web.json"]);
        else run(["play", game, "--seed", "tuesday"], "\n".repeat(200));
        assert.equal(run(["export", "web.json"]), run(["export", "last"]));
        assert.equal(await tab.download("Download as CSV"), run(["export", "last"]));
        // The advisor must agree too.
        const shared = await tab.page.locator("#shared").textContent();
        assert.equal(shared, run(["share", "last"]).split("\nSame luck")[0]);
      }));
  }
}

test("a first visit is a guided game, which a reload does not undo", () =>
  withTab(browser, PHONE, "", async (tab) => {
    await tab.shows("Choose your village's first building");
    await tab.press(/^Mill/);
    await tab.endTurn();
    await tab.reload();
    await tab.shows("Give either answer");
    await tab.press("Skip the tutorial");
    await tab.go("");
    assert.equal(await tab.heading(), "Games of ruling a settlement");
  }));

test("numbers are read as in the terminal, the forecast follows them, and a reload keeps them", () =>
  withTab(browser, DESKTOP, "scenario=hammurabi&seed=42", async (tab) => {
    await tab.field("Buy or sell").fill("sell 100");
    await tab.shows("Sell 100, to own 900 acres");
    await tab.field("Feed").fill("2.000");
    await tab.shows("That is ambiguous");
    await tab.endTurn();
    assert.match(await tab.heading(), /Year 1 /);
    await tab.field("Feed").fill("1.8k");
    await tab.press("Feed: less");
    await tab.shows("11 people will starve");
    await tab.page.getByRole("slider", { name: "Plant" }).fill("300");
    await tab.reload();
    const values = await Promise.all(["Buy or sell", "Feed", "Plant"].map((label) => tab.field(label).inputValue()));
    assert.deepEqual(values, ["sell 100", "1,780", "300"]);
  }));

test("Back leaves a game and a review, and Forward finds them as they were", () =>
  withTab(browser, DESKTOP, "page=home", async (tab) => {
    await tab.page.locator(".shelf summary").getByText("Peasants").click();
    await tab.press(/^Peasants Five/);
    await tab.endTurn();
    await tab.page.goBack();
    await tab.shows("Continue Peasants: year 2 of 5");
    await tab.page.goForward();
    await tab.shows("Peasants: Year 2 of 5");
    await tab.playOut();
    await tab.press("Review");
    await tab.shows("Turn by turn");
    await tab.page.goBack();
    await tab.shows("Challenge a friend");
  }));

test("the tutor, undo, redo, a retry and resigning", () =>
  withTab(browser, DESKTOP, "scenario=peasants&seed=42&tutor=1", async (tab) => {
    await tab.field("Plant").fill("0");
    await tab.endTurn();
    await tab.shows("That would be a blunder");
    await tab.press("Play anyway");
    await tab.press("Undo");
    await tab.shows("Peasants: Year 1 of 5");
    await tab.press("Redo");
    await tab.press("Resign");
    await tab.press("Resign");
    await tab.shows("Resigned, year 2");
    await tab.press("Review");
    await tab.press("Try it again");
    await tab.reload();
    await tab.press("Try it again");
    await tab.endTurn();
    await tab.shows("Well played");
    await tab.reload();
    assert.match(await tab.heading(), /Year 2 /);
  }));

test("standing orders pass the days until something needs the player", () =>
  withTab(browser, DESKTOP, "scenario=village&seed=42", async (tab) => {
    await tab.press("Standing orders");
    await tab.press("Run");
    await tab.shows("Standing orders stop");
    assert.doesNotMatch(await tab.heading(), /Day [12] /);
  }));

test("a tap on Stop plays no day, and Back closes a dialog without leaving the game", () =>
  withTab(browser, PHONE, "page=home", async (tab) => {
    await tab.go("scenario=village&seed=stop1");
    await tab.press("Standing orders");
    await tab.press("Run");
    await tab.shows("Day 2 of");
    const stoppedOn = await tab.page.evaluate(() => {
      const heading = document.getElementById("heading").textContent;
      document.getElementById("stop").click();
      return heading;
    });
    await tab.shows("as you asked");
    await tab.reload();
    assert.equal(await tab.heading(), stoppedOn);
    for (const dialog of ["Rules", "Resign"]) {
      await tab.press(dialog);
      await tab.page.goBack();
      await tab.page.locator("dialog[open]").waitFor({ state: "detached" });
      assert.equal(await tab.heading(), stoppedOn);
    }
    await tab.press("Rules");
    await tab.press("Close");
    await tab.page.goBack();
    await tab.shows("Daily challenge");
  }));

test("a double tap does not fall through to the next screen", () =>
  withTab(browser, PHONE, "page=home", async (tab) => {
    const taken = await tab.page.evaluate(async () => {
      const tap = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: 90, clientY: 280 }));
      const changed = new Promise((resolve) => addEventListener("hashchange", resolve));
      const now = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
      // However slow the machine, both taps come at the same moment.
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1 });
      tap(document.querySelector('.tile[href="#page=calendar"]'));
      await changed;
      tap(document.querySelector(".day:enabled"));
      Object.defineProperty(Event.prototype, "timeStamp", now);
      await new Promise((resolve) => setTimeout(resolve));
      return location.hash;
    });
    assert.equal(taken, "#page=calendar");
  }));

test("a whole game, and a puzzle, by keyboard alone", () =>
  withTab(browser, DESKTOP, "page=home", async (tab) => {
    const focusedText = () => tab.page.evaluate(() => document.activeElement.textContent);
    async function reach(words) {
      for (let presses = 0; !(await focusedText()).startsWith(words); presses++) {
        assert.ok(presses < 60, `${words} cannot be reached`);
        await tab.page.keyboard.press("Tab");
      }
      await tab.page.locator("[aria-disabled]").waitFor({ state: "detached" });
      await tab.page.keyboard.press("Enter");
    }
    await reach("Peasants");
    await reach("PeasantsFive");
    await tab.shows("Year 1 of 5");
    await reach("Hint");
    await tab.shows("Take the best");
    await tab.page.keyboard.press("Escape");
    assert.equal(await focusedText(), "Hint");
    for (let year = 1; year <= 5; year++) await reach("End the year");
    assert.match(await focusedText(), /5 years served/);
    await tab.go("puzzles=peasants");
    await tab.shows("Puzzle 1");
    const position = () => tab.page.locator(".status").textContent();
    const before = await position();
    await tab.reload();
    assert.equal(await position(), before);
    await tab.page.locator("progress").waitFor({ state: "detached" });
    await reach("Answer");
    await reach("Next puzzle");
    await tab.shows("Puzzle 2");
  }));

test("a double tap ends one day, the focus follows the steps, and a hint asks before it spoils the daily", () =>
  withTab(browser, { ...DESKTOP, prepare: (context) => context.clock.setSystemTime("2026-03-01") }, "page=daily", async (tab) => {
    await tab.page.locator("button.card").last().press("Enter");
    await tab.page.locator("[aria-disabled]").first().waitFor({ state: "detached" });
    assert.equal(await tab.page.locator(".card input:focus:checked").count(), 1);
    await tab.page.evaluate(async () => {
      const lowest = () => [...document.querySelectorAll("#asked button")].pop();
      for (let tap = 0; tap < 3; tap++) await new Promise((resolve) => setTimeout(resolve, 0, lowest().click()));
    });
    assert.match(await tab.heading(), /Day 2 /);
    assert.equal(await tab.page.locator("button.card:focus").count(), 1);
    await tab.press("Hint");
    await tab.shows("makes this daily a practice game");
    await tab.press("Go ahead");
    await tab.shows("Take the best");
  }));

test("a swipe that starts on a slider changes nothing, and a drag along it does", () =>
  withTab(browser, PHONE, "scenario=hammurabi&seed=42", async (tab, context) => {
    const screen = await context.newCDPSession(tab.page);
    const { x, y, height } = await tab.page.locator(".slider").first().boundingBox();
    async function swipe(across, down) {
      const at = (step) => [{ x: x + 20 + across * step, y: y + height / 2 + down * step }];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (let step = 1; step <= 8; step++) await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await tab.page.evaluate(() => new Promise(requestAnimationFrame));
      return tab.field("Buy or sell").inputValue();
    }
    const before = await tab.field("Buy or sell").inputValue();
    assert.deepEqual([await swipe(2, -12), await swipe(-1, 12)], [before, before]);
    assert.notEqual(await swipe(6, 1), before);
  }));

test("the night lights each building with its share, and a tap skips it", () =>
  withTab(browser, PHONE, "scenario=seasons&seed=tutorial-1557", async (tab) => {
    const playing = () => tab.page.evaluate(() => document.getAnimations().filter((own) => own.playState === "running").length);
    await tab.page.addStyleTag({ content: ":root, .turn, .scene { --night: 60s !important; }" });
    await tab.press(/^Mill/);
    await tab.endTurn();
    assert.ok((await playing()) > 3);
    await tab.page.locator(".gauges").tap();
    assert.equal(await playing(), 0);
    await tab.press(/^Mill: \+\d+ food/);
    await tab.shows(/So far: \+\d+ food/);
  }));

test("a slow double tap on the end of a day takes none of the next day's cards", () =>
  withTab(browser, PHONE, "scenario=coast@1&seed=1", async (tab) => {
    await tab.tap(tab.page.locator("button.card").first());
    await tab.page.locator("#submit:not([aria-disabled])").waitFor();
    await tab.page.waitForTimeout(400);
    // The two taps are timed in the page, where a busy machine cannot draw them apart.
    const wasIgnored = await tab.page.evaluate(async () => {
      const tap = (target, timeStamp) => {
        const event = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: 300, clientY: 610 });
        return !target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
      };
      const now = performance.now();
      tap(document.getElementById("submit"), now);
      await new Promise((resolve) => setTimeout(resolve, 500));
      return tap([...document.querySelectorAll("button.card")].pop(), now + 500);
    });
    assert.ok(wasIgnored && (await tab.page.locator("button.card").count()) > 1);
  }));
