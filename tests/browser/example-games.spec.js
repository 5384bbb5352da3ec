// The example games, a new project and the tutorial's game, with real input: alone, and two to a room.
import { join } from "node:path";
import { expect } from "@playwright/test";
import { serverNode } from "../../scripts/lib/room-server.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { createProject, followTutorial } from "../node/tooling/projects.js";
import { startServing } from "../node/tooling/serving.js";
import { COMMAND } from "../support/game-folder.js";
import { test } from "./fixtures.js";

test.use({ viewport: { width: 1000, height: 640 }, draws: false });

let errors;
test.beforeEach(({ context }) => {
  errors = [];
  context.on("weberror", (event) => errors.push(event.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
});
test.afterEach(() => expect(errors).toEqual([]));

async function clickAt(page, at) {
  await page.mouse.move(...(await page.evaluate((at) => game.project(at), at)));
  await page.mouse.down();
  await page.mouse.up();
}

/** Holds the keys that lead to each place in turn, until the hero is within `near` cells of it. */
async function walk(page, places, near = 0.5) {
  const held = new Set();
  const hold = async (keys) => {
    for (const key of held) if (!keys.includes(key) && held.delete(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.has(key) && held.add(key)) await page.keyboard.down(key);
  };
  for (const [x, y] of places) {
    const steer = async () => {
      const hero = await page.evaluate(() => game.world.actor(game.player));
      const [dx, dy] = [x - hero.x, y - hero.y];
      const gap = Math.hypot(dx, dy);
      const leads = { d: dx - dy, a: dy - dx, s: dx + dy, w: -dx - dy };
      await hold(Object.keys(leads).filter((key) => leads[key] > gap / 2));
      return gap;
    };
    await expect.poll(steer, { intervals: [20] }).toBeLessThan(near);
  }
  await hold([]);
}

/** Hosts a game as the examples' README says, and gives `play` two pages in one room. */
async function inRoom(context, name, play) {
  const data = makeFolder();
  const files = ["--content", `examples/${name}/${name}.pack.json`, "--rules", `examples/${name}/rules.js`];
  const server = await startServing([serverNode(), join(ROOT, "scripts/server.js"), ...files, "--data", data], ROOT);
  const pages = [await context.newPage(), await context.newPage()];
  try {
    for (const page of pages) {
      await page.goto(`${server.url}examples/${name}/?room=test`);
      await page.waitForFunction(() => game.world);
    }
    await play(...pages);
    expect(server.lines.filter((line) => /"level":"(warn|error)"/.test(line))).toEqual([]);
  } finally {
    for (const page of pages) await page.close();
    await server.stop();
    removeFolder(data);
  }
}

test("the three games start, say what to do, and take input", async ({ page }) => {
  await page.goto("examples/homestead/");
  await expect(page.locator("#needs")).toHaveText("0/8 wood");
  await page.goto("examples/capture-the-flag/");
  await expect(page.locator("#goal")).toHaveText("Fortify your base");
  // A held attack repeats.
  await page.evaluate(() => {
    globalThis.shots = 0;
    game.on("castStarted", ({ actor }) => actor === game.player && shots++);
  });
  await page.keyboard.down("j");
  await expect.poll(() => page.evaluate(() => shots)).toBeGreaterThan(1);
  await page.keyboard.up("j");
  await page.goto("examples/survivors/");
  await expect(page.locator("#goal")).toContainText("The king rises in");

  await page.evaluate(() => game.world.send({ type: "giveExperience", to: game.player, amount: 4 }));
  await page.locator("#cards button").first().click();
  await expect(page.locator("#ranks")).toHaveText(/◆.*◆/s);
  await page.evaluate(() => game.world.send({ type: "kill", actor: game.player }));
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page.locator("#ranks")).toHaveText("◆◇◇◇◇ Wisp");
  await expect.poll(() => page.evaluate(() => game.world.tick)).toBeGreaterThan(5);
});

test("one settler's wood builds a workbench for both", { tag: "@full" }, ({ context }) =>
  inRoom(context, "homestead", async (first, second) => {
    const [x, y, z] = await first.evaluate(() => game.world.level.sites.amber_tree[2].at);
    await walk(first, [[x + 2, y - 1]]);
    await walk(first, [[x, y]], 0.7);
    await first.mouse.move(...(await first.evaluate((at) => game.project(at), [x, y, z])));
    await first.mouse.down();
    await expect(first.locator("#needs")).toHaveText("8/8 wood");
    await first.mouse.up();
    await first.getByRole("button", { name: "Place it" }).click();
    await clickAt(first, [x + 2.5, y - 1, z]);
    await expect(second.locator("#needs")).toHaveText("0/4 wood · 0/4 stone");

    const hero = await first.evaluate(() => game.player);
    await first.reload();
    await first.waitForFunction((hero) => game.player === hero, hero);
  }),
);

test("two players take sides, and see each other's building and the same round", { tag: "@full" }, ({ context }) =>
  inRoom(context, "capture-the-flag", async (red, blue) => {
    await expect(red.locator("#side")).toHaveText("You are red");
    await expect(blue.locator("#side")).toHaveText("You are blue");
    await red.getByRole("button", { name: "Turret: 20 wood" }).click();
    await clickAt(red, [-13.5, 2.5, 0]);
    const turrets = () => game.world.actors().flatMap(({ actor, team }) => (actor === "ballista" ? [team] : []));
    await expect.poll(() => blue.evaluate(turrets)).toEqual([0, 1, 0]);
    const pieces = await red.evaluate(() => game.world.pieces().length);
    await blue.getByRole("button", { name: "Palisade: 2 wood" }).click();
    await blue.mouse.move(...(await blue.evaluate(() => game.project([15, -2.5, 0]))));
    await blue.mouse.down();
    await blue.mouse.move(...(await blue.evaluate(() => game.project([15, -0.5, 0]))));
    await blue.mouse.up();
    await expect.poll(() => red.evaluate(() => game.world.pieces().length)).toBeGreaterThan(pieces + 1);
    for (const page of [red, blue]) await expect(page.locator("#goal")).toHaveText("Steal their flag");

    const bolts = blue.evaluate(
      (actor) =>
        new Promise((resolve) => game.on("castStarted", (cast) => cast.actor === actor && resolve(cast.skill))),
      await red.evaluate(() => game.player),
    );
    await clickAt(red, [-12, 0, 0]);
    expect(await bolts).toBe("shoot");
  }),
);

test("a new project plays, and reloads as the tutorial's game", { tag: "@full" }, async ({ page }) => {
  const parent = makeFolder();
  const project = createProject(parent);
  const serve = ["serve", "--no-rooms", "--watch", "--content", "pack.json"];
  const server = await startServing([process.execPath, COMMAND, ...serve], project);
  try {
    await page.goto(server.url);
    await expect(page.locator("#goal")).toContainText("Gather 10 gems");
    followTutorial(project);
    await expect(page.locator("#goal")).toContainText("The king rises in");
    // Gems fall where the wisps kill, so the hero goes round to find them.
    for (let turn = 0; turn < 90 && !(await page.locator("#choices button").count()); turn++) {
      await page.keyboard.press("wdsa"[turn % 4], { delay: 900 });
    }
    await page.locator("#choices button").first().click();
    await expect(page.locator("#choices button")).toHaveCount(0);
  } finally {
    await page.close();
    await server.stop();
    removeFolder(parent);
  }
});
