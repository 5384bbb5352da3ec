// The draft as a whole: what the first release stored, the list of changes, and keeping it safe.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { dumpStore } from "../fixtures/studio-draft/records.js";
import { skipDraws } from "./fixtures.js";
import { Player } from "./player.js";
import { test } from "./studio.js";

/** What the first release's studio put in IndexedDB, and the two files that it saved of the same draft. */
const fixture = (name) => readFileSync(new URL(`../fixtures/studio-draft/first/${name}`, import.meta.url));
const STORED = JSON.parse(fixture("store.json"));

test.describe("with the first release's draft", () => {
  test.use({ stored: STORED });

  test("it opens whole, and is stored again whole", async ({ page, ui }) => {
    await expect(page.getByRole("alert")).toHaveCount(0);
    await ui.button("ember").click();
    await expect(page.getByLabel("Offset x")).toHaveValue("30");
    const atlas = await ui.save();
    const [saved, expected] = [unzipSync(atlas.bytes), unzipSync(fixture("embers.zip"))];
    const manifest = (files) => JSON.parse(Buffer.from(files["overlays.json"]));
    expect([atlas.name, manifest(saved)]).toEqual(["embers.zip", manifest(expected)]);
    expect(saved["overlays-0.png"]).toEqual(expected["overlays-0.png"]);

    await ui.press("2");
    await ui.button("Long Cleave").click();
    await expect(page.getByLabel("Frames", { exact: true })).toHaveValue("20");
    await expect(page.locator(".frame-data div", { hasText: "Damage" })).toContainText("40");
    await ui.press("4");
    await ui.button("Lectern").click();
    await expect(page.locator(".totals")).toHaveText("62 triangles; 53 red, 24 white, 16 green");
    const pack = await ui.save();
    expect([pack.name, JSON.parse(pack.bytes)]).toEqual(["mine.pack.json", JSON.parse(fixture("mine.pack.json"))]);

    await ui.button("8 changes").click();
    await expect(page.getByLabel("Changes").locator("li > div")).toHaveText([
      /Holy\s*new/,
      // The draft has a whole copy, from before the built-in one gained a tag.
      /Fire Ball\s*changed: tags, cast overlay/,
      /Long Cleave\s*new/,
      /Long cleave\s*new/,
      /Parapet\s*new/,
      /Lectern\s*new/,
      /Lectern\s*new/,
      /Ember\s*new/,
    ]);
    await page.getByLabel("Changes").locator("li", { hasText: "Parapet" }).getByText("Delete").click();
    await ui.press("Control+z");
    expect(await dumpStore(page)).toEqual(STORED);
    expect(await page.evaluate(() => timesAsked)).toBe(1);
    await expect(page.getByText("may clear it")).toHaveCount(0);
  });

  test("Play opens the game with the draft as it now is, and refuses a faulty one", { tag: "@full" }, async ({
    page,
    ui,
  }) => {
    await ui.press("2");
    await ui.type(ui.field("amount[0]"), 50);
    await ui.button("Play").click();
    await expect(page.getByRole("alert").first()).toContainText(/cannot be played yet\.\W*skills.slash.effects/);
    await ui.press("Control+z");
    await ui.type(page.getByLabel("Name a new skill"), "Hack", "Enter");

    // As after following the title's link to the studio in the game's tab.
    await page.evaluate(() => Object.assign(window, { name: "runemason-draft" }).name);
    const [tab] = await Promise.all([page.waitForEvent("popup"), ui.button("Play").click()]);
    await expect(tab.locator(".skills .tile").first()).toHaveAccessibleName("Hack");
    const found = await tab.evaluate(() => ({
      mode: game.world.mode().kind,
      furniture: game.world.pieceKinds().some(({ kind }) => kind === "lectern"),
      overlay: game.world.overlayNames().includes("ember"),
    }));
    expect(found).toEqual({ mode: "sandbox", furniture: true, overlay: true });
    await tab.evaluate(() => game.pause());

    await page.getByLabel("Actor").selectOption("sorceress");
    await ui.type(page.getByLabel("Name a new skill"), "Dart", "Enter");
    await ui.press("Control+Enter");
    await expect(tab.locator(".skills .tile").first()).toHaveAccessibleName("Dart");
    await tab.keyboard.press("c");
    await expect(tab.getByRole("dialog").getByTitle("Dart")).toBeVisible();
    expect(page.context().pages()).toHaveLength(2);
  });

  test("a dungeon with its imported furniture opens elsewhere, and so do its files", { tag: "@full" }, async ({
    page,
    ui,
    browser,
  }) => {
    const atlas = await ui.save();
    await ui.press("2");
    const pack = await ui.save();
    const [tab] = await Promise.all([page.waitForEvent("popup"), ui.button("Play").click()]);
    const maker = new Player(tab);
    await expect(tab.locator(".skills .tile").first()).toBeVisible();
    await tab.evaluate(() => {
      const [{ world }, actor] = [game, game.player];
      game.pause();
      world.send({ type: "place", actor, kind: "foundation", cell: [3, 3, 0] });
      world.send({ type: "place", actor, kind: "lectern", cell: [3, 3, 1] });
      world.send({ type: "summon", actor, monster: "ghoul", at: [-2, 2] });
      game.step();
    });
    await maker.press("KeyH");
    const dungeon = await maker.download(maker.button("Share as a file"));

    const elsewhere = await browser.newContext({ viewport: { width: 560, height: 420 } });
    await skipDraws(elsewhere);
    const friend = await Player.of(await elsewhere.newPage());
    const found = () =>
      friend.page.evaluate(() => ({
        furniture: game.world.pieceKinds().some(({ kind }) => kind === "lectern"),
        skill: game.world.skills(game.player).some(({ skill }) => skill === "long_cleave"),
        overlay: game.world.overlayNames().includes("ember"),
      }));
    await friend.open(new URL("../../", page.url()).href);
    await friend.choose(dungeon);
    await friend.enter(() => friend.page.getByRole("dialog").getByRole("button", { name: "Warden" }).click());
    expect(await found()).toEqual({ furniture: true, skill: true, overlay: true });
    // A dungeon's building is terrain. The lectern is in the way at the middle of its floor, and not at a corner.
    const fits = (offset) =>
      friend.page.evaluate(
        (offset) => game.world.checkPlacement({ kind: "stool", cell: [3, 3, 1], offset }).ok,
        offset,
      );
    expect([await fits([4, 4, 0]), await fits([1, 1, 0])]).toEqual([false, true]);

    await friend.quit();
    await friend.choose([pack.name, pack.bytes], [atlas.name, atlas.bytes]);
    await expect(friend.page.locator("#title .packs")).toContainText("mine.pack.json, embers.zip");
    await friend.enter(() => friend.button("Warden").click());
    expect(await found()).toEqual({ furniture: true, skill: true, overlay: true });
    await elsewhere.close();
  });
});

test.describe("in a browser that may clear the draft", () => {
  test.use({ isPersistent: false });

  test("the export is offered once, and edits, names and messages behave", { tag: "@full" }, async ({ page, ui }) => {
    const [heading, namer] = [page.locator(".inspector .heading small"), page.getByLabel("Name a new skill")];
    await ui.press("2");
    await page.getByLabel("Actor").selectOption("sorceress");
    for (const [name, refusal] of [
      ["   ", "Type a name"],
      ["fire ball", "is taken"],
    ]) {
      await ui.type(namer, name, "Enter");
      await expect(page.getByRole("alert")).toContainText(refusal);
    }
    await ui.type(ui.field("fire_bolt.name"), "  ");
    await expect(ui.field("fire_bolt.name")).toHaveValue("Fire Bolt");
    expect(await page.evaluate(() => timesAsked)).toBe(0);

    await ui.button("Missile: Fire bolt").click();
    await expect(ui.field("fire_bolt.speed")).toHaveValue("6.25");
    await ui.type(ui.field("fire_bolt.speed"), 10);
    await ui.button("← Back").click();
    await expect(heading).toHaveText("fire_bolt · changed");
    const [download] = await Promise.all([page.waitForEvent("download"), ui.button("Save it as files").click()]);
    expect(JSON.parse(readFileSync(await download.path())).missiles.fire_bolt.speed).toBe(512);
    await ui.button("Revert").click();
    await expect(heading).toHaveText("fire_bolt · built in");
    await expect(ui.button("0 changes")).toBeVisible();

    await ui.open();
    await ui.button("Save atlas").click();
    await expect(page.getByRole("alert")).toContainText("The atlas was not saved");
    await ui.press("3");
    await expect(page.getByRole("alert")).toHaveCount(0);

    // A new piece is drawn from its solids, which are dragged, and it is tried on the room's floor.
    const wall = await ui.picture();
    await ui.type(page.getByLabel("Name a new kind"), "Low wall", "Enter");
    const plain = await ui.picture();
    expect(plain).not.toBe(wall);
    const [top, middle] = await page.evaluate(() => [3, 2.5].map((z) => studio.preview.game.project([0, 0, z])[1]));
    await ui.drag(page.locator('[data-face="Top"]'), [0, middle - top]);
    await expect(ui.field("solids[0].max[2]")).toHaveValue("0.5");
    expect(await ui.picture()).not.toBe(plain);
    await ui.press("t");
    const canvas = await page.locator("#stage canvas").boundingBox();
    const [x, y] = await page.evaluate(() => studio.preview.game.project([0.5, 0.1, 1]));
    await page.mouse.click(canvas.x + x, canvas.y + y);
    await expect(page.getByRole("log")).toContainText("1 standing");
    expect(await page.evaluate(() => studio.preview.game.world.pieces().at(-1).kind)).toBe("low_wall");

    expect(await page.evaluate(() => timesAsked)).toBe(1);
    await expect(page.getByText("may clear it")).toHaveCount(0);
  });
});
