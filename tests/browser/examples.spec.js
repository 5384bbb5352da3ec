// Each example's page, used as its text says.
import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import { Picture } from "./picture/driver.js";

test.use({ viewport: { width: 820, height: 540 }, draws: false });

async function open(page, name) {
  await page.goto(`examples/${name}/`);
  await page.locator("canvas").waitFor();
  return page.locator("canvas").boundingBox();
}

async function pointAt(page, at) {
  const [canvas, [x, y]] = [
    await page.locator("canvas").boundingBox(),
    await page.evaluate((at) => game.project(at), at),
  ];
  await page.mouse.move(canvas.x + x, canvas.y + y);
}

test("the embedded game counts a spell's damage", async ({ page }) => {
  const { x, y, width, height } = await open(page, "embed");
  await page.mouse.move(x + width / 2 + 160, y + height / 2);
  await page.keyboard.press("1");
  await expect(page.locator("output")).not.toHaveText("0");
});

test("the new hero's two skills strike the dummy", async ({ page }) => {
  await open(page, "hero");
  await page.evaluate(() => game.pause());
  await pointAt(page, [0.7, -0.7]);
  const hits = [];
  for (const key of "12") {
    await page.keyboard.press(key);
    hits.push(...(await page.evaluate(() => game.step(25).filter(({ type }) => type === "hit"))));
  }
  expect(hits).toMatchObject([
    { skill: "spark", damage: 12 },
    { skill: "cyclone", damage: 30 },
  ]);
});

test("the garden set stands, and takes one more planter by a click", async ({ page }) => {
  await open(page, "building-set");
  const kinds = () => page.evaluate(() => game.world.pieces().map(({ kind, stability }) => `${kind} ${stability}`));
  const garden = [
    ...Array(4).fill("deck 100"),
    "trellis 90",
    "pergola 50",
    "trellis 90",
    "pergola 50",
    "planter 100",
    "lantern 100",
  ];
  await expect.poll(kinds).toEqual(garden);
  await page.getByLabel("Kind").selectOption("planter");
  await pointAt(page, [1.2, 1.7, 0.125]);
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(kinds).toEqual([...garden, "planter 100"]);
});

test.describe("in pixels", () => {
  test.use({ draws: true });

  test("a spell shows over the page, which still works", async ({ page }) => {
    await open(page, "spells");
    await page.evaluate(() => game.pause());
    await page.getByRole("button").click();
    await expect(page.getByRole("button")).toHaveText("Ordered");
    await page.evaluate(() => game.step(10));
    const picture = await Picture.ofGame(await page.evaluateHandle(() => game));
    const { x, y, width } = await page.getByRole("button").boundingBox();
    const alphas = Array.from({ length: width }, (_, step) => picture.at(x + step, y)[3]);
    expect(Math.max(...alphas)).toBeGreaterThan(100);
    expect(picture.at(5, 5)[3]).toBe(0);
  });
});
