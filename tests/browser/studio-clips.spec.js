// The clip and skill editor, from a copy of a built-in skill to hits in a game.
import { expect } from "@playwright/test";
import { test } from "./studio.js";

test("a skill is timed, armed, tried and saved, and a fresh game plays it so", { tag: "@full" }, async ({
  page,
  ui,
}) => {
  const figure = (label) => page.locator(".frame-data div", { hasText: label }).locator("dd");
  const action = () => page.evaluate(() => studio.preview.game.world.actor(studio.preview.game.player).action);
  await ui.press("2");
  await expect(figure("First hit")).toHaveText("3");
  await ui.type(page.getByLabel("Name a new skill"), "Long Cleave", "Enter");
  await ui.type(page.getByLabel("Frames", { exact: true }), 20);
  const ruler = await page.locator(".ruler").boundingBox();
  const frames = (count) => [(count * ruler.width) / 20, 0];
  const scrubTo = async (frame) => {
    await page.mouse.click(ruler.x + frames(frame + 0.5)[0], ruler.y + 5);
    await ui.settle();
  };

  // The slash opens its hit box on frame 3 and shuts it on frame 5. Neither key frame can pass the other.
  await ui.drag(ui.button("Key frame 3"), frames(6));
  await expect(figure("First hit")).toHaveText("4");
  await ui.drag(page.getByTitle("End of the active phase"), frames(6));
  await ui.drag(page.getByTitle("Start of the active phase"), frames(3));
  await expect(figure("First hit")).toHaveText("7");
  await ui.button("Key frame 7").click();
  await ui.press("Shift+ArrowRight");
  expect(await action()).toMatchObject({ frame: 8 });
  await expect(ui.field("cone.radius")).toHaveValue("0.672");
  const narrow = await ui.picture();
  await ui.type(ui.field("cone.radius"), 1.6);
  expect(await ui.picture()).not.toBe(narrow);
  await ui.press("Control+z");
  expect(await ui.picture()).toBe(narrow);
  await ui.press("Control+y");

  await ui.button("Key frame 11").click();
  await ui.press("Delete");
  await expect(page.getByRole("alert")).toContainText("its box stays open");
  await ui.press("Control+z");

  // The pose followed the phases, so the slash's fourth picture now starts on frame 7. Its run is cut, and stretched.
  await scrubTo(9);
  await ui.press("s", "Shift+ArrowLeft");
  await scrubTo(14);
  await ui.press("k");
  await page.getByLabel(/^Add to .*scripts$/).selectOption("cue");
  await page.getByLabel(/^Add to clips.*\.cue$/).selectOption("name");
  await ui.type(ui.field("cue.name"), "roar");
  await ui.button("Cancel window 4").click();
  await ui.press("Backspace");
  await scrubTo(13);
  await ui.press("c");
  await ui.drag(ui.button("Cancel window 4").getByTitle("First frame"), frames(3));

  await ui.type(ui.field("amount[1]"), 40);
  await expect(page.locator(".faults")).toHaveCount(0);
  await ui.type(ui.field("amount[0]"), 50);
  await expect(page.locator(".faults")).toContainText("skills.long_cleave.effects[0].damage.amount");
  await ui.type(ui.field("amount[0]"), 40);
  await page.getByLabel("Add to skills.long_cleave.gate", { exact: true }).selectOption("cooldown");
  await ui.type(ui.field("cooldown.ticks"), 90);
  await ui.field("long_cleave.aim").selectOption("point");
  await expect(ui.field("damage.element").locator("option")).toHaveText([
    "Cold",
    "Fire",
    "Lightning",
    "Physical",
    "Poison",
  ]);
  await expect(figure("Cooldown")).toHaveText("90");
  await expect(figure("First hit")).toHaveText("8");
  await expect(figure("Damage")).toHaveText("40");
  await expect(figure("Free after")).toHaveText("22");

  await ui.press("Escape", "t");
  await expect(page.getByRole("log")).toContainText("Hit for 40 after 8 ticks");
  await ui.press("Escape");
  await ui.open();
  const { name, bytes } = await ui.save();

  await ui.freshGame({ [name]: bytes }, { content: `/mod/${name}`, player: "warden" });
  const { events, actions } = await page.evaluate(() => {
    const { world, player: actor } = game;
    const target = world.spawn({ actor: "dummy", at: [2, 0], team: 1 });
    const [events, actions] = [[], []];
    for (let tick = 0; tick < 40; tick++) {
      if (tick === 0) world.send({ type: "press", actor, key: "attack", target });
      if (tick === 30) world.send({ type: "cast", actor, skill: "Long Cleave", target });
      events.push(...world.step());
      actions.push(world.actor(actor).action);
    }
    return { events, actions };
  });
  const ofType = (type) => events.filter((event) => event.type === type);
  // Two cells is past the slash's own reach, and the hit stops the warden for two ticks.
  expect(ofType("hit")).toMatchObject([{ tick: 8, damage: 40 }]);
  expect(ofType("cue").at(-1)).toMatchObject({ name: "roar", tick: 16 });
  expect(ofType("rejected")).toMatchObject([{ reason: "cooldown" }]);
  expect(actions[8]).toMatchObject({ frames: 20, phases: [8, 3, 9], picture: 5 });
  expect(actions[8].cancels.at(-1)).toEqual({ frames: [16, 19], when: "always" });
});
