// The game's page and the studio in Firefox and WebKit, through real clicks and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { needing, OTHER_ENGINES, open } from "./tooling/browsers.js";
import { keep } from "./tooling/pictures.js";

const WATCH = `void (window.faults = [], ["error", "unhandledrejection"].forEach((type) =>
  addEventListener(type, (event) => faults.push(String(event.message ?? event.reason)))))`;

/** The buttons that show below the dialog that they belong to, and not because a list scrolls. */
const SPILT = `[...document.querySelectorAll("dialog[open] button")].filter((it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  const isShown = document.elementFromPoint(x + width / 2, y + height / 2) === it;
  return isShown && y + height / 2 > it.closest("dialog").getBoundingClientRect().bottom;
}).map((it) => it.textContent)`;

async function visit(engine, path) {
  const page = await open(engine, path);
  const { driver } = page;
  await page.evaluate(WATCH);
  await page.until(`!document.querySelector("#splash")?.checkVisibility()`);
  return {
    ...page,
    async click(text) {
      const shown = `[...document.querySelectorAll("button")].findLast((it) =>
        it.checkVisibility() && it.textContent.includes(${JSON.stringify(text)}))`;
      await (await page.until(shown)).click();
    },
    press: (key) => driver.actions().keyDown(key).keyUp(key).perform(),
    async finish(name) {
      assert.deepEqual(await page.evaluate(SPILT), [], `${name}: these are outside their dialog`);
      keep(await driver.takeScreenshot(), `${name}, ${engine}`);
      const alerts = `[...document.querySelectorAll("[role=alert]")].map((it) => it.textContent).filter(Boolean)`;
      assert.deepEqual(await page.evaluate(`[...faults, ...${alerts}]`), []);
    },
  };
}

const ESCAPE = "\uE00C";
const IRON = "game.world.builder(game.player).materials.iron";

for (const engine of OTHER_ENGINES) {
  test(`in ${engine} the page starts a game, casts, saves, and goes on after a reload`, needing([engine]), async () => {
    let page = await visit(engine, "");
    await page.click("Sorceress");
    await page.until("Boolean(app.session) && game.world.tick > 0");
    await page.evaluate(`void (window.casts = [], game.on("castStarted", ({ skill }) => casts.push(skill)))`);
    await page.press("1");
    assert.equal(await page.until("casts[0]"), "fire_bolt");
    await page.finish("playing");
    await page.evaluate(`game.world.send({ type: "giveMaterials", to: game.player, materials: { iron: 23 } })`);
    await page.until(`${IRON} === 23`);
    await page.press(ESCAPE);
    await page.until(`game.paused && document.body.innerText.includes("Your game is saved.")`);
    await page.finish("saved");
    for (const screen of ["Saved games", "Settings", "Controls", "Skills"]) {
      await page.click(screen);
      await page.finish(screen);
      await page.press(ESCAPE);
    }

    page = await visit(engine, "");
    await page.click("Continue");
    await page.until("Boolean(app.session)");
    assert.equal(await page.evaluate(IRON), 23);
    await page.finish("continued");
  });

  test(`in ${engine} the studio opens and shows its preview`, needing([engine]), async () => {
    const page = await visit(engine, "www/studio/");
    await page.until("Boolean(window.studio) && !studio.preview.isBusy && !studio.job");
    await page.until("studio.preview.game.stats().drawCalls > 0");
    await page.finish("studio");
  });
}
