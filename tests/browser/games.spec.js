// A pack's own games and heroes in the page: on the title, in play, and in a save.
import { expect } from "@playwright/test";
import { BARE, CAMP, MARKUP, pitchCamp } from "./camp.js";
import { test } from "./player.js";

const file = (pack) => ["mine.pack.json", JSON.stringify(pack)];

test("a pack's game is started from the title, played with its bag, saved and continued", async ({ page, player }) => {
  await player.open();
  await player.choose(file({ ...CAMP, games: { camp: { ...CAMP.games.camp, about: MARKUP, day: { ticks: 6000 } } } }));
  await expect(player.button("Camp")).toContainText(MARKUP);
  await player.enter(() => player.button("Camp").click());
  expect(await player.hero()).toMatchObject({ actor: "camper" });
  await expect(page.locator(".purse")).toContainText("Day 1 · 08:00");
  await page.evaluate(pitchCamp);
  await page.evaluate(() => game.world.send({ type: "give", to: game.player, item: "club" }));
  await player.step(1);

  await player.press("KeyF");
  const bag = page.getByRole("region", { name: "Bag" });
  await bag.getByRole("button", { name: "Wood × 20" }).click({ modifiers: ["Shift"] });
  await bag.getByRole("button", { name: "Swift Bone club" }).click({ button: "right" });
  await expect(page.getByRole("group", { name: "Skill bar" }).getByRole("button")).toHaveAccessibleName("Throw a bone");
  await player.press("Escape", "Digit1");
  await expect(bag).toBeHidden();
  expect(await player.step(2, "castStarted")).toMatchObject([{ skill: "throw_bone" }]);

  await player.quit();
  await expect(player.button("Continue")).toContainText("Open ground · Camp");
  await player.button("Put away").click();
  await expect(page.getByRole("button", { name: /^Camp/ })).toHaveCount(0);
  await player.enter(() => player.button("Continue").click());
  const kept = await page.evaluate(() => [
    game.world.inventory(game.player).equipped,
    game.world.pieces().flatMap(({ contents }) => contents ?? []),
    game.controls.slots[0],
  ]);
  expect(kept).toEqual([{ hand: "club" }, [{ wood: 20 }], "throw_bone"]);
});

test("with no built-in content, the title has only the pack's hero, who is played and saved", { tag: "@full" }, async ({
  page,
  player,
}) => {
  await player.open();
  await player.choose(file(BARE));
  await expect(page.locator("#title .hero b")).toHaveText(["Bee"]);
  await expect(page.getByRole("button", { name: /Sandbox|Training/ })).toHaveCount(0);
  await player.enter(() => player.button("Bee").click());
  await player.press("Space", "KeyJ", "KeyB", "KeyI", "KeyF", "KeyM", "KeyC", "Backslash", "Digit1");
  expect(await player.step(2, "castStarted")).toMatchObject([{ skill: "hum" }]);
  await player.quit();
  await player.enter(() => player.button("Continue").click());
  expect(await page.evaluate(() => game.world.actors().map(({ actor, id }) => [actor, id === game.player]))).toEqual([
    ["bee", true],
  ]);
});
