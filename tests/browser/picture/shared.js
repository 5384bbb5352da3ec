// One test page for all of a worker's tests, since loading the module and its atlases costs more than most of them do.
import { test as base, expect } from "@playwright/test";
import { PAGE, watchErrors } from "./driver.js";

/** Runs in the page. Frames come only when `frameAt(milliseconds)` runs one, so none is drawn that no test looks at. */
function takeOver() {
  const [pending, games] = [new Map(), []];
  const { createGame } = runemason;
  const { reportError } = globalThis;
  let last = 0;
  Object.assign(globalThis, {
    requestAnimationFrame: (callback) => pending.set(++last, callback) && last,
    cancelAnimationFrame: (id) => pending.delete(id),
    frameAt(now) {
      const due = [...pending.values()];
      pending.clear();
      for (const callback of due) callback(now);
      return due.length;
    },
    runemason: {
      ...runemason,
      async createGame(options) {
        const game = await createGame(options);
        games.push(game);
        return game;
      },
    },
    reset() {
      for (const game of games.splice(0)) game.destroy();
      document.body.replaceChildren();
      globalThis.reportError = reportError;
    },
  });
}

/**
 * For tests that make games and leave the page as it was. One that reloads it, holds keys or replaces what the browser
 * provides takes the `test` of driver.js. A failure ends the worker, and so the page.
 */
export const test = base.extend({
  sharedPage: [
    async ({ browser }, use, { project }) => {
      const page = await browser.newPage({ baseURL: project.use.baseURL });
      const errors = watchErrors(page);
      await page.goto(PAGE);
      await page.evaluate(takeOver);
      await use({ page, errors });
      await page.close();
    },
    { scope: "worker" },
  ],
  page: async ({ sharedPage: { page, errors } }, use) => {
    await use(page);
    await page.evaluate(() => reset());
    await page.unrouteAll();
    expect(errors).toEqual([]);
  },
});
