// `npm run screenshots`: a picture of every screen, in target/screenshots, to look at after a change.

import { BUILT, DESKTOP, LANDSCAPE, PHONE, launch, withTab } from "./harness.js";
import { tour } from "./tour.js";

const DEVICES = { desktop: DESKTOP, phone: PHONE, landscape: LANDSCAPE, dark: { ...DESKTOP, colorScheme: "dark" } };
const browser = await launch();
for (const device of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(DEVICES)) {
  await withTab(browser, { ...DEVICES[device], reducedMotion: "reduce" }, "", (tab) =>
    tour(tab, async (name) => {
      await tab.page.evaluate(() => scrollTo(0, 0));
      const path = new URL(`../screenshots/${device}-${name}.png`, BUILT).pathname;
      await tab.page.screenshot({ path });
    }),
  );
}
await browser.close();
