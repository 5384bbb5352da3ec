// The studio's tool for items and games, and packs that extend or start from nothing.
import { expect } from "@playwright/test";
import { BARE, CAMP } from "./camp.js";
import { test } from "./studio.js";

const fileOf = (pack) => ({
  name: "mine.pack.json",
  mimeType: "text/plain",
  buffer: Buffer.from(JSON.stringify(pack)),
});
const add = (page, path, option) => page.getByLabel(`Add to ${path}`, { exact: true }).selectOption(option);

test("an item and its recipe are made by form, a fault shows at its field, and Play hands the item over", async ({
  page,
  ui,
}) => {
  await ui.press("5");
  await ui.type(page.getByLabel("Name a new item"), "Tonic", "Enter");
  await ui.button("potion").click();
  await add(page, "items.tonic", "use");
  await add(page, "items.tonic.use", "heal");
  await add(page, "items.tonic", "modifiers");
  await ui.button("Add to items.tonic.modifiers").click();
  await expect(page.locator(".inspector .fault")).toContainText('needs a "slot"');
  await ui.button("Remove items.tonic.modifiers").click();
  await page.getByLabel("Form of items.tonic.use").selectOption("A skill");
  await ui.field("items.tonic.use").selectOption("frost_nova");

  await page.getByLabel("Section").selectOption("recipes");
  await ui.type(page.getByLabel("Name a new recipe"), "Brew", "Enter");
  await add(page, "recipes.brew.makes", "tonic");
  await page.getByRole("button", { name: /^Remove recipes\.brew\.makes\.(?!tonic)/ }).click();
  await add(page, "recipes.brew.takes", "wood");
  await ui.type(ui.field("takes.wood"), 3);
  expect(await page.evaluate(() => studio.preview.game.world.drops().map(({ item }) => item))).toEqual([
    "wood",
    "tonic",
  ]);
  expect(JSON.parse((await ui.save()).bytes)).toEqual({
    version: 1,
    items: { tonic: { name: "Tonic", icon: "potion", use: "frost_nova" } },
    recipes: { brew: { name: "Brew", makes: { tonic: 1 }, takes: { wood: 3 } } },
  });

  await page.getByLabel("Section").selectOption("items");
  await page.locator(".list").getByRole("button", { name: "Tonic" }).click();
  await expect(ui.button("Delete")).toBeDisabled();
  const [tab] = await Promise.all([page.context().waitForEvent("page"), ui.button("Play").click()]);
  await tab.waitForFunction(() => globalThis.game?.world.inventory(game.player)?.counts.tonic === 10);
});

test("packs that extend, remove or start from nothing show in every tool, and are saved with only what was edited", {
  tag: "@full",
}, async ({ page, ui }) => {
  for (const [pack, actor] of [
    [{ ...CAMP, pieces: { banner: null, wall: { extend: "wall", tiers: { wood: { cost: { bone: 2 } } } } } }, "camper"],
    [BARE, "bee"],
  ]) {
    await ui.choose("Open", fileOf(pack));
    await ui.expectNotice("Opened");
    for (const tool of "12345") {
      await ui.press(tool);
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
    for (const section of await page.getByLabel("Section").locator("option").allTextContents()) {
      await page.getByLabel("Section").selectOption(section);
      await ui.settle();
      await expect(page.getByRole("alert"), section).toHaveCount(0);
    }
    await page.getByLabel("Section").selectOption("actors");
    await page.locator(`.list [title=${actor}]`).click();
    await ui.type(ui.field(`${actor}.life`), 77);
    const actors = { [actor]: { ...pack.actors[actor], life: 77 } };
    expect(JSON.parse((await ui.save()).bytes)).toEqual({ ...pack, actors });
  }
});
