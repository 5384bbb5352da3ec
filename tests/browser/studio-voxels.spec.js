// The voxel editor, from Blender's export to furniture in a game.
import { expect } from "@playwright/test";
import { modelPath } from "../support/models.js";
import { Picture } from "./picture/driver.js";
import { test } from "./studio.js";

test("a model is imported, painted, placed and saved, and a fresh game has it so", { tag: "@full" }, async ({
  page,
  ui,
}) => {
  await ui.press("4");
  await ui.choose("Import a model", modelPath("lectern.glb"));
  await ui.expectNotice("Imported 62 triangles from lectern.glb");
  const grid = page.locator(".grid");
  const pixelOf = async (x, y) => {
    const [box, half] = [await grid.boundingBox(), -Number.parseInt(await grid.getAttribute("viewBox"), 10)];
    const side = box.width / (2 * half);
    return [box.x + (half - x - 0.5) * side, box.y + (half - y - 0.5) * side];
  };
  const stroke = async (from, to = from) => {
    await page.mouse.move(...(await pixelOf(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(...to)));
    await page.mouse.up();
    await ui.settle();
  };

  // Its base is 4 x 4 voxels. It gains a red arm toward +x, a white one toward +y, and a foot toward -x.
  const totals = page.locator(".totals");
  const before = await totals.textContent();
  await ui.press("r");
  await stroke([2, 0], [3, 0]);
  await expect(totals).not.toHaveText(before);
  await ui.press("Control+z");
  await expect(totals).toHaveText(before);
  await ui.press("Control+Shift+z", "ArrowUp", "w");
  await stroke([0, 2], [0, 3]);
  await ui.press("g");
  await stroke([-4, 0], [-4, 1]);
  await ui.press("x");
  await stroke([-4, 1]);
  await expect(totals).toContainText("17 green");

  // Twice the size has four times the foot. Its own size and its file again leave all as it was painted.
  const painted = await totals.textContent();
  await ui.type(page.getByLabel("Scale"), 2, "Enter");
  await expect(page.getByLabel("Width")).toHaveValue(/^0\.96/);
  await expect(totals).toContainText("68 green");
  await ui.type(page.getByLabel("Height"), 5, "Enter");
  await expect(page.getByRole("alert")).toContainText("must be under 2 cells tall");
  await ui.press("Control+z");
  await ui.type(ui.field("lectern.title"), "Pulpit");
  await ui.choose("Import a model", modelPath("lectern.glb"));
  await ui.expectNotice("the new mesh of Pulpit");
  await expect(page.locator(".list .own")).toHaveText("Pulpit");
  await expect(totals).toHaveText(painted);

  await ui.press("t");
  const canvas = await page.locator("#stage canvas").boundingBox();
  const [x, y] = await page.evaluate(() => studio.preview.game.project([0.9, 0.9, 1]));
  await page.mouse.move(canvas.x + x, canvas.y + y);
  await expect(page.getByRole("log")).toHaveText("0 standing. It fits here.");
  await ui.press("r");
  await page.mouse.click(canvas.x + x, canvas.y + y);
  await expect(page.getByRole("log")).toContainText("1 standing");
  expect(await page.evaluate(() => studio.preview.game.world.pieces().at(-1))).toMatchObject({
    kind: "lectern",
    twist: 1,
  });

  await ui.open();
  const { name, bytes } = await ui.save();
  await ui.freshGame({ [name]: bytes }, { content: `/mod/${name}` });
  const { fits, url, gem, cloth } = await page.evaluate(() => {
    const { world } = game;
    for (const x of [10, 20, 30]) world.send({ type: "place", kind: "foundation", cell: [x, 0, 0] });
    world.send({ type: "place", kind: "wall", cell: [10, 0, 1], yaw: 1 });
    world.send({ type: "place", kind: "wall", cell: [20, 0, 1], yaw: 2 });
    world.send({ type: "place", kind: "lectern", cell: [0, 0, 0] });
    game.step();
    const check = (kind, cell, offset) => world.checkPlacement({ kind, cell, offset }).ok;
    const fits = {
      redInAWall: check("lectern", [10, 0, 1], [4, 4, 0]),
      whiteInAWall: check("lectern", [20, 0, 1], [4, 4, 0]),
      footOverTheEdge: check("lectern", [30, 0, 1], [3, 4, 0]),
      chairInTheWhite: check("chair", [0, 0, 0], [4, 7, 0]),
      chairOpposite: check("chair", [0, 0, 0], [4, 1, 0]),
    };
    game.setCamera({ center: [0.5, 0.5, 0.4], zoom: 3, turn: 2 });
    game.render();
    const at = (metres) => game.project(metres.map((length, axis) => (axis < 2 ? 0.5 : 0) + (length * 560) / 1280));
    return { fits, url: game.canvas.toDataURL(), gem: at([-0.35, 0.25, 1.65]), cloth: at([0, -0.4, 0.7]) };
  });
  expect(fits).toEqual({
    redInAWall: false,
    whiteInAWall: true,
    footOverTheEdge: false,
    chairInTheWhite: false,
    chairOpposite: true,
  });
  const picture = Picture.ofPng(Buffer.from(url.split(",")[1], "base64"));
  expect(picture.at(...gem).slice(0, 3)).toEqual([0, 255, 255]);
  const [red, green] = picture.at(...cloth);
  expect(red).toBeGreaterThan(3 * green);
});
