// The sandbox's workshop: placing monsters, and making, trying and sharing a dungeon.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./player.js";

const GROUND = 0.875;

/** The kinds of the monsters that stand, in order. */
function monsters(page) {
  return page.evaluate(() => {
    const { summonable } = game.world.mode();
    return game.world
      .actors()
      .flatMap(({ actor, dead }) => (summonable.includes(actor) && !dead ? [actor] : []))
      .sort();
  });
}

test("monsters are undone among the builds, and a dungeon keeps its name and light, and is won from its file", {
  tag: "@full",
}, async ({ page, player }) => {
  const standing = async () => [(await player.state()).pieces.length, ...(await monsters(page))];
  await player.open("./?play=sandbox");
  await expect(page.locator(".materials dd").first()).toHaveText("∞");
  await player.press("KeyB");
  await expect(page.locator(".coach")).toContainText("whole room");
  await player.press("KeyO");
  await player.click([3.5, -0.5, GROUND], [4.5, 0.5, GROUND]);
  await expect(page.locator(".coach")).toBeHidden();
  await player.press("KeyH");
  await expect(player.button("Share as a file")).toBeDisabled();
  await player.button("Ghoul").click();
  await player.click([-1.5, 3.5, GROUND]);
  await player.press("KeyH");
  await player.button("Brute").click();
  await player.click([-2, 1.5, GROUND]);
  await player.pointAt([-2, 1.5, 1.2]);
  await expect(page.locator(".readout")).toHaveText(/^Send away: .*Brute/);
  await player.click([-2, 1.5, 1.2]);
  await expect(page.locator(".clock")).toContainText("1 monster left");
  const states = [[16, "ghoul"], [16, "brute", "ghoul"], [16, "ghoul"], [16], [0]];
  for (const [key, expected] of [
    ["Control+z", states.slice(1)],
    ["Control+y", states.toReversed().slice(1)],
  ]) {
    for (const state of expected) {
      await player.press(key);
      expect(await standing()).toEqual(state);
    }
  }

  const name = "<b>Lair</b> of 鬼";
  const [nameBox, daylight] = [
    page.getByRole("textbox", { name: "Name" }),
    page.getByRole("slider", { name: "Daylight" }),
  ];
  await player.press("KeyH");
  await nameBox.pressSequentially(name);
  await daylight.fill("25");
  const file = await player.download(player.button("Share as a file"));
  expect(JSON.parse(readFileSync(file, "utf8")).modes.dungeon.name, "it is a plain pack").toBe(name);
  const built = await player.state();
  await player.enter(() => player.button("Play: Warden").click());
  await expect(page.locator(".place")).toContainText(name);
  await player.press("Escape");
  await page.evaluate(() => {
    const prototype = Object.getPrototypeOf(game);
    const { setDaylight } = prototype;
    prototype.setDaylight = function (share) {
      globalThis.daylight = share;
      setDaylight.call(this, share);
    };
  });
  await player.enter(() => player.button("Back to the sandbox").click());
  expect((await player.state()).pieces).toEqual(built.pieces);
  expect(await page.evaluate(() => daylight)).toBe(0.25);

  await player.reload();
  await player.press("KeyB", "Control+z");
  expect(await standing(), "undo outlasts a reload").toEqual(states[1]);
  await player.press("Control+y", "KeyH");
  await expect(nameBox).toHaveValue(name);
  await expect(daylight).toHaveValue("25");
  await player.button("Call a wave").click();
  await player.step(2);
  await player.press("KeyH");
  await expect(player.menu).toContainText("once this wave is over");
  await expect(player.button("Share as a file")).toBeDisabled();

  await player.press("Escape");
  await player.quit();
  await player.choose(file);
  await player.enter(() => player.menu.getByRole("button", { name: "Sorceress" }).click());
  await expect(page.locator(".clock")).toContainText(/Dungeon.*1 monster left/);
  expect(await page.evaluate(() => game.world.mode().daylight)).toBeCloseTo(0.25, 2);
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

test("a dungeon shows its time and its key, and keeps the best time", { tag: "@full" }, async ({ page, player }) => {
  await player.open("./?play=sandbox");
  await player.host([
    { type: "place", kind: "foundation", cell: [3, 3, 0] },
    { type: "place", kind: "door_frame", cell: [3, 3, 1] },
    { type: "place", kind: "door_red", cell: [3, 3, 1] },
    { type: "place", kind: "key_stand_red", cell: [-3, 3, 0], offset: [4, 4, 7] },
    { type: "summon", actor: "hero", monster: "ghoul", at: [0, -12] },
  ]);
  await player.press("KeyH");
  await expect(player.menu).toContainText(/Doors begin shut.*needs its key.*A chest holds.*Traps/);
  await player.enter(() => player.button("Play: Warden").click());
  await expect(page.getByRole("img", { name: "Red key: not found yet" })).toBeVisible();
  await player.host({ type: "give", to: "hero", item: "key_red" });
  await expect(page.getByRole("img", { name: "Red key: held" })).toBeVisible();

  const winAt = async (seconds) => {
    await player.step(seconds * 25 - 10 - (await player.mode()).elapsed);
    await expect(page.locator(".elapsed")).toHaveText(`0:0${seconds}`);
    const { id } = await page.evaluate(() => game.world.actors().find(({ actor }) => actor === "ghoul"));
    await player.host({ type: "kill", actor: id }, 50);
  };
  for (const [seconds, best] of [
    [5, 5],
    [7, 5],
    [3, 3],
  ]) {
    await winAt(seconds);
    await expect(player.menu).toContainText(`0:0${seconds}Time0:0${best}Best time`);
    await expect(page.locator(".record")).toHaveCount(seconds === best ? 1 : 0);
    await player.button("Try again").click();
  }
});

test.describe(() => {
  test.use({ draws: true, viewport: { width: 560, height: 420 } });

  test("a monster has a ghost, and Share and Play point out those that are walled in", { tag: "@full" }, async ({
    page,
    player,
  }) => {
    await player.open("./?play=sandbox");
    await player.press("KeyB", "KeyO");
    await player.click([3.5, 1.5, GROUND], [4.5, 2.5, GROUND]);
    await player.press("KeyH");
    await player.button("Ghoul").click();
    const spot = [0, 3, GROUND];
    await player.pointAt(spot);
    const ghost = await page.locator(".monster-ghost canvas").evaluate((canvas) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const solid = data.filter((value, index) => index % 4 === 3 && value > 200).length;
      return { feet: [left + width / 2, top + height / 2], solid, share: (solid * 4) / data.length };
    });
    const [x, y] = await page.evaluate((at) => game.project(at), spot);
    expect(Math.hypot(ghost.feet[0] - x, ghost.feet[1] - y)).toBeLessThan(3);
    expect([ghost.solid > 300, ghost.share < 0.05]).toEqual([true, true]);
    await player.click(spot);
    await page.evaluate(() => {
      game.world.send({ type: "summon", actor: game.player, monster: "archer", at: [4, 2, 1] });
      game.step();
    });

    for (const way of ["Share as a file", "Play: Warden"]) {
      await player.press("KeyH");
      await expect(player.alert).toHaveCount(0);
      await player.button(way).press("Enter");
      await expect(player.alert).toContainText(/cannot get from here to 1 × Skeleton archer\./);
      await expect(player.menu).toHaveCount(0);
    }
    const mark = await page.locator(".marker.unreachable").boundingBox();
    expect(mark.x + mark.width / 2).toBeCloseTo((await page.evaluate(() => game.project([4, 2, 1])))[0], -1);
    await player.press("Control+z", "KeyH");
    await expect(page.locator(".marker.unreachable")).toHaveCount(0);
    await player.enter(() => player.button("Play: Warden").press("Enter"));
    await expect(page.locator(".clock")).toContainText(/Dungeon.*1 monster left/);
  });
});
