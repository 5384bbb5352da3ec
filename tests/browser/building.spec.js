// Build mode on the page, worked through real mouse and key events.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { fixture } from "../support/stored/browser.js";
import { GROUND, test } from "./mason.js";

const [NORTH, WEST] = [
  ["KeyW", "KeyD"],
  ["KeyW", "KeyA"],
];

test("a two-storey house is built, furnished and walked through", async ({ page, mason }) => {
  await mason.press("KeyO");
  await mason.drag([4.5, 5.5, GROUND], [6.5, 7.5, GROUND]);
  await mason.drag([4.5, 5.5, 2], [6.5, 7.5, 2]);
  await mason.choose("Roofs", "Roof");
  await mason.drag([4.5, 5.5, 3], [6.5, 7.5, 3]);
  await mason.choose("Doors", "Door frame");
  await mason.click([5.5, 8.06, 1.5]);
  await mason.press("Digit2");
  await mason.click([5.5, 8, 1.5]);
  await mason.choose("Walls", "Window wall");
  await mason.click([7.06, 6.5, 2.3]);

  await mason.walk(NORTH, ["y", "<", 8.6]);
  await expect(page.locator(".door-prompt")).toContainText("Open");
  await mason.press("KeyF");
  await mason.walk(NORTH, ["y", "<", 7.7]);
  await mason.choose("Stairs", "Stairs");
  await mason.click([4.5, 6.5, 1]);
  await mason.choose("Furniture", "Table");
  await mason.press("KeyR");
  await mason.click([6.25, 6.25, 1]);
  const lights = () => page.evaluate(() => game.render() ?? game.stats().lights);
  const unlit = await lights();
  await mason.choose("Furniture", "Brazier");
  await mason.click([6.6, 5.4, 1]);
  expect(await lights()).toBe(unlit + 1);

  await mason.walk(WEST, ["x", "<", 4.7]);
  await mason.walk(NORTH, ["y", "<", 5.7]);
  expect((await mason.hero()).z).toBe(2);
  await mason.choose("Furniture", "Bed");
  await mason.click([6.25, 6.25, 2]);

  expect(await mason.counts()).toEqual({
    ...{ foundation: 9, wall: 22, window_wall: 1, door_frame: 1, door: 1, ceiling: 17, stairs: 1 },
    ...{ roof: 4, roof_corner: 4, roof_peak: 1, table: 1, brazier: 1, bed: 1 },
  });
  const furniture = (await mason.pieces()).filter(({ kind }) => ["table", "bed"].includes(kind));
  expect(furniture).toMatchObject([
    { cell: [6, 6, 1], offset: [2, 2, 0], twist: 1 },
    { cell: [6, 6, 2], offset: [2, 2, 0], twist: 0 },
  ]);
  await mason.press("KeyB");
  await mason.walk(["KeyS", "KeyA"], ["y", ">", 7.3]);
  await mason.walk(["KeyS", "KeyD"], ["x", ">", 5.1]);
  await mason.press("KeyF");
  await page.evaluate(() => game.step());
  expect((await mason.pieces()).find(({ kind }) => kind === "door").open).toBe(false);
});

test("the piece bar takes the skill bar's place, its keys and the mouse, and gives them back", async ({
  page,
  mason,
  ground,
}) => {
  await expect(page.locator(".skills")).toBeHidden();
  // Without draw calls a picture is blank, so this one is red for stone.
  await page.evaluate(() => {
    game.builder.picture = ({ tier }) => new ImageData(Uint8ClampedArray.of(tier === "stone" ? 255 : 0, 0, 0, 255), 1);
  });
  await mason.press("KeyT");
  const picture = page.locator(".tiles canvas").first();
  expect(await picture.evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0])).toBe(255);
  await expect(page.locator(".tiles .cost").first()).toHaveText(/\d+ stone/);
  const { mana } = await mason.hero();
  await mason.press("Digit3");
  await mason.click([5.5, 6.1, GROUND]);
  await mason.press("KeyZ");
  await expect(mason.button("Floors")).toHaveAttribute("aria-pressed", "true");
  expect([await ground.step(10, "castStarted"), (await mason.hero()).mana]).toEqual([[], mana]);
  expect(await mason.pieces()).toMatchObject([{ kind: "fence_foundation", cell: [5, 6, 0], tier: "stone" }]);

  await mason.press("Escape");
  await expect(page.locator(".pieces")).toBeHidden();
  await expect(page.locator(".skills")).toBeVisible();
  await mason.click([5.5, 7.5, GROUND]);
  expect(await ground.step(10, "castStarted")).toHaveLength(1);
  expect(await mason.pieces()).toHaveLength(1);
});

test("quick build: a drag is one step, an offered slot is tapped, and a held key repeats", { tag: "@full" }, async ({
  page,
  mason,
}) => {
  await mason.stretch([4.5, 5.5, GROUND], [6.5, 6.5, GROUND]);
  await expect(mason.readout).toHaveText(/6 pieces.*Stability 100.*Costs 48 wood/);
  await mason.press("Escape");
  await page.mouse.up();
  expect(await mason.pieces()).toEqual([]);
  await mason.drag([4.5, 5.5, GROUND], [6.5, 6.5, GROUND]);
  await expect.poll(mason.wood).toBe(452);
  await mason.press("Control+z");
  expect(await mason.pieces()).toEqual([]);
  await expect.poll(mason.wood).toBe(500);
  await mason.press("Control+y");
  expect(await mason.pieces()).toHaveLength(6);

  await mason.choose("Walls", "Wall");
  await mason.drag([4.5, 5.15, 1], [6.5, 5.3, 1]);
  expect(await mason.cells("wall")).toEqual(["4,5,1", "5,5,1", "6,5,1"]);
  await expect(page.locator(".offers i").first()).toBeVisible();
  const marks = await page.locator(".offers i").evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect()));
  const highest = marks.sort((a, b) => a.top - b.top)[0];
  await page.mouse.click(highest.left + highest.width / 2, highest.top + highest.height / 2);
  expect((await mason.cells("wall")).filter((cell) => cell.endsWith(",2"))).toHaveLength(1);

  await mason.choose("Foundations", "Foundation");
  await mason.pointAt([4.5, 8.5, GROUND]);
  await page.keyboard.down("KeyE");
  for (const x of [5.5, 6.5]) await mason.pointAt([x, 8.5, GROUND]);
  await page.keyboard.up("KeyE");
  await mason.pointAt([7.5, 8.5, GROUND]);
  expect((await mason.cells("foundation")).filter((cell) => cell.includes(",8,"))).toEqual(["4,8,0", "5,8,0", "6,8,0"]);
});

test("pieces are turned, mirrored, picked, upgraded, repaired, moved and dismantled", async ({ page, mason }) => {
  await mason.drag([4.5, 6.5, GROUND], [6.5, 6.5, GROUND]);
  await mason.choose("Stairs", "Ramp");
  await mason.pointAt([4.5, 6.5, 1]);
  await mason.press("KeyM");
  const { yaw } = await page.evaluate(() => game.builder.aim(game.project([4.5, 6.5, 1])).pieces[0]);
  await mason.press("KeyR");
  await mason.click([4.5, 6.5, 1]);
  const ramp = (await mason.pieces()).at(-1);
  expect(ramp).toMatchObject({ kind: "ramp", cell: [4, 6, 1], yaw: (yaw + 1) % 4, mirror: true });

  await mason.press("KeyN");
  await mason.click([4.5, 6.5, 1.5]);
  await mason.click([5.5, 6.5, 1]);
  expect((await mason.pieces()).at(-1)).toMatchObject({ id: ramp.id, cell: [5, 6, 1] });

  const end = [6.8, 6.8, 1];
  await mason.press("KeyU");
  await mason.pointAt(end);
  await expect(mason.readout).toContainText("Foundation: wood to stone");
  await mason.click(end);
  expect((await mason.pieces()).map(({ tier }) => tier)).toEqual(["wood", "wood", "stone", "wood"]);
  await mason.press("KeyQ");
  await expect(page.locator(".pieces [aria-pressed=true]")).toHaveText([/Foundations/, /Stone/, /Foundation/]);

  await mason.choose("Walls", "Wall");
  await mason.click([6.9, 6.5, 1]);
  const wallLife = async () => (await mason.pieces()).at(-1).hp;
  const full = await wallLife();
  await page.evaluate(() => {
    const actor = game.world.spawn({ actor: "sorceress", at: [8.5, 6.5], team: 1 });
    game.world.send({ type: "cast", actor, skill: "fire_bolt", at: [6.5, 6.5, 1] });
    game.step(40);
    game.world.send({ type: "despawn", actor });
    game.step();
  });
  expect(await wallLife()).toBeLessThan(full);
  await mason.press("KeyY");
  await mason.click([7.06, 6.5, 1.5]);
  expect(await wallLife()).toBe(full);
  await expect(mason.readout).toHaveText("Done");

  await mason.choose("Floors", "Ceiling");
  await mason.drag([7.5, 6.5, 1], [9.5, 6.5, 1]);
  await mason.press("KeyX");
  await mason.pointAt([7.5, 6.5, 1]);
  await expect(mason.readout).toContainText("2 pieces would fall");
  await mason.click([7.5, 6.5, 1]);
  expect(await mason.cells("ceiling")).toEqual([]);
  await mason.button("Undo").click();
  expect(await mason.cells("ceiling")).toHaveLength(3);
});

test("a good click is not followed by a refusal, a frame moves with its door, and undo asks before a collapse", {
  tag: "@full",
}, async ({ page, mason }) => {
  await mason.click([5.5, 6.5, GROUND]);
  await expect(mason.readout).not.toContainText("Another piece");
  await mason.drag([6.5, 6.5, GROUND], [7.5, 6.5, GROUND]);
  await mason.choose("Doors", "Door frame");
  await mason.click([5.5, 6.9, 1]);
  await mason.press("Digit2");
  await mason.click([5.5, 7, 1.5]);
  await expect(mason.readout).toHaveText("Done");
  await page.mouse.down();
  await page.mouse.up();
  await expect(mason.readout.locator(".refusal"), "a second click there is refused").toBeVisible();

  await mason.press("KeyN");
  await mason.click([5.08, 7.06, 1.5]);
  await mason.click([7.5, 6.9, 1]);
  expect([await mason.cells("door_frame"), await mason.cells("door")]).toEqual([["7,6,1"], ["7,6,1"]]);

  await mason.choose("Walls", "Wall");
  await mason.click([5.5, 6.1, 1]);
  const { yaw } = (await mason.pieces()).at(-1);
  const stack = (z) =>
    page.evaluate(
      ([yaw, z]) => game.world.send({ type: "place", kind: "wall", cell: [5, 6, z], yaw }) ?? game.step(),
      [yaw, z],
    );
  await stack(2);
  const question = page.getByRole("dialog");
  await mason.press("Control+z", "Control+z", "Control+z");
  await expect(question).toContainText("1 other piece would fall");
  await expect(page.locator(".marker.falling")).toHaveCount(1);
  await mason.press("Enter");
  await expect(page.locator(".marker.falling")).toHaveCount(0);
  expect(await mason.cells("wall")).toHaveLength(2);

  await mason.button("Undo").click();
  await stack(3);
  await question.getByRole("button", { name: "Undo" }).click();
  await expect(question, "more has been built meanwhile").toContainText("2 other pieces would fall");
  await question.getByRole("button", { name: "Undo" }).click();
  expect(await mason.cells("wall")).toEqual([]);
  await mason.press("Control+y");
  expect(await mason.cells("wall")).toHaveLength(3);
});

test("a refused ghost says why: materials, until building is free, and another team's land", { tag: "@full" }, async ({
  page,
  mason,
}) => {
  await mason.press("KeyT", "KeyT");
  await mason.stretch([3.5, 4.5, GROUND], [7.5, 8.5, GROUND]);
  await expect(mason.readout.locator(".refusal")).toHaveText(/That needs .*iron more/);
  await page.mouse.up();
  expect(await mason.pieces()).toEqual([]);
  await mason.button("Free building").click();
  await mason.drag([3.5, 4.5, GROUND], [7.5, 8.5, GROUND]);
  expect(await mason.pieces()).toHaveLength(25);

  await mason.button("Rival").click();
  await page.evaluate(() => game.step());
  await mason.click([8.5, 6.5, GROUND]);
  await expect(mason.readout.locator(".refusal")).toHaveText("That belongs to another team.");
  await mason.press("KeyX");
  await mason.click([5.5, 6.5, 1]);
  expect(await mason.pieces()).toHaveLength(25);
  await mason.button("Home").click();
  await mason.click([5.5, 6.5, 1]);
  expect(await mason.pieces()).toHaveLength(24);
});

test("a blueprint is selected, listed, turned, pasted, and shared as text and as a file", { tag: "@full" }, async ({
  page,
  mason,
}) => {
  const panel = page.getByRole("region", { name: "Blueprint" });
  const [box, status] = [panel.getByRole("textbox"), panel.getByRole("status")];
  await mason.drag([4.5, 6.5, GROUND], [6.5, 6.5, GROUND]);
  await mason.click([4.5, 7.5, GROUND]);
  await mason.press("KeyC");
  await mason.drag([4.5, 6.5, 1], [5.5, 7.5, 1]);
  await expect(panel).toContainText(/3 pieces in 2 × 2 × 1 cells.*24 wood.*3 × Foundation/);
  const text = await box.inputValue();
  const pasted = async (at) => {
    const before = await mason.cells("foundation");
    await mason.click(at);
    const added = (await mason.cells("foundation")).filter((cell) => !before.includes(cell));
    await mason.press("Control+z");
    return added;
  };
  const spot = [8.5, 8.5, GROUND];
  const unturned = ["7,7,0", "7,8,0", "8,7,0"];
  expect(await pasted(spot)).toEqual(unturned);
  await mason.press("KeyM");
  expect(await pasted(spot)).toEqual(["7,7,0", "8,7,0", "8,8,0"]);
  await mason.press("KeyR");
  expect(await pasted(spot)).toEqual(["7,8,0", "8,7,0", "8,8,0"]);

  const [download] = await Promise.all([page.waitForEvent("download"), mason.button("Save").click()]);
  await box.fill(text.slice(0, -8));
  await expect(status).toHaveText(/cut short/);
  const chooser = panel.locator("input[type=file]");
  const name = "<img src=x onerror=alert(1)>.txt";
  await chooser.setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.alloc(9 << 20) });
  await expect(status).toHaveText(`${name} is over 8 MB, which no blueprint is.`);
  await chooser.setInputFiles(await download.path());
  await expect(status).toBeEmpty();
  expect(await pasted(spot)).toEqual(unturned);

  await box.fill("a shopping list");
  await expect(status).not.toBeEmpty();
  await chooser.setInputFiles({
    name: "notepad.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${text}\r\n`),
  });
  await expect(box).toHaveValue(text);
  await expect(status).toBeEmpty();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await mason.button("Copy text").click();
  await expect(status).toHaveText("Copied.");
  await mason.press("Escape", "Control+v");
  expect(await pasted(spot)).toEqual(unturned);
  await box.fill(`\n ${text.slice(0, 20)}\r\n${text.slice(20)} \n`);
  await mason.pointAt(spot);
  await mason.press("KeyM");
  await expect(status).toBeEmpty();
  expect(await pasted(spot), "the key mirrors it, and is not typed").toEqual(["7,7,0", "8,7,0", "8,8,0"]);

  await box.click();
  await mason.press("Control+v");
  await box.click();
  await mason.pointAt(spot);
  await mason.press("KeyM");
  await expect(box, "neither a paste into its text nor a key after a click in it spoils it").toHaveValue(text);
  expect(await pasted(spot)).toEqual(["7,7,0", "8,7,0", "8,8,0"]);
});

test("the stability view has a legend, and the ghost follows a turned camera", { tag: "@full" }, async ({
  page,
  mason,
}) => {
  await mason.press("Backslash", "BracketRight");
  await expect(page.getByRole("region", { name: "Stability" }).locator("p")).toHaveText([
    /100/,
    /80/,
    /60/,
    /40/,
    /20/,
  ]);
  expect(await page.evaluate(() => game.camera.turn)).toBe(1);
  await mason.click([6.5, 5.5, GROUND]);
  expect(await mason.cells("foundation")).toEqual(["6,5,0"]);
});

test.describe(() => {
  test.use({ draws: true, viewport: { width: 640, height: 480 } });

  test("blueprints are kept in a library with names and pictures, and Open a file adds to it", {
    tag: "@full",
  }, async ({ page, mason }) => {
    const [panel, rows] = [page.getByRole("region", { name: "Blueprint" }), page.locator(".slot")];
    const text = readFileSync(fixture("first", "blueprint.txt"), "utf8");
    const name = "<b>Step</b> 台";
    await page.evaluate(() => void Object.assign(StorageManager.prototype, { persisted: async () => true }));
    await mason.click([5.5, 6.5, GROUND]);
    await mason.press("KeyC");
    await mason.click([5.5, 6.5, 1]);
    await mason.button("Keep").click();
    await page.getByRole("textbox", { name: "Name" }).fill(name);
    await mason.press("Enter");
    await expect(panel.getByRole("status")).toHaveText("It is in your library.");

    await page.goto("./");
    await page.waitForFunction(() => globalThis.game && !game.pause());
    const open = (name, contents) =>
      page
        .locator("#title input[type=file]")
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
    await open("cut.txt", text.slice(0, -12));
    await expect(page.getByRole("alert")).toHaveText("The blueprint is cut short.");
    await open("Hut.blueprint.txt", text);
    await expect(rows).toHaveText([/^Hut16 pieces in 2 × 2 × 3/, new RegExp(`^${name}1 piece`)]);
    await expect(page.getByRole("dialog")).toContainText("choose Library");
    // The hut is of stone and the step of wood, and each fills the middle of its picture.
    const middles = await rows.locator("img").evaluateAll((all) =>
      Promise.all(
        all.map(async (picture) => {
          await picture.decode();
          const pen = new OffscreenCanvas(1, 1).getContext("2d");
          pen.drawImage(await createImageBitmap(picture, 116, 60, 24, 24, { resizeWidth: 1, resizeHeight: 1 }), 0, 0);
          const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
          return red > green * 1.15 ? "wood" : blue > green * 0.85 ? "stone" : "grass";
        }),
      ),
    );
    expect(middles).toEqual(["stone", "wood"]);

    await rows.first().getByRole("button", { name: "Rename" }).click();
    await page.getByRole("textbox", { name: "Name" }).fill("Tower");
    await mason.press("Enter");
    await rows.last().getByRole("button", { name: "Erase" }).click();
    await mason.press("ArrowRight", "Enter");
    await expect(rows).toHaveText([/^Tower/]);
    await page.evaluate(() => app.train().then(() => game.pause()));
    await mason.press("KeyB", "KeyC");
    await mason.button("Library").click();
    await rows.getByRole("button", { name: "Tower" }).click();
    await expect(panel).toContainText(/Tower16 pieces/);
    await expect(panel.getByRole("textbox")).toHaveValue(text.trim());
  });
});
