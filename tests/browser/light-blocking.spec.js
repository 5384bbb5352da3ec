// What stops a point light and what lets it through, on every quality and in both views.
import { expect } from "@playwright/test";
import { place, play, serveBlocks } from "./picture/art.js";
import { layer, settings, startScene, walls } from "./picture/light.js";
import { test } from "./picture/shared.js";

/** A channel that gains more than the first is plainly lit, and one within the second is as it was. */
const [LIT, SAME] = [12, 1];
const ALONG = [-3, -2, -1, 0, 1, 2, 3];

/** The red that each point gains when `change` is made. */
async function gains(game, points, change) {
  const before = await game.colors(...points);
  await change();
  return (await game.colors(...points)).map(([red], index) => red - before[index][0]);
}

for (const { name, details, ...setting } of settings("low, isometric", "low, perspective", "high, perspective")) {
  test.describe(name, details, () => {
    // Above low, compiling the shaders costs more than the frames, so these share a game.
    test("a wall, a shut door and a floor stop a light, and a doorway, an open door and a window do not", async ({
      page,
    }) => {
      const game = await startScene(page, setting);

      await test.step("the ground on this side of a wall is as dark as with no spell", async () => {
        await game.call("setCamera", { center: [0.5, 0.5, 0.3], zoom: 0.6, yaw: 70, pitch: 40, distance: 4 });
        const points = [0.25, 0.6, 1.2].map((y) => [0.5, y, 0]);
        const spell = () => game.light([0.5, -0.4, 0]);
        expect(Math.min(...(await gains(game, points, spell))), "with no wall").toBeGreaterThan(LIT);
        await game.light();
        await game.run(...ALONG.map((x) => place("fence_foundation", [x, 0, 0])));
        for (const gain of await gains(game, [...points, [0.5, 0.1, 0.5]], spell)) {
          expect(Math.abs(gain)).toBeLessThanOrEqual(SAME);
        }
      });

      await test.step("openings", async () => {
        await game.light();
        await game.run(...layer("foundation", [-1, 18, 0], 4));
        const kinds = { "-1": "window_wall", 1: "door_frame" };
        await game.run(...[-1, 0, 1, 2].map((x) => place(kinds[x] ?? "wall", [x, 20, 1])));
        await game.call("setCamera", { center: [0.7, 20.6, 1.2] });
        const through = async (x, z, points) => {
          const found = await gains(game, points, () => game.light([x, 19.5, z]));
          await game.light();
          return found;
        };
        const floor = [
          [1.5, 20.7, 1],
          [0.5, 20.4, 1],
        ];
        const [inDoorway, besideIt] = await through(1.5, 1, floor);
        expect(inDoorway, "a doorway").toBeGreaterThan(LIT);
        expect(Math.abs(besideIt), "beside a doorway").toBeLessThanOrEqual(SAME);
        expect((await through(-0.5, 1.85, [[-0.5, 20.9, 1]]))[0], "a window").toBeGreaterThan(LIT);

        await game.run(place("door", [1, 20, 1]));
        const { id: piece } = (await game.pieces()).at(-1);
        expect(Math.abs((await through(1.5, 1, floor))[0]), "a shut door").toBeLessThanOrEqual(SAME);
        await game.run({ type: "door", piece, open: true });
        expect((await through(1.5, 1, floor))[0], "an open door").toBeGreaterThan(LIT);
      });

      await test.step("a brazier upstairs does not light the room below", async () => {
        // The room is open toward the camera.
        const farWalls = walls([20, 0, 1], 3).filter(({ yaw }) => yaw % 3 === 0);
        await game.run(...layer("foundation", [20, 0, 0], 3), ...farWalls, ...layer("ceiling", [20, 0, 2], 3));
        await game.call("setCamera", { center: [22, 2, 1.5], zoom: 0.4, yaw: 45, pitch: 25, distance: 5 });
        const points = [
          [22, 1.3, 2],
          [22.4, 2.4, 1],
          [20.07, 2.6, 1.4],
        ];
        const [upstairs, ...below] = await gains(game, points, () => game.run(place("brazier", [21, 1, 2])));
        expect(upstairs).toBeGreaterThan(LIT);
        // Its fire may bloom a little.
        for (const gain of below) expect(Math.abs(gain)).toBeLessThan(upstairs / 20);
      });
    });
  });
}

test("a wall stops a great light from however far behind it", async ({ page }) => {
  const overlays = await serveBlocks(page, { lamp: { color: [255, 0, 0], initRadius: 60, radius: 60 } });
  const game = await startScene(page, { quality: "low", view: "isometric", overlays });
  await game.call("setCamera", { center: [0.5, 0.5, 0], zoom: 0.6 });
  await game.run(...ALONG.map((x) => place("fence_foundation", [x, 0, 0])));
  for (const behind of [2, 5, 6.5, 9]) {
    const [gain] = await gains(game, [[0.5, 0.8, 0]], () => game.light([0.5, -behind, 0]));
    expect(Math.abs(gain), `${behind} cells`).toBeLessThanOrEqual(SAME);
  }
});

test("a light far ahead does not put out one that is near", async ({ page }) => {
  const game = await startScene(page, { quality: "low", view: "perspective" });
  await game.call("setCamera", { center: [0.5, 1.5, 0], yaw: 90, pitch: 12, distance: 4 });
  // The voxels repeat every 64 cells.
  await game.run(...[0, -64].map((y) => place("fence_foundation", [2, y, 0])), play("lamp", [0.5, -63, 0]));
  const [gain] = await gains(game, [[0.5, 1.5, 0]], () => game.run(play("lamp", [0.5, 1, 0])));
  expect(gain).toBeGreaterThan(LIT);
});
