// Drives the built page in Chromium, as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

export const BUILT = new URL("../../target/web/", import.meta.url);
export const PAGE = new URL("index.html", BUILT).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const BINARY = process.env.GRANARY ?? new URL("../../target/debug/granary", import.meta.url).pathname;

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
}

/** One tab. Whatever it throws, or asks of any other address, is kept in `faults`. */
export class Tab {
  static async open(context, fragment = "", base = PAGE) {
    const tab = Object.assign(new Tab(), { page: await context.newPage(), faults: [], base });
    tab.page.setDefaultTimeout(60_000);
    tab.page.on("pageerror", (error) => tab.faults.push(error.message));
    tab.page.on("console", (message) => message.type() === "error" && tab.faults.push(message.text()));
    tab.page.on("request", (request) => {
      const isOwn = /^(blob|data):/.test(request.url()) || request.url().startsWith(new URL(".", base).href);
      if (!isOwn) tab.faults.push(`a request for ${request.url()}`);
    });
    return tab.go(fragment);
  }

  async go(fragment) {
    await this.page.goto(this.base + (fragment && `#${fragment}`));
    await this.page.locator("#heading").waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#heading").waitFor();
  }

  async press(name) {
    const options = { name, exact: typeof name === "string" };
    const within = (scope) => scope.getByRole("button", options).or(scope.getByRole("link", options)).first();
    // On a small screen a turn keeps most of its buttons behind one.
    const more = this.page.locator(".more");
    if (!(await this.isAsking()) && (await more.isVisible()) && !(await within(this.page).isVisible())) await this.tap(more);
    await this.tap(within((await this.isAsking()) ? this.page.locator("dialog") : this.page));
  }

  /** Never so soon after the last tap, and so near it, as to be the second half of a double tap. */
  async tap(target) {
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    const place = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const apart = place && this.lastTap ? Math.hypot(place.x - this.lastTap.x, place.y - this.lastTap.y) : Infinity;
    if (apart < 60) await this.page.waitForTimeout(Math.max(0, this.lastTap.time + (apart < 30 ? 650 : 400) - performance.now()));
    await target.click();
    this.lastTap = place && { ...place, time: performance.now() };
  }

  isAsking() {
    return this.page.locator("dialog[open]").isVisible();
  }

  shows(words) {
    return this.page.getByText(words).locator("visible=true").first().waitFor();
  }

  heading() {
    return this.page.locator("#heading").textContent();
  }

  field(label) {
    return this.page.getByRole("textbox", { name: label });
  }

  /** With the last card, if none is taken yet, which is always free. */
  async endTurn() {
    const cards = this.page.locator("button.card");
    if (await cards.count()) await this.tap(cards.last());
    await this.tap(this.page.locator("#submit"));
    if (await this.page.getByRole("button", { name: "Give them anyway" }).isVisible()) await this.press("Give them anyway");
  }

  async takeHint() {
    await this.press("Hint");
    await this.tap(this.page.getByRole("button", { name: "Take the best" }));
  }

  async playOut({ hints = false } = {}) {
    while (await this.page.locator("#asked").isVisible()) {
      if (hints) await this.takeHint();
      await this.endTurn();
    }
    await this.page.getByRole("term").getByText("Accuracy", { exact: true }).waitFor();
  }

  /** The text of the file that a button offers. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path(), "utf8");
  }

  async drop(name, contents) {
    await this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(contents)]],
    );
  }
}

/** Runs `body` with a tab in a fresh profile, and fails if the page had any fault. */
export async function withTab(browser, options, fragment, body) {
  const { prepare, base, ...device } = options;
  const context = await browser.newContext(device);
  try {
    await prepare?.(context);
    const tab = await Tab.open(context, fragment, base);
    await body(tab, context);
    assert.deepEqual(tab.faults, []);
  } finally {
    await context.close();
  }
}

/** The native program, in a folder of its own that also holds its data. */
export function terminal(test) {
  const folder = mkdtempSync(join(tmpdir(), "granary-"));
  test.after(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, GRANARY_HOME: join(folder, "data") };
  const run = (args, input = "") => execFileSync(BINARY, args, { cwd: folder, env, input, encoding: "utf8", stdio: "pipe" });
  return { run, path: (name) => join(folder, name) };
}
