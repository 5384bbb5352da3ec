// What gives events weight in frames of play, what a still picture leaves out, and gear on the heroes.
import { expect } from "@playwright/test";
import { place } from "./picture/art.js";
import { startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const TINY = { size: [48, 32], quality: "low" };
const CONTENT = { version: 1, items: { pebble: {} } };

/**
 * Runs in the page. Sends a command to a running game, and gives how many more figures than before are drawn: in a
 * frame so many ticks later, in a still picture straight after that, and in a frame when all is over.
 */
function film(game, [command, ticks]) {
  let now = 0;
  const figuresAfter = (ticks) => {
    for (; ticks > 0; ticks -= 5) {
      now += 40 * Math.min(5, ticks);
      frameAt(now);
    }
    return game.stats().figures;
  };
  game.setCamera({ zoom: 0.06 });
  game.resume();
  frameAt(now);
  const before = figuresAfter(1);
  game.world.send(command);
  figuresAfter(1);
  const playing = figuresAfter(ticks);
  game.render();
  const counts = [playing, game.stats().figures, figuresAfter(30)];
  game.pause();
  return counts.map((count) => count - before);
}

const EVENTS = {
  "a blow sheds shards": async (game) => [
    { type: "damage", target: await game.spawn({ actor: "dummy" }), amount: 1 },
    2,
  ],
  "a new piece drops into place": async () => [place("foundation", [1, 0, 0]), 2],
};

for (const [name, arrange] of Object.entries(EVENTS)) {
  test(`${name} in play, but not in a still picture or without motion`, { tag: "@full" }, async ({ page }) => {
    const game = await startGame(page, TINY);
    const [playing, ...rest] = await game.handle.evaluate(film, await arrange(game));
    expect(playing).toBeGreaterThan(0);
    expect(rest).toEqual([0, 0]);

    const steady = await startGame(page, TINY);
    await steady.call("setComfort", { motion: false });
    expect(await steady.handle.evaluate(film, await arrange(steady))).toEqual([0, 0, 0]);
  });
}

test("a drop flies to the hero, and not when the hero is far off", { tag: "@full" }, async ({ page }) => {
  const counts = [];
  for (const x of [2, 5]) {
    const game = await startGame(page, { ...TINY, size: [96, 64], content: CONTENT, player: "warden" });
    await game.run({ type: "give", item: "pebble", at: [x, 0] });
    const drop = await game.handle.evaluate(({ world }) => world.drops()[0].id);
    counts.push(await game.handle.evaluate(film, [{ type: "removeDrop", drop }, 3]));
  }
  expect(counts[0][0]).toBeGreaterThanOrEqual(0);
  expect([counts[0].slice(1), counts[1]]).toEqual([
    [-1, -1],
    [-1, -1, -1],
  ]);
});

test("a piece that has dropped into place is drawn as one that was always there", { tag: "@full" }, async ({
  page,
}) => {
  const [played, stepped] = [await startGame(page, TINY), await startGame(page, TINY)];
  const command = place("foundation", [0, 0, 0]);
  await played.handle.evaluate(film, [command, 12]);
  await stepped.run(command);
  const colors = [];
  for (const game of [played, stepped]) {
    await game.call("setCamera", { center: [0.5, 0.5, 1], zoom: 1 });
    colors.push((await game.picture()).around([24, 16]));
  }
  expect(colors[0]).toEqual(colors[1]);
});

for (const player of ["sorceress", "warden"]) {
  test(`what the ${player} wears takes the place of the usual look, until it is taken off`, async ({ page }) => {
    const colors = { weapon: [255, 0, 255], helm: [0, 255, 0], armour: [255, 0, 0] };
    const each = (make) => Object.fromEntries(Object.keys(colors).map((slot) => [slot, make(slot)]));
    const shapes = each((slot) => ({ parts: [{ form: { sphere: { radius: 170 } }, color: colors[slot], glow: 1 }] }));
    const content = { version: 1, shapes, items: each((slot) => ({ slot, wornShape: slot })) };
    const game = await startGame(page, { size: [64, 128], level: "none", quality: "low", content, player });
    const actor = await game.handle.evaluate((game) => game.player);
    await game.call("setCamera", { zoom: 0.5 });
    const look = async () => {
      const picture = await game.picture();
      const has = (color) => picture.where((pixel) => color.every((it, at) => it === pixel[at])).length > 0;
      return [Object.values(colors).map(has), (await game.call("stats")).figures];
    };
    const [bare, figures] = await look();
    expect(bare).toEqual([false, false, false]);
    for (const item of Object.keys(colors))
      await game.run({ type: "give", item, to: actor }, { type: "equip", actor, item });
    expect(await look()).toEqual([[true, true, true], figures]);
    await game.run({ type: "unequip", actor, slot: "helm" });
    expect(await look()).toEqual([[true, false, true], figures]);
  });
}
