// Items in the page: potions by key and gamepad, stations, beds, locks, and the bag on a phone.
import { expect } from "@playwright/test";
import { faultsOf } from "./fit.js";
import { PAD, plugIn } from "./gamepad.js";
import { test } from "./player.js";

const FULL = { tag: "@full" };

const give = (page, counts) =>
  page.evaluate((counts) => {
    for (const [item, count] of Object.entries(counts)) game.world.send({ type: "give", to: game.player, item, count });
    game.step();
  }, counts);

/** Gives a function that runs ticks, and takes the events of a type so far. The page itself steps a held game as it sends. */
async function follow(page, type) {
  await page.evaluate((type) => {
    globalThis[type] = [];
    game.on(type, (event) => globalThis[type].push(event));
  }, type);
  return (ticks) => page.evaluate(([type, ticks]) => game.step(ticks) && globalThis[type].splice(0), [type, ticks]);
}

/** Puts furniture on a foundation at an offset from the hero's cell, and gives its cell. */
const furnish = (page, kind, offset) =>
  page.evaluate(
    ([kind, [east, south]]) => {
      const { x, y, z } = game.world.actor(game.player);
      const cell = [x + east, y + south, z + 1].map(Math.floor);
      game.world.send({ type: "place", kind: "foundation", cell: cell.with(2, cell[2] - 1) });
      game.world.send({ type: "place", kind, cell });
      game.step();
      return cell;
    },
    [kind, offset],
  );

test("keys and a gamepad's taps and long presses drink, throw and open the bag", FULL, async ({ page, player }) => {
  await player.open("./?play=campaign");
  const { tap, hold } = await plugIn(page);
  const uses = await follow(page, "used");
  const used = async () => (await uses(30)).map(({ item }) => item);
  await give(page, { life_potion_1: 1, life_potion_3: 1, mana_potion_1: 1, fire_bomb: 1 });
  await player.settle();
  await player.press("KeyZ");
  expect(await used()).toEqual(["life_potion_3"]);
  await tap(PAD.RIGHT);
  expect(await used()).toEqual(["mana_potion_1"]);
  await hold(PAD.DOWN);
  expect(await used()).toEqual(["fire_bomb"]);

  // A long press of the life potion's button is the seventh slot, and drinks nothing.
  await player.step(250);
  await page.evaluate(() => app.session.loadout.assign(6, "fire_bolt"));
  await hold(PAD.LEFT);
  expect(await player.step(30, "castStarted")).toMatchObject([{ skill: "fire_bolt" }]);

  const phase = () => page.evaluate(() => game.step(2) && game.world.mode().phase);
  await tap(PAD.UP);
  await expect(page.locator(".of-bag :focus")).toBeVisible();
  await tap(PAD.LEFT, PAD.RB);
  await expect(page.locator(".recipe:focus")).toBeVisible();
  await tap(PAD.B);
  await expect(page.locator(".bag")).toBeHidden();
  expect([await used(), await phase()]).toEqual([[], "day"]);
  await hold(PAD.UP);
  expect(await phase()).toBe("night");
  await expect(page.locator(".bag")).toBeHidden();

  await player.press("Escape");
  await player.button("Controls").click();
  await player.button("Elixir, Gamepad").click();
  await hold(PAD.Y);
  await expect(player.button("Elixir, Gamepad")).toHaveText("Hold Y");
  await expect(player.menu.locator(".note")).toContainText(/taken from: .*5/);
});

test("a station says what it lacks and then crafts, and a bed is claimed", FULL, async ({ page, player }) => {
  await player.open("./?play=campaign");
  await player.step(1);
  const cell = await furnish(page, "workbench", [1, 1]);
  const [prompt, groups] = [page.locator(".door-prompt"), page.locator(".recipe-group:visible")];
  await player.step(15);
  await expect(prompt).toHaveText(/^WorkbenchCraft.*Needs a roof$/);
  await player.press("KeyF");
  await expect(groups.first()).toContainText("Workbench needs a roof");
  await expect(groups.nth(1)).toContainText(/Upgrade.*Workbench to Stone/);
  await page.evaluate((cell) => {
    game.world.send({ type: "place", kind: "wall", cell });
    game.world.send({ type: "place", kind: "ceiling", cell: cell.with(2, cell[2] + 1) });
  }, cell);
  expect(await player.step(1, "rejected")).toEqual([]);
  await expect(groups.first().locator(".cue")).toBeHidden();
  const crafted = await follow(page, "crafted");
  await groups.first().getByRole("button").first().click();
  expect(await crafted(100)).toHaveLength(1);
  await player.press("Escape");
  await player.step(300);

  await page.evaluate(() => game.world.send({ type: "teleport", actor: game.player, at: [-4.5, 0.5] }));
  await player.step(1);
  await furnish(page, "bed", [0, 1]);
  await expect(prompt).toContainText("Wake here");
  await player.press("KeyF");
  expect(await player.step(1, "bedClaimed")).toHaveLength(1);
  await expect(prompt).toContainText("You wake here");
});

test("a locked door says which key it needs, until that is carried", FULL, async ({ page, player }) => {
  await player.open("./?play=sandbox");
  const file = await page.evaluate(() => {
    const { world, player: actor } = game;
    const { x, y, z } = world.actor(actor);
    const cell = [x + 2, y + 2, z + 1].map(Math.floor);
    world.send({ type: "place", kind: "foundation", cell: cell.with(2, cell[2] - 1) });
    for (const kind of ["door_frame", "door_red"]) world.send({ type: "place", kind, cell });
    world.send({ type: "teleport", actor, at: [cell[0] + 0.5, cell[1] + 0.5, cell[2]] });
    world.send({ type: "summon", actor, monster: "ghoul", at: [x - 6, y] });
    game.step();
    return JSON.stringify(world.exportDungeon({ name: "Vault" }));
  });
  await player.enter(() =>
    page.evaluate((file) => void app.play({ content: JSON.parse(file), mode: "dungeon", player: "warden" }), file),
  );
  await player.step(1);
  await expect(page.locator(".door-prompt")).toHaveText(/Locked.*Needs: .*Key$/i);
  await player.press("KeyF");
  expect(await player.step(1, "rejected")).toMatchObject([{ reason: "noKey" }]);
  await give(page, { key_red: 1 });
  await expect(page.locator(".door-prompt")).toContainText("Unlock");
  await player.press("KeyF");
  await player.step(1);
  await expect(page.locator(".door-prompt")).toContainText("Close");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });

  test(
    "a tap reads a label and drinks, and the bag and its tooltip fit after a turn",
    FULL,
    async ({ page, player }) => {
      await player.open("./?play=campaign");
      await give(page, { life_potion_1: 2, mana_potion_1: 1, fire_bomb: 1, elixir_might: 1, staff_4: 3 });
      await page.evaluate(() => game.world.send({ type: "drop", actor: game.player, item: "staff_4", count: 1 }));
      await page.locator(".offer").tap();
      await player.step(1);
      const label = await page.locator(".drop-label").boundingBox();
      await page.touchscreen.tap(label.x + label.width / 2, label.y + label.height / 2);
      await expect(page.locator("#floaters > .tip")).toContainText("Salvage gives");
      expect(await player.step(5, "castStarted")).toEqual([]);
      const [used, rejected] = [await follow(page, "used"), await follow(page, "rejected")];
      await page.locator(".quick-tile").first().tap();
      expect(await used(30)).toMatchObject([{ item: "life_potion_1" }]);

      await player.button("Bag").tap();
      await page.locator(".of-bag [data-rarity=rare]").first().tap();
      for (const viewport of [
        { width: 390, height: 844 },
        { width: 844, height: 390 },
      ]) {
        await page.setViewportSize(viewport);
        await player.settle();
        await expect(page.locator(".bag > .tip")).toBeInViewport({ ratio: 0.999 });
        expect(await page.locator(".bag").evaluate(faultsOf, {})).toEqual([]);
      }
      // A finger's tap on a recipe only shows it.
      await page.locator(".recipe").first().tap({ force: true });
      expect(await rejected(1)).toEqual([]);
      await player.button("Craft:").tap({ force: true });
      expect(await rejected(1)).toMatchObject([{ reason: "noStation" }]);
    },
  );
});
