import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { BUILT, DESKTOP, Tab, launch, terminal, withTab } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const GAME = "scenario=peasants&seed=42";
const turnsIn = (record) => JSON.parse(record).turns.length;

test("a second tab follows the first, and neither can overwrite the other", () =>
  withTab(browser, DESKTOP, GAME, async (tab, context) => {
    await tab.endTurn();
    const other = await Tab.open(context, tab.page.url().split("#")[1]);
    await other.endTurn();
    await tab.shows("played on in another tab");
    assert.match(await tab.heading(), /Year 3 /);

    // A tab that was asleep has missed the news.
    const asleep = await context.newPage();
    await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await asleep.goto(tab.page.url());
    await asleep.locator("#submit").waitFor();
    await other.playOut();
    await asleep.locator("#submit").click();
    await asleep.getByRole("heading", { name: "5 years served" }).waitFor();
    await tab.go("page=games");
    assert.equal(await tab.page.locator(".row").count(), 1);
    assert.equal(turnsIn(await tab.download("Download")), 5);
  }));

test("with storage full the game goes on, is offered as a file, and is stored once there is room", () =>
  withTab(browser, DESKTOP, GAME, async (tab) => {
    await tab.page.evaluate(() => {
      for (let size = 1 << 23, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(`filler${key++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await tab.endTurn();
    await tab.shows("This game could not be stored");
    await tab.press("Granary");
    await tab.press(/^Continue Peasants/);
    assert.equal(turnsIn(await tab.download("Download the record")), 1);
    await tab.page.evaluate(() => localStorage.clear());
    await tab.endTurn();
    await tab.reload();
    assert.match(await tab.heading(), /Year 3 /);
  }));

test("with storage blocked a game can be played, reviewed and downloaded", () => {
  const block = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("Denied", "SecurityError"); } });
    }
  };
  return withTab(browser, { ...DESKTOP, prepare: (context) => context.addInitScript(block) }, GAME, async (tab) => {
    await tab.shows("does not let Granary store anything");
    await tab.playOut();
    await tab.press("Review");
    await tab.press("Back to the game");
    await tab.shows("Challenge a friend");
    assert.equal(turnsIn(await tab.download("Download the record")), 5);
  });
});

test("records and backups move both ways", (t) =>
  withTab(browser, DESKTOP, "page=games", async (tab) => {
    const { run, path } = terminal(t);
    run(["play", "peasants", "--seed", "1", "--record", "game.json"], "\n\n");
    await tab.page.locator("input[type=file]").setInputFiles(path("game.json"));
    await tab.shows("Year 2 of 5");
    await tab.playOut();
    await tab.go("page=games");
    writeFileSync(path("backup.json"), await tab.download("Back up everything"));
    run(["restore", "backup.json"]);
    assert.equal(JSON.parse(run(["scores", "--json"])).scores.length, 1);

    run(["play", "peasants", "--seed", "2", "--name", "Ada"], "\n".repeat(10));
    await withTab(browser, DESKTOP, "page=home", async (fresh) => {
      await fresh.drop("backup.json.txt", run(["backup"]));
      await fresh.shows("Restored 2 games");
      await (await fresh.go("page=scores")).shows("Ada");
    });
  }));

test("what version 1 stored opens, and a damaged game stops nothing", () =>
  withTab(browser, DESKTOP, "page=settings", async (tab) => {
    const stored = JSON.parse(readFileSync(new URL("../../tests/fixtures/web-1/storage.json", import.meta.url), "utf8"));
    await tab.page.evaluate((stored) => Object.assign(localStorage, stored, { "granary/1/playing/x-1.json": "?" }), stored);
    await tab.reload();
    assert.equal(await tab.field("Your name").inputValue(), "Zoë");
    await (await tab.go("page=scores")).shows("Played 1, won 1");
    await (await tab.go("page=games")).shows("it is damaged");
    await (await tab.go("page=home")).shows("lean");
    await tab.press("Continue The Valley, level 1: day 3 of 24");
    await tab.shows("Day 3 of 24");
  }));

test("a hosted page can be installed, works offline and behind a login, and is replaced without losing a game", async (t) => {
  const types = { html: "text/html", js: "text/javascript", svg: "image/svg+xml", webmanifest: "application/manifest+json" };
  let version = "Opening the gates";
  let mood = "serving";
  const server = createServer((request, response) => {
    if (mood === "redirecting" && request.url !== "/login") return response.writeHead(302, { Location: "/login" }).end();
    if (mood !== "serving") return response.writeHead(200, { "Content-Type": "text/html" }).end("<html>Please log in.</html>");
    const name = request.url.replace("/games/", "") || "index.html";
    response.setHeader("Content-Type", types[name.split(".").pop()]);
    response.end(readFileSync(new URL(name, BUILT), "utf8").replace('lang="en"', `lang="en" data-version="${version}"`));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  const base = `http://127.0.0.1:${server.address().port}/games/`;
  await withTab(browser, { ...DESKTOP, base }, GAME, async (tab, context) => {
    await tab.endTurn();
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await (await context.newCDPSession(tab.page)).send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    version = "new";
    await tab.reload();
    await tab.endTurn();
    for (mood of ["redirecting", "giving notice"]) await tab.reload();
    server.close().closeAllConnections();
    await tab.reload();
    assert.equal(await tab.page.locator("html").getAttribute("data-version"), "new");
    assert.match(await tab.heading(), /Year 3 /);
    await tab.takeHint();
  });
});
