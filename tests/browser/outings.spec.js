// What the page shows of the campaign beyond its nights: routes, camps, goals, the home, plans and the later lessons.
import { expect } from "@playwright/test";
import { STARTERS } from "../../www/play/build/starters.js";
import { test } from "./player.js";

const FULL = { tag: "@full" };
const PALISADE = STARTERS.find(({ name }) => name === "palisade");
const FIRST_DAY = "cast walk gather build footing step wall doorway door window night".split(" ");

test.use({ viewport: { width: 960, height: 540 } });

const kill = (ids) => ids.map((actor) => ({ type: "kill", actor }));
const kindsOf = (pieces) => pieces.map(({ kind, cell }) => `${kind} ${cell[0]} ${cell[1]}`).sort();

/** Puts the hero so many cells east of an actor. */
async function goTo(player, id, aside, ticks) {
  const { x, y, z } = await player.page.evaluate((id) => game.world.actor(id), id);
  return player.host({ type: "teleport", actor: "hero", at: [x + aside, y, z] }, ticks);
}

/** Calls the night, and has the host kill its wave. */
async function holdNight(player) {
  await player.press("KeyG");
  await player.page.evaluate(() => {
    const { world } = game;
    game.step(2);
    for (let round = 0; round < 100 && world.mode().phase === "night"; round++) {
      const spared = world.mode().camps.flatMap(({ guards }) => guards);
      for (const { id, team, dead } of world.actors())
        if (team === 1 && !dead && !spared.includes(id) && id !== world.mode().goal?.actor)
          world.send({ type: "kill", actor: id });
      game.step(25);
    }
  });
  await player.settle();
}

test("routes run from the gates by day, and go by night and with their setting", FULL, async ({ page, player }) => {
  await player.open("./?play=campaign");
  const [{ gates }, routes] = [await player.mode(), await player.findRoutes()];
  expect(routes).toHaveLength(gates.length);
  const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  expect(gap(routes[0][0].at, gates[0])).toBeLessThan(2);
  expect(gap(routes[0].at(-1).at, [0.5, 0.5])).toBeLessThan(2);
  const count = () => page.evaluate(() => game.routes().length);
  await player.press("Escape");
  await player.button("Settings").click();
  await page.getByRole("checkbox", { name: "routes" }).click();
  await expect.poll(count).toBe(0);
  await page.getByRole("checkbox", { name: "routes" }).click();
  await expect.poll(count).toBe(gates.length);
  await player.press("Escape", "Escape", "KeyG");
  await player.step(2);
  await expect.poll(count).toBe(0);
});

test("a camp is named, its elite and chest have plates, and a blessing counts down", FULL, async ({ page, player }) => {
  await player.open("./?play=campaign");
  await player.host([], 90);
  const camp = (await player.mode()).camps.find(({ chests }) => chests.length > 0);
  await goTo(player, camp.chests[0], 2, 1);
  await expect(page.locator(".banner b")).toHaveText(camp.name);
  await expect(page.locator(".name-plate.locked")).toContainText(`its ${camp.guards.length} guards live`);
  await expect(page.locator(".name-plate.elite small").first()).toHaveText(/^(?!Elite)\w+/);
  await player.host(kill(camp.guards), 40);
  await expect(page.locator(".banner b")).toHaveText(`${camp.name} is cleared`);
  await expect(page.locator(".name-plate.prize")).toContainText("Walk up to open it");
  await player.host({ type: "giveStatus", actor: "hero", status: "blessing_fury", ticks: 1500 });
  await expect(page.locator(".blessings")).toHaveText("Blessing of Fury1:00");
  await player.host([], 250);
  await expect(page.locator(".blessings")).toHaveText("Blessing of Fury0:50");
});

test("an escort is announced, mapped and followed, and its loss is explained", FULL, async ({ page, player }) => {
  await player.open("./?play=campaign&level=5");
  await expect(page.locator(".banner span")).toHaveText(/^Rescue the Pedlar.*for one night\.$/);
  await expect(page.getByRole("progressbar", { name: "Escort" })).toHaveText("Set free: Pedlar");
  await expect(page.locator(".marker.quest")).toBeVisible();
  await player.press("KeyM");
  await expect(page.locator(".stop.here")).toHaveAccessibleName(/, Escort/);
  await player.press("KeyM");
  const { goal, camps } = await player.mode();
  await player.host(kill(camps.flatMap(({ guards }) => guards)), 6);
  await goTo(player, goal.actor, 0.7, 11);
  await expect(page.locator(".goal-bar")).toHaveText("Lead to the runestone: Pedlar");
  await player.host(kill([(await player.mode()).goal.actor]), 60);
  await expect(player.menu).toContainText(/Defeat.*The traveller fell.*0 \/ 1/);
});

test("a level waits while the hero is at home, even over a reload", FULL, async ({ page, player }) => {
  await player.open("./?play=campaign&level=2");
  await holdNight(player);
  const left = await player.mode();
  await player.press("KeyN");
  await expect(page.locator(".place")).toHaveText("Home");
  await expect(page.locator(".clock")).toHaveCount(0);
  await player.host([], 100);
  await player.press("KeyM");
  await expect(player.menu).toContainText("Waiting for you");
  await player.press("ArrowLeft");
  await player.button("Travel").click();
  await expect(player.menu).toContainText("Plover Vale is waiting as you left it");
  await player.press("Enter", "KeyM");
  await player.quit();
  await player.enter(() => player.button(/^Continue\s*Home$/).click());
  await page.locator(".way-back").getByText("Back to Plover Vale").click();
  const back = await player.mode();
  expect([back.level, back.night]).toEqual([left.level, 2]);
  expect(left.ticksLeft - back.ticksLeft).toBeLessThan(3);
  await player.host([], 2);
  await expect(page.locator(".banner b"), "it is no dawn").toHaveText("Plover Vale");
});

test(
  "what cannot be paid for becomes a plan, and a fort is offered on the next level",
  FULL,
  async ({ page, player }) => {
    const bar = page.locator(".plan-bar");
    await player.open("./?play=campaign&level=2");
    const { wood } = (await player.state()).materials;
    await player.host({ type: "take", from: "hero", item: "wood", count: wood });
    await player.press("KeyB", "KeyL");
    await player.button(/Ballista tower/).click();
    await player.pointAt([3.5, -1.5, 0.875]);
    // A foundation, four walls, a ceiling and the ballista.
    const cost = await page.evaluate(() => {
      const price = (wanted) => game.world.pieceKinds().find(({ kind }) => kind === wanted).tiers[0].cost.wood;
      return price("foundation") + 4 * price("wall") + price("ceiling") + price("ballista");
    });
    await expect(page.locator(".readout")).toContainText(`Lays a plan, which will wait for ${cost} `);
    await player.click([3.5, -1.5, 0.875]);
    await expect(bar).toContainText(`7 pieces to go. Still needs ${cost} `);
    await player.button("Cancel the plan").click();
    await expect(bar).toBeHidden();

    await player.host({ type: "giveMaterials", to: "hero", materials: { wood: 200 } });
    await player.press("Escape");
    await player.button("Plans").click();
    await player.button(/Palisade/).click();
    await player.host([], 130);
    const built = kindsOf((await player.state()).pieces);
    expect(built).toHaveLength(26);
    await player.press("KeyM", "ArrowLeft");
    await player.button("Travel").click();
    await expect(player.menu).toContainText(/Build it again here\?.*26 pieces/);
    await player.press("Enter");
    await player.host({ type: "giveMaterials", to: "hero", materials: { wood: 200 } }, 130);
    expect((await player.mode()).level).toBe("hearthmoor");
    expect(kindsOf((await player.state()).pieces)).toEqual(built);
  },
);

test("a rank is unlearned for its price", FULL, async ({ page, player }) => {
  await player.open("./?play=campaign");
  await player.host({ type: "giveExperience", to: "hero", amount: 20 });
  await player.host({ type: "learn", actor: "hero", skill: "warmth" });
  const unlearn = page.locator("[name=unlearn]");
  await player.press("KeyC");
  await player.button(/^Warmth/).focus();
  await expect(unlearn).toBeDisabled();
  const [[item, count]] = Object.entries((await player.state()).career.unlearnCost);
  await player.press("KeyC");
  await player.host({ type: "give", to: "hero", item, count });
  await player.press("KeyC");
  await player.button(/^Warmth/).focus();
  await unlearn.click();
  await player.button("Unlearn").click();
  await expect(player.menu).toContainText(/1 skill point.*Not yet learned/);
  expect(await page.evaluate((item) => game.world.inventory(game.player).counts[item], item)).toBeUndefined();
});

test(
  "the first days bring a camp, a defence, a workshop, loot and a potion, one at a time",
  FULL,
  async ({ page, player }) => {
    const coach = page.locator(".coach");
    const taught = Object.fromEntries([...FIRST_DAY, "routes"].map((name) => [name, true]));
    await page.addInitScript((taught) => (localStorage["runemason.settings"] = JSON.stringify({ taught })), taught);
    const expectNext = async (words) => {
      await player.host([], 130);
      await expect(coach).toContainText(words);
    };
    await player.open("./?play=campaign");
    await player.host({ type: "paste", blueprint: PALISADE.text, cell: PALISADE.offset, team: 0 });
    await expect(coach).toContainText("Treasure lies at the sign");
    await player.host([], 1130);
    await expect(coach, "one that is ignored does not nag").toBeHidden();
    await holdNight(player);
    await player.host(
      await page.evaluate(() => game.world.drops().map(({ id }) => ({ type: "removeDrop", drop: id }))),
    );
    await player.findRoutes();
    await expectNext("lay spikes");
    await player.press("KeyB");
    await expect(page.locator(".tiles [aria-pressed=true]")).toHaveAccessibleName("Spikes");
    const mark = await page
      .locator(".marker.goal.over")
      .evaluate((it) => it.style.translate.split(" ").map(Number.parseFloat));
    await page.mouse.move(...mark);
    await expect(page.locator(".readout .about")).toContainText(/\w{4}/);
    await page.mouse.click(...mark);
    expect((await player.state()).pieces.at(-1).kind).toBe("spikes");
    await player.press("KeyB");
    await expect(coach).toBeHidden();
    await expectNext("Treasure lies at the sign");
    await player.button("Skip this prompt").click();
    await expectNext("Gear is made under a roof");
    await player.press("KeyB", "KeyL");
    await player.button(/Workshop hut/).click();
    await player.click([4.5, -1.5, 0.875]);
    await expect(page.locator(".building"), "no second hut is left in hand").toHaveCount(0);
    await expectNext("Walk up to the workbench");

    await player.host({ type: "give", at: [4.5, 4.5], item: "helm_1" });
    await expectNext("Something has dropped");
    await player.host({ type: "teleport", actor: "hero", at: [4.5, 4.5] }, 30);
    await expectNext("gear to wear");
    await player.host({ type: "equip", actor: "hero", item: "helm_1" });
    await player.host([
      { type: "give", to: "hero", item: "life_potion_1" },
      { type: "setPools", actor: "hero", life: 10 },
    ]);
    await expect(coach).toContainText("Drink a potion with Z", { useInnerText: true });
    await player.press("KeyZ");
    await player.host([], 20);
    await expect(coach).toBeHidden();
  },
);

test(
  "an open door and a struck runestone are warned of, and a victory offers its loot",
  FULL,
  async ({ page, player }) => {
    const [coach, banner] = [page.locator(".coach"), page.locator(".banner.shown")];
    const taught = Object.fromEntries(FIRST_DAY.map((name) => [name, true]));
    await page.addInitScript((taught) => (localStorage["runemason.settings"] = JSON.stringify({ taught })), taught);
    await player.open("./?play=campaign");
    await player.host({ type: "paste", blueprint: PALISADE.text, cell: PALISADE.offset, team: 0 });
    await player.press("KeyF");
    await player.host([], 5);
    await player.press("KeyG");
    await player.host([], 5);
    await expect(banner).toContainText("A door of your fort stands open");
    await expect(coach).toContainText("Monsters walk in by an open door");
    await player.press("KeyF");
    await player.host([], 5);
    await expect(coach).toBeHidden();

    const { runestone } = await player.mode();
    const { maxHp } = await page.evaluate((id) => game.world.actor(id), runestone);
    await player.host({ type: "damage", target: runestone, amount: maxHp * 0.1 });
    await expect(banner).toContainText("The runestone is under attack");
    await player.host({ type: "damage", target: runestone, amount: maxHp * 0.6 });
    await expect(banner).toContainText("The runestone is breaking");

    for (let night = 0; night < 3; night++) await holdNight(player);
    await player.host({ type: "give", at: [6.5, 6.5], item: "helm_1" }, 50);
    await expect(player.button(/Stay for the loot/)).toBeFocused();
    await player.press("Space");
    await expect(player.menu).toBeHidden();
    await player.host({ type: "teleport", actor: "hero", at: [6.5, 6.5] }, 30);
    expect(await page.evaluate(() => game.world.inventory(game.player).counts.helm_1)).toBeGreaterThan(0);
  },
);
