// Opens the training ground, paused, and records its events.
import { expect } from "@playwright/test";
import { test as base } from "./fixtures.js";
import { Picture } from "./picture/driver.js";

const VIEWPORT = { width: 900, height: 620 };

export async function openPage(page, url = "./?play=training") {
  await page.goto(url);
  await expect(page.locator("#splash")).toBeHidden();
  await page.getByRole("button", { name: "Pause" }).click();
  return {
    /** Runs ticks, and gives their events of one type. */
    step: (count, type) =>
      page.evaluate(([count, type]) => game.step(count).filter((event) => event.type === type), [count, type]),
    hero: () => page.evaluate(() => game.world.actor(game.player)),
    project: (at) => page.evaluate((at) => game.project(at), at),
    async pointAt(at) {
      await page.mouse.move(...(await this.project(at)));
    },
  };
}

/** The canvas of the page's game, without the interface. */
export async function picture(page) {
  return Picture.ofGame(await page.evaluateHandle(() => game));
}

/** A test that fails on any error that reaches the console. */
export const test = base.extend({
  viewport: VIEWPORT,
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // A static host has no list of packs, and the browser logs its 404.
    const isExpected = (message) => message.location().url.endsWith("/packs?files");
    page.on("console", (message) => message.type() === "error" && !isExpected(message) && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
  ground: async ({ page }, use) => use(await openPage(page)),
});
