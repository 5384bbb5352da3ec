// The studio's draft: opening, saving, bad files, and what is kept in the browser.
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { ROOT } from "../../scripts/lib/shell.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { modelFiles } from "../support/models.js";
import { STUDIO, test } from "./studio.js";

const MARKUP = '<img src="x" onerror="document.title = 1">';
/** As Notepad saves it, with numbers and spacing that JSON.stringify would change. */
const PACK = `\ufeff{ "skills": {\r\n\t"__proto__": { "name": ${JSON.stringify(MARKUP)}, "learnedBy": ["warden"], "priority": 1.0 }\r\n}, "version": 1 }`;
const SPRITE = { page: "page.png", x: 0, y: 0, width: 1, height: 1, anchorX: 0, anchorY: 0 };
const OVERLAY = {
  ...{ frames: 1, directions: 1, animRate: 16, trans: 3, preDraw: false, initRadius: 0, radius: 0, color: [0, 0, 0] },
  ...{ offset: [0, 0], heights: [0, 0, 0, 0], box: { left: 0, top: 0, width: 1, height: 1 }, sprites: [SPRITE] },
};
const MANIFEST = Buffer.from(JSON.stringify({ version: 1, overlays: { dot: OVERLAY } }));

/** A zip that says that its one file unpacks to 600 MB, as one of its size could. */
function boastingZip() {
  const zip = Buffer.from(zipSync({ "overlays.json": Buffer.alloc(2 ** 20) }, { level: 0 }));
  zip.writeUInt32LE(600 * 2 ** 20, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

const BAD_FILES = [
  [
    "typo.json",
    '{ "version": 1, "skills": { "smite": { "clip": "csat" } } }',
    'typo.json: skills.smite.clip: no clip "csat" (did you mean "cast"?)',
  ],
  ["cut.json", '{ "version": 1,\n"skills": {', "is not JSON: EOF while parsing an object at line 2"],
  ["newer.json", '{ "version": 2 }', "needs a newer Runemason"],
  ["address.json", "/www/assets/content/common.json", "should be a JSON object"],
  ["wide.json", Buffer.from('\ufeff{ "version": 1 }', "utf16le"), "is not UTF-8"],
  ["huge.json", "{", "over the limit of 32 MB"],
  ["cut.zip", zipSync({ "overlays.json": MANIFEST }).subarray(0, 90), "cut.zip cannot be unzipped"],
  ["boast.zip", boastingZip(), "over the limit of 512 MB"],
  ["pageless.zip", zipSync({ "overlays.json": MANIFEST }), "lacks its page page.png"],
  ["smudged.zip", zipSync({ "a/overlays.json": MANIFEST, "a/page.png": MANIFEST }), "page.png is not a picture"],
  ["d2data.mpq", "not an archive", /d2data.mpq: is not an MPQ/],
  ["cut.glb", modelFiles("lectern.glb")["lectern.glb"].subarray(0, 900), "cut.glb is cut short"],
  ["pal.dat", "not a palette", /pal.dat: .*palette/],
  ["fire.gif", "GIF89a", "fire.gif is not PNG"],
  ["chair.blend", "BLENDER", "File > Export > glTF 2.0"],
];

test("an untouched pack is saved as it was, through edits undone, bad files and a reload", { tag: "@full" }, async ({
  page,
  ui,
}) => {
  const folder = makeFolder({ "mod.pack.json": PACK, ...Object.fromEntries(BAD_FILES) });
  truncateSync(join(folder, "huge.json"), 32 * 2 ** 20 + 1);
  try {
    await ui.press("2");
    await ui.choose("Open", join(folder, "mod.pack.json"));
    await ui.expectNotice("Opened mod.pack.json");
    await ui.button(MARKUP).click();
    await expect(page.locator(".inspector h2")).toHaveText(MARKUP);
    await ui.type(ui.field("__proto__.priority"), 7);
    expect(JSON.parse((await ui.save()).bytes).skills).toEqual(JSON.parse(PACK.slice(1).replace("1.0", "7")).skills);
    await ui.press("Control+z");

    for (const [name, , message] of BAD_FILES) {
      await ui.drop(join(folder, name));
      await expect(page.getByRole("alert"), name).toContainText(message);
      await ui.press("Escape");
    }
    await expect(ui.button("Undo")).toHaveAttribute("title", "Open");
  } finally {
    removeFolder(folder);
  }
  await ui.open();
  expect(await ui.save()).toEqual({ name: "mod.pack.json", bytes: Buffer.from(PACK) });
  await expect(page).toHaveTitle("Runemason Studio");
});

test("work survives Ctrl+Z in a search, New, Open, faults and a panic", { tag: "@full" }, async ({ page, ui }) => {
  const file = (name, text) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  const [own, dialog] = [page.locator(".list .own"), page.getByRole("dialog")];
  await ui.press("2");
  await ui.type(page.getByLabel("Name a new skill"), "Smite", "Enter");
  await ui.press("/", "x", "Control+z");
  await expect(page.getByLabel("Search")).toHaveValue("");
  await expect(own).toHaveCount(1);

  await ui.button("New").click();
  await expect(dialog).toContainText("unsaved work in the pack");
  await ui.press("Control+z", "Escape");
  await ui.choose("Open", file("empty.json", '{ "version": 1 }'));
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(ui.button("Open")).toBeFocused();
  await expect(own).toHaveCount(1);

  // The core panics when JSON.parse refuses its events, so that stands in for a bug.
  const panic = () =>
    page.evaluate(() => {
      const [{ game }, { parse }] = [studio.preview, JSON];
      game.resume();
      game.world.send({ type: "place", kind: "foundation", cell: [9, 9, 0] });
      JSON.parse = () => parse("");
      try {
        game.step();
      } catch (error) {
        return error.name;
      } finally {
        JSON.parse = parse;
      }
    });
  const expectRevived = async () => {
    await expect(own).toHaveCount(1);
    await ui.settle();
    expect(await ui.picture()).toBe(picture);
    await expect(page.getByRole("alert")).toHaveCount(0);
  };
  const picture = await ui.picture();
  expect(await panic()).toBe("PanicError");
  await expectRevived();
  await panic();
  await ui.button("Try again").click();
  await expectRevived();

  const faulty = '{ "version": 1, "skills": { "smite": { "learnedBy": ["warden"], "priority": 1, "clip": "csat" } } }';
  await ui.choose("Open", file("typo.json", faulty));
  await ui.button("Open it anyway").click();
  await ui.button("Open it").click();
  await own.getByRole("button").click();
  await ui.type(ui.field("smite.priority"), 7);
  expect(JSON.parse((await ui.save()).bytes).skills.smite).toMatchObject({ clip: "csat", priority: 7 });
  await ui.expectNotice(/Saved typo.json, but a game would refuse it.*no clip "csat"/);
  await ui.button("New").click();
  await expect(own).toHaveCount(0);
});

test("a stored draft of version 1 opens, and a second tab or a newer draft is not written over", {
  tag: "@full",
}, async ({ page, ui }) => {
  const stored = (record) =>
    page.evaluate(async (record) => {
      const { idbGet, idbSet } = await import("/pkg/lib/studio.js");
      return record ? idbSet("runemason-studio-draft", record) : idbGet("runemason-studio-draft");
    }, record);
  const record = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/studio-draft-1.json")));
  await stored(record);
  const second = await page.context().newPage();
  await second.goto(STUDIO);
  await expect(second.getByRole("alert")).toContainText("open in another tab");
  await second.keyboard.press("2");
  await expect(second.locator(".list .own")).toHaveText("Shout");
  await second.getByRole("button", { name: "New" }).click();
  await second.getByRole("button", { name: "Empty it" }).click();
  await expect(second.locator(".list .own")).toHaveCount(0);
  await second.close();
  expect(await stored()).toEqual(record);

  await stored({ ...record, version: 2 });
  await ui.open();
  await expect(page.getByRole("alert")).toContainText("from a newer studio");
  await ui.button("New").click();
  expect(await stored()).toEqual({ ...record, version: 2 });
});

test("the studio imports only the package's entry points, and the game loads none of it unasked", () => {
  const importsIn = (folder, pattern) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => name.endsWith(".js"))
      .flatMap((name) => {
        const text = readFileSync(join(ROOT, folder, name), "utf8");
        return [...text.matchAll(pattern)].map(([, path]) => join(folder, name, "..", path).replaceAll("\\", "/"));
      });
  const [any, atLoad] = [/(?:from |import\()"(\.[^"]+)"/g, /from "(\.[^"]+)"/g];
  const outside = importsIn("www/studio", any).filter((path) => !path.startsWith("www/studio/"));
  expect(new Set(outside)).toEqual(
    new Set(["www/shell/index.js", "www/shell/bake.js", "www/shell/sound.js", "www/ui/index.js", "pkg/lib/studio.js"]),
  );
  const game = [...importsIn("www/play", atLoad), ...importsIn("www/shell", any)];
  expect(game.filter((path) => /studio|shell\/bake\.js/.test(path))).toEqual([]);
  expect(importsIn("www/play", any).filter((path) => /www\/studio|shell\/bake\.js/.test(path))).toEqual([
    "www/studio/draft/handover.js",
  ]);
});
