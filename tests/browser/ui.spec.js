// The interface parts on a maker's page, which has only an import map and a strict content security policy.
import { expect } from "@playwright/test";
import { BARE, CAMP, MARKUP, pitchCamp } from "./camp.js";
import { test } from "./makers-page.js";

const step = (page, count) => page.evaluate((count) => game.step(count).map(({ type }) => type), count);
const kinds = (page) => page.evaluate(() => game.world.pieces().map(({ kind }) => kind));

async function clickAt(page, at) {
  const [{ x, y }, pixel] = [
    await page.locator("#stage > canvas").boundingBox(),
    await page.evaluate((at) => game.project(at), at),
  ];
  await page.mouse.click(x + pixel[0], y + pixel[1]);
}

test("the HUD shows the hero, casts, builds by pointer, undoes, and gives everything back", async ({ page }) => {
  await page.evaluate(() => (globalThis.hud = ui.mountHud(game)));
  expect(await page.locator("runemason-hud").boundingBox()).toEqual(await page.locator("#stage").boundingBox());
  const mana = page.getByRole("meter", { name: "Mana" });
  const full = await page.evaluate(() => game.world.actor(game.player).maxMana);
  await expect(mana).toHaveAttribute("aria-valuenow", String(full));
  await page.getByRole("button", { name: "Fire Bolt" }).click();
  expect(await step(page, 12)).toContain("castStarted");
  await expect(mana).not.toHaveAttribute("aria-valuenow", String(full));
  await step(page, 25);

  // What is typed in the page's own field is not a shortcut.
  await page.getByLabel("Name").pressSequentially("b");
  await expect(page.getByLabel("Name")).toHaveValue("b");
  await page.getByLabel("Name").blur();
  await page.keyboard.press("KeyB");
  await expect(page.getByRole("region", { name: "Pieces" })).toBeVisible();
  const stock = page.locator(".materials dd").first();
  const before = Number(await stock.textContent());
  const { kind, tiers } = await page.evaluate(() => game.world.pieceKinds()[0]);
  await page.keyboard.press("Digit1");
  await clickAt(page, [1.5, -1.5, 0]);
  expect(await step(page, 2)).not.toContain("castStarted");
  expect(await kinds(page)).toEqual([kind]);
  await expect(stock).toHaveText(String(before - Object.values(tiers[0].cost).find(Boolean)));

  // The host builds on top, so undo asks first.
  await page.evaluate(() => {
    const [{ kind, cell }] = game.world.pieces();
    game.world.send({ type: "place", kind, cell: [cell[0], cell[1], cell[2] + 1] });
  });
  await step(page, 2);
  const question = page.getByRole("alertdialog", { name: "1 other piece would fall" });
  await page.keyboard.press("Control+z");
  const keepsFocus = (button) => {
    button.click();
    return button.getRootNode().activeElement === button;
  };
  expect(await question.getByRole("button", { name: "Leave it standing" }).evaluate(keepsFocus)).toBe(false);
  await step(page, 2);
  expect(await kinds(page)).toEqual([kind, kind]);
  await page.keyboard.press("Control+z");
  await question.getByRole("button", { name: "Undo" }).click();
  await step(page, 25);
  expect(await kinds(page)).toEqual([]);

  // It is destroyed with a piece in hand.
  await page.evaluate(() => [hud.destroy(), hud.destroy()]);
  await expect(page.locator("#stage > *")).toHaveCount(1);
  await clickAt(page, [1.5, -1.5, 0]);
  await step(page, 30);
  await page.keyboard.press("KeyB");
  await page.keyboard.press("Digit1");
  expect(await step(page, 2)).toContain("castStarted");
  expect(await kinds(page)).toEqual([]);
});

test("single parts take a maker's words, icons and keys, keep text as text, and end with the game", async ({
  page,
}) => {
  await page.evaluate(async (markup) => {
    const tiers = { wood: { life: 10, cost: { wood: 1 }, shape: "deck" } };
    const garden = await (await fetch("/examples/building-set/garden.pack.json")).json();
    Object.assign(garden.pieces.deck, { title: markup, tiers });
    const translate = (key) => ({ life: "Leben", "items.wood.name": markup })[key];
    const icon = (type, id) => (type === "skill" && id === "fire_bolt" ? markup : undefined);
    const options = { translate, icon };
    globalThis.told = [];
    globalThis.menu = ui.buildMenu(game, {
      ...options,
      keys: { build: "KeyG" },
      onBuilding: (isOn) => told.push(isOn),
    });
    const parts = [ui.vitals, ui.skillBar, ui.materials, ui.bag].map((part) => part(game, options));
    document.querySelector("aside").append(...[...parts, menu].map(({ element }) => element));
    await game.restart({ content: garden });
    menu.refresh();
  }, MARKUP);
  await expect(page.getByRole("meter", { name: "Leben" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Fire Bolt" })).toContainText(MARKUP);
  for (const key of ["KeyB", "KeyG", "Escape"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => told)).toEqual([true, false]);

  await page.keyboard.press("KeyI");
  await expect(page.locator("aside").getByRole("button", { name: `${MARKUP} × 500` })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("region", { name: "Bag" })).toBeHidden();

  await page.evaluate(() => menu.choose("deck"));
  await expect(page.getByRole("button", { name: MARKUP })).toContainText(`1 ${MARKUP}`);
  await clickAt(page, [1.5, -1.5, 0]);
  await step(page, 2);
  expect(await kinds(page)).toEqual(["deck"]);
  await expect(page.locator("img")).toHaveCount(0);

  await page.evaluate(() => game.destroy());
  await expect(page.locator("aside > *, #stage > *")).toHaveCount(0);
});

test("the bag stores, takes, crafts, equips, uses and drops, by mouse and by keyboard", async ({ page }) => {
  await page.evaluate(async (content) => {
    await game.restart({ content });
    globalThis.hud = ui.mountHud(game);
  }, CAMP);
  await page.evaluate(pitchCamp);
  const bag = page.getByRole("region", { name: "Bag" });
  const [carried, stored, worn] = ["Carried", "Stored", "Worn"].map((name) => bag.getByRole("group", { name }));
  const slot = (group, name) => group.getByRole("button", { name });
  const counts = () => page.evaluate(() => game.world.inventory(game.player).counts);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await expect(page.locator(".door-prompt")).toContainText("Open");
  await press("KeyF");
  await slot(carried, "Wood × 20").click();
  await bag.getByLabel("How many").fill("15");
  await slot(bag, /Store$/).click();
  await slot(carried, "Bone × 5").click({ modifiers: ["Shift"] });
  await step(page, 1);
  await expect(slot(stored, "Wood × 15")).toBeVisible();
  await slot(stored, "Bone × 5").click({ button: "right" });
  await step(page, 1);
  expect(await counts()).toEqual({ wood: 5, bone: 5, berry: 3, cap: 1 });

  await slot(bag, "Crafting").click();
  await expect(bag.getByRole("group", { name: "Workbench" })).toContainText(/Needs to be near: Workbench.*Bone club/);
  await expect(slot(bag, "5/40")).toHaveAttribute("aria-disabled", "true");
  await slot(bag, "Forage × 2").click();
  await step(page, 30);
  await expect(bag.locator(".jobs")).toContainText(/Forage.*1 s/);
  await step(page, 25);
  await expect(page.getByRole("log")).toHaveText(/\+2 Berry/);

  // The same key opens a station, at its own recipes.
  await press("Escape");
  await page.evaluate(() => game.world.send({ type: "teleport", actor: game.player, at: [9, 0.5] }));
  await step(page, 1);
  await press("KeyF");
  await expect(bag.locator(".recipe:visible")).toHaveCount(1);
  await slot(bag, "Bone club").click();
  await step(page, 1);
  await slot(carried, "Swift Bone club").hover();
  await expect(bag.getByRole("tooltip")).toContainText(/somebody's leg.*Damage\+50%Cooldown−1 s/);
  await slot(carried, "Swift Bone club").dblclick();
  await step(page, 1);
  await expect(slot(worn, "Hand: Swift Bone club")).toBeVisible();
  const granted = page.getByRole("group", { name: "Skill bar" }).getByRole("button", { name: "Throw a bone" });
  await expect(granted.locator(".supply")).toHaveText("2");
  await press("Digit1");
  await step(page, 5);
  await expect(granted.locator(".supply")).toHaveText("1");

  // The arrows are the bag's while it has the focus, and the hero stands still.
  await press("KeyI", "KeyI", "ArrowDown");
  await expect(slot(carried, "Wood × 2")).toBeFocused();
  await page.keyboard.down("ArrowRight");
  const place = () => page.evaluate(() => game.world.actor(game.player).x);
  const before = await place();
  await step(page, 3);
  await page.keyboard.up("ArrowRight");
  expect(await place()).toBe(before);
  await slot(carried, "Berry × 5").focus();
  await press("Enter");
  expect(await step(page, 2)).toContain("used");
  await expect(slot(carried, "Berry × 4")).toBeFocused();
  await press("Delete");
  await slot(worn, "Hand").focus();
  await press("Tab", "Enter");
  await step(page, 1);
  expect(await page.evaluate(() => game.world.drops())).toMatchObject([{ item: "berry", count: 4 }]);
  await expect(granted).toHaveCount(0);

  await slot(carried, MARKUP).hover();
  await expect(bag.getByRole("tooltip")).toContainText(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);
  await page.evaluate(() => (hud.bagOpen = false));
  await expect(bag).toBeHidden();
});

test("a pack with no built-in content is played with the default controls and all the parts", async ({ page }) => {
  await page.evaluate(async (content) => {
    await game.restart({ content });
    ui.mountHud(game);
  }, BARE);
  for (const key of ["Space", "KeyJ", "KeyB", "KeyI", "KeyF", "Digit1"]) await page.keyboard.press(key);
  await clickAt(page, [1.5, -1.5, 0]);
  expect(await step(page, 2)).toContain("castStarted");
  await page.getByRole("button", { name: "Hum" }).click();
  expect(await step(page, 2)).toContain("castStarted");
});

test("the HUD offers only the pieces that it is given, and counts what they cost or what it is told to", {
  tag: "@full",
}, async ({ page }) => {
  const counts = page.locator(".materials dd");
  await page.evaluate(() => (globalThis.hud = ui.mountHud(game, { pieces: ["stool"] })));
  await page.keyboard.press("KeyB");
  await expect(page.locator("button.piece")).toHaveCount(1);
  await expect(page.locator("button.piece")).toHaveAttribute("value", "stool");
  await expect(counts).toHaveText(["500"]);
  await expect(page.evaluate(() => hud.choose("wall"))).rejects.toThrow('no kind of piece "wall"');
  await page.evaluate(() => {
    hud.destroy();
    ui.mountHud(game, { materials: ["iron", "wood"] });
  });
  await expect(counts).toHaveText(["40", "500"]);
  await expect(page.evaluate(() => ui.mountHud(game, { pieces: "wall" }))).rejects.toThrow("a list of names");
  await expect(page.evaluate(() => ui.materials(game, { materials: ["wod"] }))).rejects.toThrow('no item "wod"');
});
