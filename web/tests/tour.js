// A walk through every screen and dialog, for the checks that apply to them all and for pictures.

/** `look` is called with a name at each stop. */
export async function tour(tab, look) {
  await look("tutorial");
  await tab.endTurn();
  await look("correction");
  await tab.press(/^Change/);
  await tab.press(/^Mill/);
  for (const lesson of [2, 3, 4]) {
    if (lesson === 4) await tab.tap(tab.page.getByRole("radio", { name: /Every hand/ }));
    await tab.endTurn();
    await look(`lesson-${lesson}`);
  }
  await tab.go("tutorial=hammurabi");
  await look("lesson-of-hammurabi");
  for (const acres of ["", "50", "sell 100"]) {
    await tab.field("Buy or sell").fill(acres);
    await tab.endTurn();
  }
  await look("tutorial-done");

  await tab.go("scenario=peasants&seed=42");
  await look("peasants");
  await tab.field("Feed").fill("9,000");
  await look("unfit");
  await tab.field("Feed").fill("0");
  await tab.tap(tab.page.locator("#submit"));
  await look("danger");
  await tab.press("Think again");
  await tab.field("Feed").fill("");
  await tab.playOut();
  await look("victory");

  await tab.go("scenario=hammurabi&seed=42");
  await tab.endTurn();
  await tab.endTurn();
  await look("hammurabi");
  await tab.press("Rules");
  await look("rules");
  await tab.press("Close");

  await tab.go("scenario=village&seed=42");
  await tab.field("Recruits").fill("max");
  await tab.endTurn();
  await look("village");
  await tab.press("Standing orders");
  await look("standing-orders");
  await tab.press("Cancel");

  await tab.go("scenario=seasons&seed=2");
  for (let day = 1; day <= 24; day++) {
    const stop = { 1: "first-day", 8: "event", 16: "offer", 21: "winter", 24: "last-night" }[day];
    if (stop) await look(stop);
    await tab.takeHint();
    if (day === 8 || day === 16) await look(`${stop}-taken`);
    if (day === 10) {
      if (await tab.page.getByRole("button", { name: "My own numbers" }).isVisible()) await tab.press("My own numbers");
      await look("numbers");
      await tab.tap(tab.page.locator(".holdings button").first());
      await look("building");
      await tab.press("Close");
      if (await tab.page.locator(".more").isVisible()) {
        await tab.press("More");
        await look("more");
        await tab.press("Close");
      }
      await tab.press("Hint");
      await look("hint");
      await tab.press("Keep mine");
      await tab.press("Record");
      await look("record");
      await tab.press("Close");
    }
    await tab.endTurn();
  }
  await tab.shows("Accuracy");
  await look("spring");

  await tab.go("page=daily");
  await tab.playOut();
  await look("daily");
  await tab.press("Review");
  await tab.press("Show the better orders");
  await look("review");
  await tab.press("Back to the game");
  await tab.press("Replay");
  await tab.press("Next");
  await look("replay");

  await tab.go("scenario=coast@1&seed=5");
  for (let day = 1; day < 13; day++) {
    await tab.takeHint();
    await tab.endTurn();
  }
  await look("coast");

  await tab.go("race=advisor&scenario=highlands&seed=3");
  for (let day = 1; day <= 3; day++) await tab.endTurn();
  await look("race");
  await tab.press("Resign");
  await tab.press("Resign");
  await tab.shows("You parted on");
  await look("race-result");

  await tab.go("puzzles=seasons");
  await tab.shows("Puzzle 1");
  await look("puzzle");
  await tab.endTurn();
  await look("puzzle-answer");

  await tab.go("page=teach");
  await tab.page.getByRole("combobox").selectOption("Peasants (about 5 minutes)");
  await tab.field("Roster").fill("Voornaam;Achternaam\nAda;Lovelace\nBo;Diaz");
  await look("columns");
  await tab.field("Roster").fill("Ada Lovelace\nBo Diaz");
  await look("teach");
  await tab.press("Make the assignment");
  await look("assignment");
  await tab.go((await tab.page.locator("#link").textContent()).split("#")[1]);
  await look("naming");
  await tab.field("Your full name").fill("Ada Lovelase");
  await tab.press("Start");
  await tab.playOut();
  await look("handing-in");
  const code = await tab.page.locator("#code").textContent();
  await tab.go("page=collect");
  await tab.field("Or paste codes").fill(`${code} ${code.slice(0, -1)}`);
  await tab.press("Add the codes");
  await tab.shows("Whose are these?");
  await look("collect");

  for (const page of ["teach", "home", "almanac", "ladder", "scores", "calendar", "settings", "nowhere", "games"]) {
    await tab.go(`page=${page}`);
    if (page === "almanac") for (const section of ["Charters", "Buildings"]) await tab.page.getByText(new RegExp(`^${section}: `)).click();
    if (page === "home") await tab.page.locator(".shelf summary").first().click();
    await look(page === "teach" ? "classes" : page);
  }
  await tab.press("Delete");
  await look("deleting");
}
