// The game from its title to its outcomes, through real keys and clicks.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { test as bare } from "./fixtures.js";
import { Player, test } from "./player.js";
import { picture } from "./training.js";

/** Stands a hero of the host's beside every monster, to end a night quickly. Gives the phase that follows. */
function sweep(until) {
  const { world, player } = game;
  for (let round = 0; round < 400 && world.mode().phase === until; round++) {
    const { deposits, camps } = world.mode();
    const spared = [...deposits.map(({ actor }) => actor), ...camps.flatMap(({ guards }) => guards)];
    const monsters = world.actors().filter(({ id, team, dead }) => team === 1 && !dead && !spared.includes(id));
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

test.describe(() => {
  test.use({ draws: true });

  test("under a sub-path, the world is live behind the title, and one click leads to a spell", async ({ page }) => {
    const server = await serve({ port: 0, base: "/games/runemason/" });
    const player = new Player(page);
    try {
      let release;
      const gate = new Promise((resolve) => (release = resolve));
      await page.route(/effects-0\.webp/, (route) => gate.then(() => route.continue()));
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
});

/** Which of the prompt's neighbours it covers, or is covered by. */
function overlaps() {
  const prompt = document.querySelector(".coach").getBoundingClientRect();
  const others = [...document.querySelectorAll(".marker.goal, .orb, .choose, .belt, .clock, .call, .tools, .minimap")];
  const covers = ({ left, right, top, bottom }) =>
    left < prompt.right && right > prompt.left && top < prompt.bottom && bottom > prompt.top;
  return others.filter((other) => covers(other.getBoundingClientRect())).map(({ className }) => className);
}

test("the prompts keep off their marks, and lead to a fort that can be cast from and that Continue finds", {
  tag: "@full",
}, async ({ page, player }) => {
  const coach = page.locator(".coach");
  const expectPrompt = async (words) => {
    await expect(coach).toContainText(words);
    await player.settle();
    expect(await page.evaluate(overlaps), words).toEqual([]);
  };
  await page.setViewportSize({ width: 960, height: 540 });
  await player.open("./?play=campaign");
  await player.press("Digit1");
  await player.step(15);
  await expectPrompt("Walk");

  const tree = await page.evaluate(() => game.world.level.deposits[0].at);
  const walk = async (keys, ticks) => {
    for (const key of keys) await page.keyboard.down(key);
    await player.step(ticks);
    for (const key of keys) await page.keyboard.up(key);
    await player.step(3);
  };
  await walk(["KeyA", "KeyW"], 50);
  await expectPrompt("amber tree");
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
  await expectPrompt("Build");

  await player.press("KeyB");
  await player.step(20);
  // The marks pass down the screen, through the place where the prompt belongs.
  for (const back of [1, 1.5, 2, 2.5, 3, 0]) {
    await page.evaluate((back) => game.setCamera({ center: [0.5 - back, 0.5 - back, 0.875] }), back);
    await expectPrompt("footing");
  }
  for (const lesson of ["footing", "lay a step", "raise walls", "make a doorway", "hang a door", "for a window"]) {
    await expectPrompt(lesson);
    const marks = await page
      .locator(".marker.goal.over")
      .evaluateAll((all) => all.map((it) => it.style.translate.split(" ").map(Number.parseFloat)));
    expect(marks.length === 0).toBe(lesson.includes("door"));
    if (marks.length === 0) marks.push(await page.evaluate(() => game.project([0.5, 2.05, 1.5])));
    await page.mouse.move(...marks[0]);
    await page.mouse.down();
    await page.mouse.move(...marks.at(-1));
    await page.mouse.up();
  }
  await player.press("KeyB");
  await expect(coach, "a pause follows the fort").toBeHidden();
  await player.findRoutes();
  await player.step(130);
  await expectPrompt("orange arrows");
  await player.step(260);
  await expect(coach).toBeHidden();
  await player.step(130);
  await expectPrompt("Treasure lies at the sign");
  await player.button("Skip this prompt").click();
  await player.step(130);
  await expectPrompt("call the night");
  const hits = await page.evaluate(() => {
    const actor = game.world.spawn({ actor: "sorceress", at: [1.5, 0.5, 1] });
    const target = game.world.spawn({ actor: "dummy", team: 2, at: [4.5, 0.5] });
    game.world.send({ type: "cast", actor, skill: "fire_bolt", target });
    return game.step(30).filter((event) => event.type === "hit" && event.target === target).length;
  });
  expect(hits, "a bolt from the step passes through the window").toBe(1);

  const played = await player.state();
  const count = (kind) => played.pieces.filter((piece) => piece.kind === kind).length;
  const kinds = ["fence_foundation", "foundation", "wall", "window_wall", "door_frame", "door"];
  expect(kinds.map(count)).toEqual([12, 1, 10, 1, 1, 1]);
  await player.open();
  await expect(player.button(/Continue.*Day 1/)).toBeFocused();
  await player.enter(() => player.press("Enter"));
  expect(await player.state()).toEqual(played);
  await expect(coach).toContainText("call the night");
});

test("one who builds before gathering is sent for wood, and then back to the walls", { tag: "@full" }, async ({
  page,
  player,
}) => {
  const coach = page.locator(".coach");
  await page.addInitScript(() => (localStorage["runemason.settings"] = '{"taught":{"cast":true,"walk":true}}'));
  await player.open("./?play=campaign");
  await player.press("KeyB");
  await expect(coach).toContainText("footing");
  await player.click([-0.6, 1.6, 0.875], [1.6, -0.6, 0.875]);
  await expect(coach).toContainText("lay a step");
  await player.click([1.5, 0.5, 0.875]);
  // Of 100 wood, the footing took 48 and the step 8. The walls take 48.
  await expect(coach).toContainText("needs more wood");
  await expect(page.locator(".marker.goal")).toHaveCount(1);
  await page.evaluate(() => {
    const { at } = game.world.level.deposits[0];
    const { world, player } = game;
    for (let round = 0; round < 40 && world.builder(player).materials.wood < 48; round++) {
      world.send({ type: "cast", actor: player, skill: "fire_bolt", at: [at[0], at[1], at[2] + 0.5] });
      game.step(25);
    }
  });
  await expect(coach).toContainText("raise walls");
  await expect(page.locator(".tiles [aria-pressed=true]")).toHaveAccessibleName("Wall");
});

test("three nights are held, a skill is chosen, and the map leads on", { tag: "@full" }, async ({ page, player }) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await player.open("./?play=campaign");
  const clock = page.locator(".clock");
  await expect(clock).toContainText(/Day 1.*\d:\d\d/);
  const stone = await page.evaluate(() => game.world.actor(game.world.mode().runestone).hp);
  await expect(page.getByRole("meter", { name: "Runestone" })).toHaveText(String(stone));
  await player.press("KeyM", "ArrowRight");
  await expect(player.menu).toContainText(/Level 2 of 136.*Locked/);
  await expect(player.button("Travel")).toBeDisabled();
  await expect(page.locator(".stop .fort")).toHaveCount(0);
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
    await expect(player.menu.locator(".hindrance")).toHaveText(hindrance);
  }
  await player.press("KeyC");
  const holdNight = async (night) => {
    await player.press("KeyG");
    await page.evaluate(sweep, "day");
    await expect(clock).toContainText(new RegExp(`Night ${night}.*\\d+ monsters left`));
    expect(await page.evaluate(sweep, "night")).toBe(night < 3 ? "day" : "won");
  };
  const order = (command) =>
    page.evaluate((command) => game.world.send({ ...command, actor: game.player }) ?? void game.step(), command);

  await holdNight(1);
  await expect(page.getByRole("button", { name: /skill points?/ })).toBeVisible();
  await order({ type: "place", kind: "foundation", cell: [3, 3, 0] });
  await order({ type: "place", kind: "wall", cell: [3, 3, 1] });

  await player.press("KeyM");
  await player.button("Begin it again").click();
  await expect(player.menu).toContainText("The night that you have held here must be held again");
  await player.press("Enter", "KeyM");
  await expect(clock).toContainText("Day 2");
  await holdNight(2);
  await holdNight(3);
  await page.getByRole("button", { name: /skill points?/ }).click();
  await page.getByRole("button", { name: /^Charged Bolt/ }).click();
  await player.press("Enter");
  await expect(player.menu).toContainText("Rank 1 of");
  await player.press("Escape", "Digit3");
  expect(await player.step(50, "castStarted")).toMatchObject([{ skill: "charged_bolt" }]);

  await expect(player.menu).toContainText(/Victory.*keeps its fort.*3 \/ 3.*\d:\d\dTime/);
  const { pieces } = await player.state();
  await player.button("On to").click();
  const second = await page.evaluate(() => game.world.levels()[1].name);
  await expect(page.locator(".place")).toContainText(second);
  await player.press("KeyM", "ArrowLeft");
  await expect(page.locator(".stop:has(.fort)")).toHaveAccessibleName("1. Hearthmoor, Held, Fort");
  await expect(player.menu).toContainText(`Fort${pieces.length} piece`);
  expect(await player.stored()).toHaveLength(1);
});

test("a boss has its bar, a lost level is tried again, and tooltips give the world's figures", {
  tag: "@full",
}, async ({ page, player }) => {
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
  await expect(player.menu).toContainText(/Defeat.*go back to how they were when you arrived/);
  await player.button("Try again").click();
  await expect(page.locator(".clock")).toContainText("Day 1");
});

bare("a panic is said on screen, and the last save is left as it was", { tag: "@full" }, async ({ page }) => {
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

test("no line of a hero's skill trees runs through a skill that it does not join", { tag: "@full" }, async ({
  page,
  player,
}) => {
  await player.open();
  for (const hero of ["sorceress", "warden"]) {
    await player.enter(() => page.evaluate((player) => void app.play({ mode: "campaign", player }), hero));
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
    expect(crossed, hero).toEqual([]);
  }
});
