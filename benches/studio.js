// The studio in Chromium: how soon an edit reaches the preview, and how long a large mesh takes to voxelise.
import { vase } from "../tests/support/models.js";
import { withBrowser } from "./lib/browser.js";
import { judge, median } from "./lib/figures.js";

const ROUNDS = 15;
const MODEL = JSON.stringify(vase(125, 200));
const EDIT = { atMost: 100, unit: "ms" };

/**
 * Runs in the page: milliseconds from the next key or click to the end of the draw calls that show its edit.
 * @returns {Promise<number>}
 */
function timeNextEdit() {
  const { game } = Reflect.get(globalThis, "studio").preview;
  // Waits for the last picture, since drawing in software takes the cores that the page would have to itself.
  const gl = game.canvas.getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return new Promise((resolve) => {
    let start = 0;
    const note = (/** @type {Event} */ event) => (start ||= event.timeStamp);
    for (const type of ["keydown", "pointerdown"]) addEventListener(type, note, { once: true, capture: true });
    game.render = () => {
      delete game.render;
      game.render();
      resolve(performance.now() - start);
    };
  });
}

/**
 * Runs in the page.
 * @param {string} model
 */
async function timeVoxelising(model) {
  const { baker } = /** @type {import("../www/studio/studio.js").Studio} */ (Reflect.get(globalThis, "studio"));
  const files = { "vase.gltf": new TextEncoder().encode(model) };
  return Array.from({ length: 5 }, () => {
    const start = performance.now();
    const { shape } = baker.importModel(files, "vase.gltf");
    const read = performance.now();
    baker.voxelise(shape);
    return { reading: read - start, voxelising: performance.now() - read };
  });
}

await withBrowser(async (openPage) => {
  const page = await openPage();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(new URL("www/studio/", page.url()).href);
  const settle = async () => {
    await page.waitForFunction("globalThis.studio && !studio.preview.isBusy && !studio.job");
    // The panels follow the preview.
    await page.waitForTimeout(700);
  };
  /** @type {(tool: string, prepare: () => Promise<unknown>, edit: (round: number) => Promise<unknown>) => Promise<number>} */
  const time = async (tool, prepare, edit) => {
    await page.keyboard.press("Escape");
    await page.keyboard.press(tool);
    await prepare();
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await settle();
      const timing = await page.evaluateHandle(`({ done: (${timeNextEdit})() })`);
      await edit(round);
      times.push(Number(await timing.evaluate((held) => Reflect.get(Object(held), "done"))));
    }
    return median(times);
  };
  const raise = () => page.keyboard.press("ArrowUp");
  const timeSkill = () => time("2", () => page.locator('[name$="amount[1]"]').focus(), raise);
  /** @type {(round: number) => Promise<void>} */
  const dab = (round) =>
    page.locator(".grid").click({ position: { x: 5, y: 5 }, button: round % 2 ? "right" : "left" });

  await settle();
  judge("An overlay's offset", await time("1", () => page.getByLabel("Offset x").focus(), raise), EDIT);
  judge("A skill's damage", await timeSkill(), EDIT);
  const site = page.getByLabel("Site top", { exact: true });
  judge(
    "A socket",
    await time(
      "3",
      () => site.hover(),
      () => site.click(),
    ),
    EDIT,
  );
  judge("A voxel", await time("4", settle, dab), EDIT);

  const runs = await page.evaluate(timeVoxelising, MODEL);
  console.log(`Reading 50,000 triangles: ${median(runs.map(({ reading }) => reading)).toFixed(0)} ms`);
  judge("Voxelising them at four angles", median(runs.map(({ voxelising }) => voxelising)), {
    atMost: 1000,
    unit: "ms",
  });

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Import a model").click()]);
  await chooser.setFiles({ name: "vase.gltf", mimeType: "model/gltf+json", buffer: Buffer.from(MODEL) });
  await page.getByText("Imported 50,000 triangles").waitFor();
  console.log(
    `A voxel of that mesh, which is built again once the brush rests: ${(await time("4", settle, dab)).toFixed(0)} ms`,
  );
  judge("A skill's damage, with that mesh in the pack", await timeSkill(), EDIT);
});
