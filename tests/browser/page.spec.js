// The training ground as a player meets it.
import { test as bare, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";
import { openPage, picture, test } from "./training.js";

const GROUND = 7 / 8;
const CAST_OVERLAYS = [
  "fire_cast_1",
  "fire_cast_2",
  "ice_cast_1",
  "ice_cast_2",
  "ice_cast_3",
  "light_cast_1",
  "light_cast_2",
  "teleport",
];

test.use({ draws: false });

const sum = (pixel) => pixel[0] + pixel[1] + pixel[2];

test("a click on a dummy's body sends Fire Bolt to it, and the damage shows", async ({ page, ground }) => {
  const dummy = await page.evaluate(() => game.world.actors().find(({ actor }) => actor === "dummy"));
  await page.mouse.click(...(await ground.project([dummy.x, dummy.y, dummy.z + 0.6])));
  const [hit] = await ground.step(20, "hit");
  expect(hit).toMatchObject({ target: dummy.id, skill: "fire_bolt" });
  await expect(page.locator(".number")).toHaveText(String(Math.round(hit.damage)));
});

test("the warden's combo lands with real keys", async ({ page, ground }) => {
  await page.getByRole("button", { name: "Warden" }).click();
  await page.keyboard.down("KeyS");
  await page.keyboard.down("KeyD");
  await ground.step(30);
  await page.keyboard.up("KeyS");
  await page.keyboard.up("KeyD");
  const hits = [];
  for (let blow = 0; blow < 3; blow++) {
    await page.keyboard.press("KeyJ");
    for (let tick = 0; tick < 20 && hits.length === blow; tick++)
      hits.push(...(await ground.step(1, "hit")).slice(0, 1));
  }
  expect(hits.map(({ skill }) => skill)).toEqual(["slash", "back_slash", "whirl"]);
});

test("the hero climbs the ladder and the wall by walking into them", { tag: "@full" }, async ({ page, ground }) => {
  for (const [y, mode, top] of [
    [3, "ladder", 3040 / 1280],
    [6.5, "wall", 3520 / 1280],
  ]) {
    await page.evaluate((y) => game.world.send({ type: "cast", actor: game.player, skill: 54, at: [-3.4, y] }), y);
    await ground.step(15);
    await page.keyboard.down("KeyW");
    await page.keyboard.down("KeyA");
    const modes = [];
    while (modes.length < 120 && !(modes.includes("mantle") && modes.at(-1) === "ground")) {
      await ground.step(1);
      modes.push((await ground.hero()).mode);
    }
    await page.keyboard.up("KeyW");
    await page.keyboard.up("KeyA");
    expect([...new Set(modes)]).toEqual(["ground", mode, "mantle"]);
    expect((await ground.hero()).z).toBe(top);
  }
});

test("frame data and the buffer can be read a tick at a time", async ({ page, ground }) => {
  await page.keyboard.press("Comma");
  await page.keyboard.press("Digit1");
  const before = await page.evaluate(() => game.world.tick);
  for (let tick = 0; tick < 3; tick++) await page.keyboard.press("Period");
  await page.keyboard.press("Digit3");
  await page.keyboard.press("Period");
  expect(await page.evaluate(() => game.world.tick)).toBe(before + 4);
  const panel = page.getByRole("region", { name: "Frame data" });
  await expect(panel).toContainText("3 of 14 in cast");
  await expect(panel).toContainText("ice_bolt (age 1)");
  await expect(panel).toContainText("7 wind-up, 1 active, 6 recovery");
  expect(await ground.step(4, "rejected")).toMatchObject([{ reason: "busy" }]);
});

test("a slot takes any of the thirty skills that can be cast, and a refusal is explained", async ({ page, ground }) => {
  await page.locator(".skills").getByRole("button", { name: "Fire Bolt" }).click();
  await expect(page.locator(".book .tile")).toHaveCount(30);
  await page.locator(".book").getByRole("button", { name: "Blizzard" }).click();
  await page.keyboard.press("Digit1");
  expect(await ground.step(15, "castStarted")).toMatchObject([{ skill: "blizzard" }]);
  await page.keyboard.press("Digit1");
  await ground.step(5);
  await expect(page.locator("#notice")).toHaveText("That is not ready yet.");
});

test("every monster that is called comes for the hero, who stands again after a death", { tag: "@full" }, async ({
  page,
  ground,
}) => {
  const first = await ground.hero();
  for (const name of ["Ghouls", "Archer", "Caster", "Brute", "Boss"]) await page.getByRole("button", { name }).click();
  expect((await ground.step(1200, "died")).map(({ actor }) => actor)).toContain(first.id);
  await page.getByRole("button", { name: "Clear" }).click();
  await ground.step(60);
  const kinds = await page.evaluate(() => game.world.actors().map(({ actor }) => actor));
  expect(kinds.sort()).toEqual(["dummy", "dummy", "dummy", "sorceress"]);
  expect(await ground.hero()).toMatchObject({ dead: false });
});

test("the page works under a sub-path", { tag: "@full" }, async ({ page }) => {
  const server = await serve({ port: 0, base: "/games/runemason/" });
  try {
    const ground = await openPage(page, `${server.pageUrl}?play=training`);
    await page.keyboard.press("Digit1");
    expect(await ground.step(1, "castStarted")).toHaveLength(1);
  } finally {
    await server.close();
  }
});

test("the page loads its bundle and each file once, and its sources if asked", { tag: "@full" }, async ({ page }) => {
  const loaded = async (address) => {
    await openPage(page, address);
    return page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));
  };
  const paths = (await loaded("./?play=training")).filter((path) => /\.(js|css|json|wasm|webp)$/.test(path));
  expect(paths.filter((path) => /^\/www\/.*\.(js|css)$/.test(path)).sort()).toEqual([
    "/www/play/boot.js",
    "/www/play/preload.js",
  ]);
  expect(paths).toEqual([...new Set(paths)]);
  const sources = ["/www/play/main.js", "/www/play/style/hud.css"];
  expect(await loaded("./?play=training&sources")).toEqual(expect.arrayContaining(sources));
});

test("opened as a file, the page says to run npm start", async ({ page }) => {
  await page.goto(new URL("../../index.html", import.meta.url).href);
  await expect(page.locator("#status")).toContainText("npm start");
});

bare("without WebGL2, or with overlays that are not there, the page says so", async ({ page }) => {
  await page.goto("./?overlays=nowhere/overlays.json");
  await expect(page.locator("#status")).toContainText(/nowhere\/overlays\.json.*404/);
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await page.goto("./");
  await expect(page.locator("#status")).toContainText("WebGL2");
});

test.describe("in pixels", () => {
  test.use({ draws: true, viewport: { width: 720, height: 480 } });

  test("keys 1 to 8 cast the eight overlays, and each lights the ground and the wall", async ({ page, ground }) => {
    const [onGround, onWall] = [await ground.project([0.7, -0.55, GROUND]), await ground.project([0.6, -0.95, 1.25])];
    await ground.pointAt([-1, 1.5]);
    for (const [index, overlay] of CAST_OVERLAYS.entries()) {
      // An earlier spell may have cracked the wall.
      const dark = await picture(page);
      await page.keyboard.press(`Digit${index + 1}`);
      const [started] = await ground.step(7, "overlayStarted");
      expect(started.overlayName).toBe(overlay);
      const lit = await picture(page);
      // Teleport's light reaches only one cell, which is barely that ground and is short of the wall.
      const least = overlay === "teleport" ? 0.5 : 3;
      expect(sum(lit.around(onGround)), overlay).toBeGreaterThan(sum(dark.around(onGround)) + least);
      if (overlay !== "teleport")
        expect(sum(lit.around(onWall)), overlay).toBeGreaterThan(sum(dark.around(onWall)) + 10);
      await ground.step(70);
    }
    const { x, y } = await ground.hero();
    expect([x, y]).toEqual([expect.closeTo(-1, 1), expect.closeTo(1.5, 1)]);
  });

  test("hit boxes and logic walls are outlined only when asked for", { tag: "@full" }, async ({ page, ground }) => {
    const count = async (color) =>
      (await picture(page)).where((pixel) => color.every((it, i) => it === pixel[i])).length;
    const [body, wall, strike] = [
      [90, 230, 120],
      [80, 200, 255],
      [255, 70, 50],
    ];
    expect([await count(body), await count(wall)]).toEqual([0, 0]);
    await page.keyboard.press("KeyH");
    expect(await count(body)).toBeGreaterThan(100);
    expect([await count(wall), await count(strike)]).toEqual([0, 0]);
    await page.keyboard.press("KeyJ");
    await ground.step(6);
    expect(await count(strike)).toBeGreaterThan(100);
    await page.keyboard.press("KeyG");
    expect(await count(wall)).toBeGreaterThan(1000);
  });
});
