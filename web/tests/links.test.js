import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { DESKTOP, launch, terminal, withTab } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const LEAN = "base = 'peasants'\nyears = 2\nstart.grain = 2000\n";
/** Made by the first release that had links, so it must always open. */
const VERSION_1 = readFileSync(new URL("../../tests/fixtures/web-1/link.txt", import.meta.url), "utf8").trim();

test("a dropped scenario travels in its ending's link", () =>
  withTab(browser, DESKTOP, "page=home", async (tab) => {
    await tab.drop("lean.toml", Buffer.from(`\ufeff${LEAN}`.replaceAll("\n", "\r\n"), "utf16le"));
    await tab.shows("lean (Peasants): Year 1 of 2");
    await tab.playOut();
    const [link, shared] = [await tab.page.locator("#challenge").inputValue(), await tab.page.locator("#shared").textContent()];
    await withTab(browser, DESKTOP, link.split("#")[1], async (friend) => {
      await friend.playOut();
      assert.equal(await friend.page.locator("#shared").textContent(), shared);
    });
    await tab.drop("leaner.toml", "base = 'lean.toml'\nyears = 3");
    await tab.shows("leaner (Peasants): Year 1 of 3");
    await tab.shows("2,000");
  }));

test("a link of version 1 opens", () =>
  withTab(browser, DESKTOP, VERSION_1, async (tab) => assert.equal(await tab.heading(), "lean (Peasants): Year 1 of 2")));

test("a mistake in a file gets the terminal's words", (t) =>
  withTab(browser, DESKTOP, "page=home", async (tab) => {
    const { run, path } = terminal(t);
    for (const text of ["base = 'village'\ndayz = 3", Buffer.from([0xe9, 0x3d]), "#".repeat(70_000)]) {
      writeFileSync(path("bad.toml"), text);
      let words = "";
      assert.throws(() => run(["rules", "bad.toml"]), (error) => Boolean((words = error.stderr.replace("error: ", "").trim())));
      await tab.drop("bad.toml", text);
      await tab.shows(words);
    }
  }));

test("a link that cannot work says why", () =>
  withTab(browser, DESKTOP, "page=home", async (tab) => {
    const vast = deflateSync("#".repeat(50_000_000)).toString("base64url");
    const links = [
      ["scenario=seasens", "did you mean `seasons`"],
      [VERSION_1.slice(0, -6), "was cut short"],
      [`scenario=peasants&seed=${"x".repeat(300)}`, "256 bytes at most"],
      [`scenario=x&toml=${vast}`, "over 128 KiB"],
      ["scenario=seasons&v=2", "newer Granary"],
      ["game=seasons-0.json", "not stored in this browser"],
    ];
    for (const [link, words] of links) await (await tab.go(link)).shows(words);
  }));

test("text from links and files stays text", () =>
  withTab(browser, DESKTOP, "page=settings", async (tab) => {
    const markup = "<img src=x id=planted>";
    await tab.field("Your name").fill(markup);
    const toml = deflateSync(`base = 'seasons'\ndays = 1\nstory.opening = '${markup}'\nbuildings.mill.name = '${markup}'`);
    await tab.go(`${new URLSearchParams({ scenario: markup, seed: markup, toml: toml.toString("base64url") })}`);
    await tab.press("Resign");
    await tab.press("Resign");
    for (const page of ["games", "scores", "home"]) {
      await (await tab.go(`page=${page}`)).shows(markup);
      assert.equal(await tab.page.locator("#planted").count(), 0);
    }
  }));

test("an ending's link is a race, in which a name stays text, and whose link back shows both games", () =>
  withTab(browser, DESKTOP, "scenario=peasants&seed=7", async (tab) => {
    await tab.playOut();
    await tab.field("Your name").fill("<b>Ada</b>");
    const linkOf = async (own) => (await own.page.locator("#challenge").inputValue()).split("#")[1];
    await withTab(browser, DESKTOP, `${await linkOf(tab)}.`, async (friend) => {
      await friend.field("Feed").fill("1000");
      await friend.endTurn();
      await friend.shows("<b>Ada</b> had 60 people, 10 more than you.");
      await friend.playOut();
      await friend.shows("You parted on year 1.");
      await tab.go(await linkOf(friend));
    });
    await tab.shows("Your friend");
  }));
