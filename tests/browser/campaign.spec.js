// The game from its title to its outcomes, through real keys and clicks.
import { readFileSync } from "node:fs";
import { test as bare, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { Player, test } from "./player.js";
import { picture } from "./training.js";

/** Stands a hero of the host's beside every monster, to end a night quickly. Gives the phase that follows. */
function sweep(until) {
  const { world, player } = game;
  for (let round = 0; round < 400 && world.mode().phase === until; round++) {
    const deposits = world.mode().deposits.map(({ actor }) => actor);
    const monsters = world.actors().filter(({ id, team, dead }) => team === 1 && !dead && !deposits.includes(id));
    const allies = monsters.map(({ id: target, x, y }) => {
      const actor = world.spawn({ actor: "sorceress", at: [x + 0.6, y] });
      world.send({ type: "cast", actor, skill: "lightning", target });
      return actor;
    });
    game.step(monsters.length > 0 ? 12 : 50);
    for (const actor of allies) if (actor !== player) world.send({ type: "despawn", actor });
  }
  return world.mode().phase;
}

test("under a sub-path, the world is live behind the title, and one click leads to a spell", async ({ page }) => {
  const server = await serve({ port: 0, base: "/games/runemason/" });
  const player = new Player(page);
  try {
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    await page.route("**/effects-0.png", (route) => gate.then(() => route.continue()));
    await page.goto(server.pageUrl, { waitUntil: "commit" });
    await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(100_000);
    release();
    await page.waitForFunction(() => globalThis.game?.world.tick > 3 && !game.pause());
    await expect(player.button("Sorceress")).toBeFocused();
    await expect(page.locator("#splash")).toBeHidden();
    const behind = await picture(page);
    const colors = new Set(behind.where(() => true).map(([x, y]) => String(behind.at(x, y))));
    expect(colors.size).toBeGreaterThan(2000);
    await expect(page.getByRole("link", { name: "Studio" })).toHaveAttribute("href", `${server.url}www/studio/`);

    await player.button("Sorceress").click();
    await page.waitForFunction(() => app.session && !game.pause());
    await expect(page.locator(".coach")).toContainText("cast a spell");
    await player.press("Digit1");
    expect(await player.step(2, "castStarted")).toMatchObject([{ skill: "fire_bolt" }]);

    await page.evaluate(() => game.resume());
    await player.press("Escape");
    expect(await page.evaluate(() => game.paused)).toBe(true);
    await player.press("Escape");
    expect(await page.evaluate(() => game.paused)).toBe(false);
  } finally {
    await server.close();
  }
});

test("the prompts lead to a fort with a door, and a reload finds the same building and hero", async ({
  page,
  player,
}) => {
  const coach = page.locator(".coach");
  await player.open("./?play=campaign");
  await player.press("Digit1");
  await player.step(15);
  await expect(coach).toContainText("Walk");

  const tree = await page.evaluate(() => game.world.level.deposits[0].at);
  const walk = async (keys, ticks) => {
    for (const key of keys) await page.keyboard.down(key);
    await player.step(ticks);
    for (const key of keys) await page.keyboard.up(key);
    await player.step(3);
  };
  await walk(["KeyA", "KeyW"], 50);
  await expect(coach).toContainText("amber tree");
  const wood = async () => Number(await page.locator(".materials dd").first().textContent());
  const before = await wood();
  await page.evaluate((center) => game.setCamera({ center }), tree);
  await player.pointAt([tree[0], tree[1], tree[2] + 0.5]);
  await page.mouse.down();
  const blows = [];
  // The button is only held: the page repeats the spell.
  await expect
    .poll(async () => blows.push(...(await player.step(16, "gathered"))), { intervals: [0] })
    .toBeGreaterThanOrEqual(3);
  await page.mouse.up();
  await expect.poll(wood).toBe(before + blows.reduce((sum, { amount }) => sum + amount, 0));
  await expect(coach).toContainText("Build");

  await player.press("KeyB");
  await page.evaluate(() => game.setCamera({ center: game.world.level.heart }));
  await player.step(20);
  for (const lesson of ["footing", "raise walls"]) {
    await expect(coach).toContainText(lesson);
    await expect(page.locator(".marker.goal.over")).toHaveCount(2);
    // The marks follow the camera only when a frame is drawn.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const marks = await page
      .locator(".marker.goal")
      .evaluateAll((all) => all.map((it) => it.style.translate.split(" ").map(Number.parseFloat)));
    await page.mouse.move(...marks[0]);
    await page.mouse.down();
    await page.mouse.move(...marks[1]);
    await page.mouse.up();
  }
  for (const lesson of ["make a doorway", "hang a door"]) {
    await expect(coach).toContainText(lesson);
    await player.click([0.5, 2.05, 1.5]);
  }
  await expect(coach).toContainText("call the night");
  await player.press("KeyB");
  await player.step(1);

  const played = await player.state();
  const count = (kind) => played.pieces.filter((piece) => piece.kind === kind).length;
  expect(["fence_foundation", "wall", "door_frame", "door"].map(count)).toEqual([12, 11, 1, 1]);
  await page.goto("./");
  await player.arrive();
  await expect(player.button(/Continue.*Day 1/)).toBeFocused();
  await player.enter(() => player.press("Enter"));
  expect(await player.state()).toEqual(played);
  await expect(coach).toContainText("call the night");
});

test("three nights are held, a skill is chosen, and the map leads on", async ({ page, player }) => {
  await player.open("./?play=campaign");
  const clock = page.locator(".clock");
  await expect(clock).toContainText(/Day 1.*\d:\d\d/);
  const stone = await page.evaluate(() => game.world.actor(game.world.mode().runestone).hp);
  await expect(page.getByRole("meter", { name: "Runestone" })).toHaveText(String(stone));
  await player.press("KeyM", "ArrowRight");
  await expect(player.menu).toContainText(/Level 2 of 136.*Locked/);
  await expect(player.button("Travel")).toBeDisabled();
  let stops = 0;
  for (const lair of [39, 74, 102, 108, 136]) {
    stops += await page.locator(".stop").count();
    await expect(page.locator(".stop.lair")).toHaveAccessibleName(new RegExp(`^${lair}\\.`));
    await player.press("PageDown");
  }
  expect(stops).toBe(136);
  await player.press("KeyM", "KeyC");
  for (const [name, hindrance] of [
    [/^Warmth/, "Each level gives a point to spend"],
    [/^Inferno/, "Needs level 3"],
    [/^Blaze/, "Needs Inferno"],
  ]) {
    await player.button(name).focus();
    await expect(page.locator(".hindrance")).toHaveText(hindrance);
  }
  await player.press("KeyC");
  await page.evaluate(() =>
    game.world.send({ type: "place", kind: "foundation", cell: [3, 3, 0], actor: game.player }),
  );

  for (const night of [1, 2, 3]) {
    await player.press("KeyG");
    await page.evaluate(sweep, "day");
    await expect(clock).toContainText(new RegExp(`Night ${night}.*\\d+ monsters left`));
    expect(await page.evaluate(sweep, "night")).toBe(night < 3 ? "day" : "won");
  }
  await page.getByRole("button", { name: /skill points?/ }).click();
  await page.getByRole("button", { name: /^Charged Bolt/ }).click();
  await player.press("Enter");
  await expect(player.menu).toContainText("Rank 1 of");
  await player.press("Escape", "Digit3");
  expect(await player.step(50, "castStarted")).toMatchObject([{ skill: "charged_bolt" }]);

  await expect(player.menu).toContainText(/Victory.*3 \/ 3/);
  await player.press("Enter");
  const second = await page.evaluate(() => game.world.levels()[1].name);
  await expect(page.locator(".place")).toContainText(second);
  await player.press("Escape");
  await player.button("Saved games").click();
  await player.button("Forts").click();
  await expect(page.locator(".slot")).toContainText([/Victory.*1 piece/]);
});

test("a boss has its bar, a lost level is tried again, and tooltips give the world's figures", async ({
  page,
  player,
}) => {
  const { modes, sieges } = JSON.parse(
    readFileSync(new URL("../../www/assets/content/modes.json", import.meta.url), "utf8"),
  );
  const keep = { ...sieges[modes.campaign.siege], nights: [{ day: 25, threat: 40, gates: 1, packs: 1 }] };
  await player.open("./?play=campaign&hero=warden");
  const options = { mode: "campaign", level: 39, content: { version: 1, sieges: { [modes.campaign.siege]: keep } } };
  await player.enter(() => page.evaluate((options) => void app.play({ ...options, player: "sorceress" }), options));

  await page.locator(".skills").getByRole("button", { name: "Fire Bolt" }).hover();
  const tip = await page.getByRole("tooltip").textContent();
  const [least, most] = tip
    .match(/([\d.]+)–([\d.]+)/)
    .slice(1)
    .map(Number);
  const { x, y, mana } = await player.hero();
  await page.evaluate(
    ([x, y]) => {
      const target = game.world.spawn({ actor: "dummy", team: 2, at: [x + 1.5, y + 1.5] });
      game.world.send({ type: "cast", actor: game.player, skill: "fire_bolt", target });
      game.step();
    },
    [x, y],
  );
  expect(mana - (await player.hero()).mana).toBeCloseTo(Number(tip.match(/Mana([\d.]+)/)[1]), -0.3);
  const [{ damage }] = await player.step(20, "hit");
  expect([damage >= least - 0.5, damage <= most + 0.5]).toEqual([true, true]);

  await page.evaluate(() => {
    for (let round = 0; round < 100 && !game.world.mode().boss; round++) game.step(20);
  });
  await expect(page.locator(".boss")).toContainText(/Barrow King\d+/);
  await page.evaluate(() => {
    for (let round = 0; round < 200 && game.world.mode().phase === "night"; round++) game.step(50);
    game.step(50);
  });
  await expect(player.menu).toContainText("Defeat");
  await player.button("Try again").click();
  await expect(page.locator(".clock")).toContainText("Day 1");
});

test("a dungeon is built, given monsters, played, shared, and won from its file", async ({ page, player }) => {
  await player.open();
  await player.enter(() => player.button("Sandbox").click());
  await expect(page.locator(".materials dd").first()).toHaveText("∞");
  await player.press("KeyB", "KeyO");
  await player.click([3.5, -0.5, 0.875], [4.5, 0.5, 0.875]);
  await player.press("KeyB", "KeyH");
  await expect(player.button("Share as a file")).toBeDisabled();
  await player.button("Ghoul").click();
  for (const at of [
    [-1.5, 3.5, 0.875],
    [-2, 1.5, 0.875],
    [-2, 1.5, 1.2],
  ])
    await player.click(at);
  await expect(page.locator(".clock")).toContainText("1 monster left");

  const name = "<b>Lair</b> of 鬼";
  await player.press("KeyB", "KeyH");
  await page.getByRole("textbox", { name: "Name" }).pressSequentially(name);
  const file = await player.download(player.button("Share as a file"));
  const built = await player.state();
  expect(built.pieces).toHaveLength(16);
  await player.enter(() => player.button("Play: Warden").click());
  await expect(page.locator(".place")).toContainText(name);
  await player.press("Escape");
  await player.enter(() => player.button("Back to the sandbox").click());
  expect((await player.state()).pieces).toEqual(built.pieces);

  await player.press("Escape");
  await player.enter(() => player.button("Quit to the title").click());
  await page.locator("#title input[type=file]").setInputFiles(file);
  await player.enter(() => player.button("Sorceress").click());
  await expect(page.locator(".clock")).toContainText(/Dungeon.*1 monster left/);
  await page.evaluate(() => {
    const target = game.world.actors().find(({ actor }) => actor === "ghoul").id;
    for (let cast = 0; cast < 20 && game.world.mode().phase !== "won"; cast++) {
      game.world.send({ type: "cast", actor: game.player, skill: "fire_bolt", target });
      game.step(15);
    }
    game.step(50);
  });
  await expect(player.menu).toContainText(`Nothing stirs in ${name} now.`);
});

bare("a panic is said on screen, and the last save is left as it was", async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 300 });
  const player = await Player.of(page);
  await player.open("./?play=campaign");
  await player.press("Escape");
  await expect(player.menu).toContainText("Your game is saved.");
  const before = await player.stored();
  await page.evaluate(() => {
    game.step(3);
    // The GL library panics when a context gives no version, which stands in for a bug.
    const { prototype } = WebGL2RenderingContext;
    const { getParameter } = prototype;
    prototype.getParameter = function (name) {
      return name === this.VERSION ? 7 : getParameter.call(this, name);
    };
    return app.train().catch(() => {});
  });
  await expect(page.locator("#status")).toContainText("The game has stopped");
  await Promise.all([page.waitForEvent("load"), player.press("Enter")]);
  await player.arrive();
  expect(await player.stored()).toEqual(before);
});

for (const hero of ["sorceress", "warden"]) {
  test(`no line of the ${hero}'s skill trees runs through a skill that it does not join`, async ({ player }) => {
    await player.open(`./?play=campaign&hero=${hero}`);
    await player.press("KeyC");
    const { links, crossed } = await player.menu.evaluate((menu) => {
      const { skills } = game.world.hero(game.player);
      const box = (id) => menu.querySelector(`.node[name=${id}]`).getBoundingClientRect();
      const links = skills.flatMap(({ id, requires }) => requires.map((parent) => [parent, id]));
      const crosses = (link, id) => {
        const [from, to, it] = [...link, id].map(box);
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        const along = ((it.x - from.x) * dx + (it.y - from.y) * dy) / (dx * dx + dy * dy);
        const aside = Math.hypot(from.x + dx * along - it.x, from.y + dy * along - it.y);
        return !link.includes(id) && along > 0 && along < 1 && aside < it.width / 2;
      };
      const crossed = links.flatMap((link) => skills.flatMap(({ id }) => (crosses(link, id) ? [[...link, id]] : [])));
      return { links, crossed };
    });
    expect(links.length).toBeGreaterThan(0);
    expect(crossed).toEqual([]);
  });
}
