// The studio's preview in perspective.
import { expect } from "@playwright/test";
import { test } from "./studio.js";

test("V changes the view, a drag orbits without placing, and the handles come back with the isometric view", {
  tag: "@full",
}, async ({ page, ui }) => {
  const camera = () => page.evaluate(() => studio.preview.game.camera);
  const stage = page.locator("#stage");
  await ui.press("3", "v");
  await expect(page.locator(".marks")).toHaveCount(0);
  const before = await camera();
  expect(before).toMatchObject({ view: "perspective", yaw: 225 });
  await stage.hover();
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await camera()).distance).toBeCloseTo(before.distance / 1.25);

  await ui.press("t");
  await ui.drag(stage, [25, 25]);
  expect(await camera()).toMatchObject({ yaw: expect.closeTo(235), pitch: expect.closeTo(40) });
  await expect(page.locator(".trial [role=log]")).toContainText("0 standing");
  await stage.click();
  await expect(page.locator(".trial [role=log]")).toContainText("1 standing");

  await ui.drag(stage, [200, 0]);
  await ui.button("Perspective").click();
  expect(await camera()).toMatchObject({ view: "isometric", turn: 1 });
  await ui.press("t");
  await expect(page.locator(".marks").first()).toBeVisible();
});
