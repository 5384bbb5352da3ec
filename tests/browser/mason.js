// Works the page's Build mode through real mouse and key events, on an empty lot of the training ground.
import { expect } from "@playwright/test";
import { test as base } from "./training.js";

/** The height of the training ground, in cells. */
export const GROUND = 7 / 8;

/** Takes a paused page. The hero stands south of the lot, which is the cells from (4, 5) to (6, 7). */
export async function startBuilding(page) {
  await page.evaluate(() => {
    const former = game.player;
    game.player = game.world.spawn({ actor: "sorceress", at: [5.5, 9.5] });
    game.world.send({ type: "despawn", actor: former });
    game.step();
  });
  const ruin = await page.evaluate(() => game.world.pieces().length);
  await page.keyboard.press("KeyB");
  await page.evaluate(() => game.setCamera({ center: [5.5, 6.5, 1.3], zoom: 0.5 }));
  const mason = {
    readout: page.locator(".readout"),
    press: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    button: (name) => page.getByRole("button", { name: new RegExp(`^${name}( ?(Ctrl\\+)?[A-Z])?$`) }),
    async choose(group, title) {
      await mason.button(group).and(page.locator(".tabs *")).click();
      await page.locator(".tiles").getByRole("button", { name: title, exact: true }).click();
    },
    pointAt: async (at) => page.mouse.move(...(await page.evaluate((at) => game.project(at), at))),
    async click(at) {
      await mason.pointAt(at);
      await page.mouse.down();
      await page.mouse.up();
    },
    /** Leaves the button down. */
    async stretch(from, to) {
      await mason.pointAt(from);
      await page.mouse.down();
      await mason.pointAt(to);
    },
    async drag(from, to) {
      await mason.stretch(from, to);
      await page.mouse.up();
    },
    /** Holds keys until the hero has passed a line, such as `["y", "<", 7]`. */
    async walk(keys, line) {
      for (const key of keys) await page.keyboard.down(key);
      const hasArrived = await page.evaluate(([axis, side, limit]) => {
        const isPast = () => game.world.actor(game.player)[axis] < limit === (side === "<");
        for (let tick = 0; tick < 100 && !isPast(); tick++) game.step();
        return isPast();
      }, line);
      for (const key of keys) await page.keyboard.up(key);
      await page.evaluate(() => game.step(3));
      expect(hasArrived, `the hero reaches ${line.join(" ")}`).toBe(true);
    },
    /** What has been built since the start. */
    pieces: () => page.evaluate((ruin) => game.world.pieces().filter(({ id }) => id > ruin), ruin),
    async counts() {
      const counts = {};
      for (const { kind } of await mason.pieces()) counts[kind] = (counts[kind] ?? 0) + 1;
      return counts;
    },
    /** The cells of one kind, as `x,y,z`, in order. */
    cells: async (kind) =>
      (await mason.pieces())
        .filter((piece) => piece.kind === kind)
        .map(({ cell }) => String(cell))
        .sort(),
    wood: async () => Number(await page.locator(".materials dd").first().textContent()),
    hero: () => page.evaluate(() => game.world.actor(game.player)),
  };
  return mason;
}

export const test = base.extend({
  draws: false,
  mason: async ({ page, ground: _paused }, use) => use(await startBuilding(page)),
});
