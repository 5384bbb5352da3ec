// Loot in a maker's page: labels, comparisons, salvage, whole chests, the quick bar and the gamepad.
import { expect } from "@playwright/test";
import { pitchCamp } from "./camp.js";
import { PAD, plugIn } from "./gamepad.js";
import { test } from "./makers-page.js";

const FULL = { tag: "@full" };
const club = (name, perMille, more) => ({
  ...{ name, slot: "hand", salvage: { chip: 2 }, modifiers: [{ stat: "damage", perMille }] },
  ...more,
});
const LOOT = {
  version: 1,
  items: {
    chip: { name: "Chip" },
    twig: club("Twig", 50),
    cudgel: club("Cudgel", 200),
    rod: club("Rod", 10, { affixes: { from: ["guarding"] } }),
    doom: club("Doom", 100, { rarity: "unique", skills: ["hum"] }),
    sip: { name: "Sip", use: "drink" },
    gulp: { name: "Gulp", use: "drink" },
    grenade: { name: "Grenade", use: "lob" },
  },
  affixes: { guarding: { name: "Guarding", modifiers: [{ stat: "cooldown", perMille: 100, while: "blocking" }] } },
  skills: {
    hum: { name: "Hum", effects: [{ heal: { life: 1 } }] },
    drink: { gate: { cooldown: { ticks: 100 } }, effects: [{ heal: { life: 5 } }] },
    lob: { aim: "direction", effects: [{ missile: "lobbed" }] },
  },
  missiles: { lobbed: { shape: "item_wood", speed: 400, ticks: 30, onHit: [{ damage: { amount: [7, 7] } }] } },
  actors: { looter: { extend: "warden", bag: 8, items: { wood: 20 } } },
  heroes: { looter: { actor: "looter" } },
  games: { loot: { heroes: ["looter"] } },
};

async function start(page, options) {
  await page.evaluate(
    async ([content, options]) => {
      await game.restart({ content });
      globalThis.hud = ui.mountHud(game, options);
    },
    [LOOT, options],
  );
  const bag = page.getByRole("region", { name: "Bag" });
  const step = (count = 1) => page.evaluate((count) => game.step(count), count);
  const send = (...commands) =>
    page.evaluate((commands) => {
      for (const command of commands) game.world.send(command);
      return game.step();
    }, commands);
  const actor = await page.evaluate(() => game.player);
  return {
    ...{ bag, step, send, actor },
    give: (...items) => send(...items.map((item) => ({ type: "give", to: actor, item }))),
    slot: (name) => bag.getByRole("group", { name: "Carried" }).getByRole("button", { name }),
    counts: () => page.evaluate(() => game.step() && game.world.inventory(game.player).counts),
  };
}

test("a find is labelled, compared, and equipped at a key", async ({ page }) => {
  const { send, give, step, actor } = await start(page);
  await give("cudgel");
  await expect(page.locator(".offer")).toContainText(/Cudgel.*Fills an empty slot/);
  await page.keyboard.press("KeyF");
  expect(await step()).toMatchObject([{ type: "equipped", item: "cudgel" }]);
  await send({ type: "give", to: actor, item: "doom" });
  await send({ type: "drop", actor, item: "doom" }, { type: "drop", actor, item: "wood" });
  const label = page.locator(".drop-label");
  await expect(label).toHaveText(["Doom"]);
  await expect(page.locator(".offer")).toBeHidden();
  await label.hover({ force: true });
  await expect(page.getByRole("tooltip")).toContainText(/Unique · Hand.*skill Hum.*In place of Cudgel.*gives 2 chip/);
  await expect(page.locator(".comparison .gain")).toHaveText(["Hum"]);
  await expect(page.locator(".comparison .loss")).toHaveText(["Damage−10%"]);
});

test("hundreds of drops have a few labels, apart, in both views, and none for another's", FULL, async ({ page }) => {
  await page.evaluate(async (loot) => {
    const tables = { twigs: { entries: [{ item: "twig" }] }, dooms: { entries: [{ item: "doom" }] } };
    await game.restart({ content: { ...loot, tables } });
    ui.mountHud(game);
    const owner = game.world.spawn({ actor: "warden", at: [20, 20] });
    for (let index = 0; index < 30; index++) {
      game.world.send({ type: "dropLoot", table: "twigs", count: 10, at: [4 + (index % 3), (index % 5) - 2] });
    }
    game.world.send({ type: "dropLoot", table: "dooms", at: [-2, 0], owner });
    game.step();
  }, LOOT);
  expect(await page.evaluate(() => game.world.drops().length)).toBe(301);
  for (const view of ["isometric", "perspective"]) {
    const boxes = await page.evaluate(async (view) => {
      game.setCamera({ view, ...(view === "perspective" && { yaw: 180, distance: 8, pitch: 40 }) });
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const labels = document.querySelector("runemason-hud").shadowRoot.querySelectorAll(".drop-label:not([hidden])");
      return [...labels].map((label) => label.getBoundingClientRect().toJSON());
    }, view);
    expect(boxes.length).toBeGreaterThan(8);
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((one) => boxes.some((other) => meet(one, other)))).toEqual([]);
  }
  await expect(page.locator(".drop-label")).toHaveText(Array(24).fill("Twig"));
});

test("salvage asks before it takes what is precious, and spares what is better", FULL, async ({ page }) => {
  const { bag, give, send, slot, counts, actor } = await start(page);
  await give("twig", "twig", "twig", "cudgel", "rod", "doom");
  await send({ type: "equip", actor, item: "twig" });
  await expect(page.locator(".to-bag")).toHaveClass(/has-new/);
  await page.keyboard.press("KeyI");
  await expect(slot("Cudgel")).toHaveAttribute("aria-description", "New, Better than what is worn");
  await slot("Guarding Rod").hover();
  await expect(page.locator(".comparison .loss")).toHaveText(["Damage−4%", "Cooldown, while blocking+10%"]);

  await bag.getByRole("button", { name: "Salvage 2 common" }).click();
  expect(await counts()).toEqual({ wood: 20, twig: 1, cudgel: 1, rod: 1, doom: 1, chip: 4 });
  await expect(page.getByRole("log")).toContainText("+4 Chip");
  await bag.getByRole("button", { name: "Salvage 1 magic" }).dblclick();
  expect(await counts()).toMatchObject({ rod: 1 });
  await bag.getByRole("button", { name: "Press again" }).click();
  expect(await counts()).toEqual({ wood: 20, twig: 1, cudgel: 1, doom: 1, chip: 8 });

  const salvage = bag.getByRole("button", { name: "Salvage", exact: true });
  await slot("Doom").click();
  await salvage.click();
  await expect(bag.getByRole("alertdialog")).toContainText("Break up Doom for 2 chip?");
  await page.keyboard.press("Escape");
  await expect(bag.getByRole("alertdialog")).toBeHidden();
  expect(await counts()).toMatchObject({ doom: 1 });
  await page.keyboard.press("Shift+Delete");
  await salvage.click();
  expect(await counts()).toEqual({ wood: 20, twig: 1, cudgel: 1, chip: 10 });
  await page.keyboard.press("Escape");
  await expect(page.locator(".to-bag")).not.toHaveClass(/has-new/);
});

test(
  "a chest takes all that is spare and gives what fits, and a full bag says what it leaves",
  FULL,
  async ({ page }) => {
    const { bag, give, step, counts } = await start(page, { quick: [["sip"]] });
    await page.evaluate(pitchCamp);
    await page.evaluate(() => (hud.bagOpen = true));
    for (const items of [["sip", ...Array(6).fill("twig")], Array(4).fill("twig")]) {
      await give(...items);
      await expect(bag.locator(".of-bag [data-rarity]")).toHaveCount(items.includes("sip") ? 8 : 6);
      await bag.getByRole("button", { name: "Store all" }).click();
      expect(await counts()).toEqual({ wood: 20, sip: 1 });
    }
    await expect(bag.locator(".of-chest [data-rarity]")).toHaveCount(10);
    await bag.getByRole("button", { name: "Take all" }).click();
    expect((await step()).filter(({ type }) => type === "rejected")).toMatchObject([{ reason: "bagFull" }]);
    expect(await counts()).toEqual({ wood: 20, sip: 1, twig: 6 });

    await give("cudgel");
    await expect(page.locator(".drop-label")).toHaveText(["Cudgel"]);
    await step(5);
    await expect(page.getByRole("log")).toContainText("The bag is full: Cudgel stays on the ground");
  },
);

test("the quick bar uses the best that is carried, cools, and throws at the nearest enemy", FULL, async ({ page }) => {
  const { bag, give, step, slot, counts } = await start(page, { quick: [["gulp", "sip"], [], ["grenade"]] });
  const tiles = page.getByRole("group", { name: "Quick bar" }).getByRole("button");
  await expect(tiles).toHaveCount(0);
  await give("sip", "sip", "gulp", "gulp", "grenade");
  await expect(tiles.locator(".count")).toHaveText(["4", "1"]);
  await page.keyboard.press("KeyZ");
  await step(30);
  expect(await counts()).toMatchObject({ gulp: 1, sip: 2 });
  await expect(tiles.first().locator(".wait")).toHaveText("3");
  await step(75);
  await page.keyboard.press("KeyI");
  await slot("Sip").click();
  await bag.getByRole("button", { name: "To the quick bar" }).click();
  await page.keyboard.press("KeyI");
  await page.keyboard.press("KeyZ");
  expect(await counts()).toMatchObject({ gulp: 1, sip: 1 });

  const target = await page.evaluate(() => game.world.spawn({ actor: "dummy", team: 2, at: [-2.5, -1.5] }));
  await tiles.last().click();
  expect((await step(30)).filter(({ type }) => type === "hit")).toMatchObject([{ target, damage: 7 }]);
  await expect(tiles.last()).toHaveClass(/spent/);
  await expect(page.evaluate(() => ui.bag(game, { quick: [["twig"]] }))).rejects.toThrow('no usable item "twig"');
  await expect(page.evaluate(() => ui.bag(game, { quick: ["sip"] }))).rejects.toThrow("lists of items");
  await expect(page.evaluate(() => ui.bag(game, { labels: "some" }))).rejects.toThrow('true, false or "all"');
});

test(
  "a gamepad opens the bag, equips, salvages and stores, and the hero does nothing meanwhile",
  FULL,
  async ({ page }) => {
    const { bag, give, slot, step, counts } = await start(page);
    const { tap } = await plugIn(page);
    await page.evaluate(pitchCamp);
    await give("cudgel", "doom");
    await tap(PAD.VIEW);
    await expect(slot("Cudgel")).toBeFocused();
    await expect(bag.getByRole("tooltip")).toContainText("Fills an empty slot");
    await tap(PAD.A);
    expect((await step(3)).map(({ type }) => type)).toEqual(["equipped"]);
    await tap(PAD.RIGHT, PAD.X, PAD.B);
    expect(await counts()).toMatchObject({ doom: 1 });
    await tap(PAD.X, PAD.X, PAD.LEFT, PAD.LEFT, PAD.LT, PAD.Y);
    expect(await counts()).toEqual({ wood: 10, cudgel: 1, chip: 2 });
    await tap(PAD.RB, PAD.A);
    expect(await counts()).toMatchObject({ wood: 20 });
    await tap(PAD.B);
    await expect(bag).toBeHidden();
    expect(await step(3)).toEqual([]);
    await tap(PAD.A);
    expect(await step(3)).toContainEqual(expect.objectContaining({ type: "castStarted", skill: "jump" }));
  },
);
