import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import jsQR from "jsqr";
import { DESKTOP, PHONE, launch, terminal, withTab } from "./harness.js";

const browser = await launch();
after(() => browser.close());

const ROSTER = "Name;Class\r\nAda Lovelace;7b\r\nBo <i id=planted>Diaz;7b\r\nCy Young;7b\r\nDee Okafor;7b\r\n";

/** Runs in the page. */
async function pixelsOfTheQrCode() {
  const picture = new Image(400, 400);
  picture.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(document.querySelector(".qr")))}`;
  await picture.decode();
  const canvas = new OffscreenCanvas(400, 400).getContext("2d");
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, 400, 400);
  canvas.drawImage(picture, 0, 0, 400, 400);
  return [...canvas.getImageData(0, 0, 400, 400).data];
}

async function start(tab, link, name) {
  await tab.go(link.split("#")[1]);
  assert.equal(await tab.field("Your full name").inputValue(), "");
  await tab.field("Your full name").fill(name);
  await tab.press("Start");
}

test("a lesson in the browser gives the terminal's file, table and report", (t) =>
  withTab(browser, DESKTOP, "page=teach", async (teacher) => {
    const { run, path } = terminal(t);
    await teacher.drop("lean.toml", "base = 'peasants'\nyears = 3");
    await teacher.page.getByRole("option", { name: /^lean \(about 5 minutes/, selected: true }).waitFor({ state: "attached" });
    await teacher.drop("roster.csv", ROSTER);
    await teacher.shows("4 names: Ada Lovelace; Bo");
    await teacher.field("Seed").fill("7b & co");
    await teacher.page.getByRole("checkbox").check();
    await teacher.press("Make the assignment");
    const link = await teacher.page.locator("#link").textContent();
    assert.equal(jsQR(new Uint8ClampedArray(await teacher.page.evaluate(pixelsOfTheQrCode)), 400, 400).data, link);
    writeFileSync(path("lean.toml"), "base = 'peasants'\nyears = 3");
    writeFileSync(path("roster.csv"), ROSTER);
    const printed = run(["assign", "lean.toml", "--seed", "7b & co", "--no-hints", "--roster", "roster.csv", "--out", "7b.toml"]);
    assert.equal(printed.trim().split("#")[1], link.split("#")[1]);
    assert.equal(await teacher.download("Download the file"), readFileSync(path("7b.toml"), "utf8"));

    mkdirSync(path("in"));
    const codes = [];
    await withTab(browser, PHONE, "page=home", async (shared) => {
      for (const [name, acres] of [["ada lovelace", "100"], ["Bo <i id=planted>Diaz", "300"], ["Ada Lovelace", ""]]) {
        await start(shared, link, name);
        await shared.reload();
        assert.equal(await shared.page.getByRole("button", { name: /Hint|Undo/ }).count(), 0);
        await shared.field("Plant").fill(acres);
        await shared.playOut();
        codes.push(await shared.page.locator("#code").textContent());
      }
      assert.equal(await shared.page.getByRole("button", { name: /Download/ }).count(), 0);
      await shared.go("page=games");
      writeFileSync(path("in/again.json"), await shared.download("Download"));
      assert.equal(run(["code", "in/again.json"]).trim(), codes[2]);
    });
    run(["play", "7b.toml", "--name", "Cy", "--record", "in/cy.json"], "\n".repeat(6));
    writeFileSync(path("form.csv"), `time,answer\n9:01,${codes[0].toLowerCase()}\n9:02,"${codes[1]}"\n`);

    await teacher.press("3. Collect it");
    await teacher.reload();
    await teacher.drop("form.csv", readFileSync(path("form.csv")));
    await teacher.shows("Of 4 students, 2 are counted and 2 sent nothing");
    await teacher.page.getByLabel("Open a folder").setInputFiles(path("in"));
    await teacher.shows("Of 4 students, 3 are counted");
    await teacher.page.getByText("Details of each file").click();
    await teacher.shows("second try");
    const compare = (...more) => run(["compare", "--assignment", "7b.toml", "form.csv", "in", "--report", "7b.html", ...more]);
    assert.equal(await teacher.download("Download as CSV"), compare("--format", "csv", "--bom"));
    assert.equal(await teacher.download("Download the report"), readFileSync(path("7b.html"), "utf8"));
    await teacher.page.getByRole("checkbox").check();
    compare("--hide-names");
    assert.equal(await teacher.download("Download the report"), readFileSync(path("7b.html"), "utf8"));
    const [report] = await Promise.all([teacher.page.waitForEvent("popup"), teacher.press("Show the report")]);
    await report.getByRole("heading", { name: "Student 3" }).waitFor();
    assert.equal(await teacher.page.locator("#planted").count(), 0);
    assert.doesNotMatch(await teacher.page.locator("main").textContent(), /Lovelace|Diaz|Young|Okafor/i);
    await teacher.reload();
    await report.reload();
    await report.getByRole("heading", { name: "Student 3" }).waitFor();
    assert.ok(await teacher.page.getByRole("checkbox").isChecked());
  }));

test("an assignment of format 1 opens as a file and as a link, and a link that was cut short does not", () =>
  withTab(browser, DESKTOP, "page=home", async (tab) => {
    const fixture = (name) => readFileSync(new URL(`../../tests/fixtures/class-1/${name}`, import.meta.url), "utf8");
    await tab.drop("assignment.toml", fixture("assignment.toml"));
    await tab.shows("There are no hints");
    await tab.go("assignment=hammurabi&seed=7b");
    await tab.shows("was cut short");
    await start(tab, fixture("link.txt").trim(), "Ada");
    await tab.shows("Year 1 of");
  }));

test("an unclear roster asks for its columns, a zip on the front page is collected, and a tap joins a stray", (t) =>
  withTab(browser, PHONE, "page=teach", async (teacher) => {
    const { run, path } = terminal(t);
    await teacher.field("Class").fill("7B");
    await teacher.page.getByRole("combobox").selectOption("Peasants (about 5 minutes)");
    await teacher.drop("roster.xlsx", "PK\x03\x04\0");
    await teacher.shows("CSV UTF-8");
    await teacher.drop("roster.csv", "Voornaam;Achternaam\nAda;Lovelace\nBo;Diaz\n");
    for (const name of ["Column 1", "Column 2"]) await teacher.page.getByRole("checkbox", { name }).check();
    await teacher.press("Use these columns");
    await teacher.shows("2 names: Ada Lovelace; Bo Diaz");
    await teacher.press("Make the assignment");
    writeFileSync(path("7b.toml"), await teacher.download("Download the file"));
    run(["play", "7b.toml", "--name", "Ada Lovelase", "--record", "ada.json"], "\n".repeat(10));

    await teacher.go("page=home");
    await teacher.drop("empty.zip", `PK\x05\x06${"\0".repeat(18)}`);
    await teacher.shows("no code in it, in empty.zip");
    await teacher.drop("ada.json", readFileSync(path("ada.json")));
    await teacher.press("Join to Ada Lovelace");
    await teacher.reload();
    await teacher.drop("again.json", readFileSync(path("ada.json")));
    await teacher.shows("1 is counted");
    assert.equal(await teacher.page.getByText("Whose are these?").count(), 0);
  }));
