// Makers' glTF models as they are drawn, beside three.js's picture of the same file, time and camera.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { build } from "esbuild";
import { ART_FILES, glbOf, gltfFilesOf, packed, puppet } from "../support/puppet.js";
import { serveFolder } from "./picture/art.js";
import { Picture, startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const SIZE = 200;
const SCALE = 400;
const CAMERA = { center: [0, 0, 0.35], yaw: 35, pitch: 20, distance: 1.7, fov: 45 };
const FULL = { tag: "@full" };

const packOf = (model, shape, more) => ({
  version: 1,
  actors: { figure: { extend: "warden", shape: "figure" } },
  ...more,
  shapes: { figure: { model: { file: "/art/figure.glb", scale: SCALE, ...model }, ...shape }, ...more?.shapes },
});

async function show(page, content, camera = CAMERA) {
  const game = await startGame(page, { size: [SIZE, SIZE], level: "none", content });
  await game.call("setCamera", { view: "perspective", ...camera });
  return { ...game, id: await game.spawn({ actor: "figure", at: [0, 0], facing: [1, 0] }) };
}

async function theirs(page, options) {
  if (!(await page.evaluate(() => "threePicture" in globalThis))) {
    const entryPoints = [fileURLToPath(new URL("picture/three.js", import.meta.url))];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false, logLevel: "error" });
    await page.addScriptTag({ content: outputFiles[0].text });
  }
  const all = { url: "/art/figure.glb", scale: SCALE, camera: CAMERA, size: SIZE, seconds: 0, ...options };
  const url = await page.evaluate((all) => threePicture(all), all);
  return Picture.ofPng(Buffer.from(url.split(",")[1], "base64"));
}

/** The share of their union that both cover, and the mean difference of a channel where they do. */
function compare(ours, wanted, toColor = (pixel) => pixel) {
  const covers = (picture, x, y) => picture.at(x, y)[3] > 60;
  const either = ours.where((_, x, y) => covers(ours, x, y) || covers(wanted, x, y));
  const both = either.filter(([x, y]) => covers(ours, x, y) && covers(wanted, x, y));
  const apart = both.flatMap((at) =>
    toColor(ours.at(...at)).map((it, channel) => Math.abs(it - toColor(wanted.at(...at))[channel])),
  );
  expect(both.length).toBeGreaterThan(SIZE ** 2 / 50);
  return { overlap: both.length / either.length, difference: apart.reduce((sum, it) => sum + it) / apart.length };
}

function expectAlike(ours, wanted, label) {
  const { overlap, difference } = compare(ours, wanted);
  expect(overlap, label).toBeGreaterThan(0.97);
  expect(difference, label).toBeLessThan(4);
}

const changed = (change) => () => glbOf(puppet({ change }));
const FILES = {
  "linear keys": () => glbOf(puppet()),
  steps: () => glbOf(puppet({ interpolation: "STEP" })),
  "cubic splines": () => glbOf(puppet({ interpolation: "CUBICSPLINE" })),
  "gltfpack's quantisation and meshopt": async () => packed(await glbOf(puppet()), "-cc"),
  "gltfpack's newer compression": async () => packed(await glbOf(puppet()), "-cz"),
  "a transformed texture": changed(({ skin, transform }) =>
    transform(skin).setRotation(0.6).setScale([0.7, 0.7]).setOffset([0.2, 0.4]),
  ),
  "mirrored wrapping": changed(({ skin, transform }) => {
    transform(skin).setScale([2, 2]);
    skin.getBaseColorTextureInfo().setWrapS(33_648).setWrapT(33_071).setMagFilter(9728);
  }),
  "an alpha mask on both sides": changed(({ skin }) => skin.setAlphaMode("MASK").setDoubleSided(true)),
  "an alpha mask on one side": changed(({ skin }) => skin.setAlphaMode("MASK")),
  blending: changed(({ steel }) => steel.setAlphaMode("BLEND").setBaseColorFactor([0.8, 0.05, 0.8, 0.5])),
  "vertex colours": changed(({ primitive, data }) =>
    primitive.setAttribute("COLOR_0", data("VEC3", Array(24).fill([0.3, 0.9, 0.5]))),
  ),
  "a mirrored node": changed(({ document, nose }) => {
    const ear = document.createNode("Ear").setMesh(nose.getMesh());
    nose.getParentNode().addChild(ear.setScale([-2, 1, 1]).setTranslation([0.6, 0, 0]));
  }),
  "an armature in centimetres": changed(({ document, body }) => {
    const [scene] = document.getRoot().listScenes();
    const [outer, inner] = [0.01, 100].map((scale) => document.createNode().setScale([scale, scale, scale]));
    for (const node of scene.listChildren()) (node === body ? outer : inner).addChild(node);
    scene.addChild(outer.addChild(inner.setRotation([0, Math.SQRT1_2, 0, Math.SQRT1_2])));
  }),
  "two skins": changed(({ document, body, data }) => {
    const binds = data(
      "MAT4",
      [-1, 0].map((y) => [0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 0.5, 0, 0.8, y, 0, 1]),
    );
    const skin = document.createSkin().setInverseBindMatrices(binds);
    for (const joint of body.getSkin().listJoints().reverse()) skin.addJoint(joint);
    document.getRoot().listScenes()[0].addChild(document.createNode("Twin").setMesh(body.getMesh()).setSkin(skin));
  }),
  "no indices or normals": changed(({ sword, data }) => {
    const [primitive] = sword.getMesh().listPrimitives();
    const corners = [...primitive.getIndices().getArray()].map((at) =>
      primitive.getAttribute("POSITION").getElement(at, []),
    );
    primitive.setIndices(null).setAttribute("NORMAL", null).setAttribute("TEXCOORD_0", null);
    primitive.setAttribute("POSITION", data("VEC3", corners));
  }),
  "a second set of places, in bytes": changed(({ document, skin, data }) => {
    const places = data(
      "VEC2",
      Array.from({ length: 24 }, (_, at) => [at & 2 ? 255 : 0, at & 1 ? 100 : 0]),
      Uint8Array,
    );
    for (const mesh of document.getRoot().listMeshes())
      mesh.listPrimitives()[0].setAttribute("TEXCOORD_1", places.setNormalized(true));
    skin.getBaseColorTextureInfo().setTexCoord(1);
  }),
  "alpha in an opaque material": changed(({ steel }) => steel.setBaseColorFactor([0.8, 0.05, 0.8, 0])),
  "a shape key": changed(({ document, sword, data }) => {
    const key = document
      .createPrimitiveTarget()
      .setAttribute("POSITION", data("VEC3", Array(24).fill([0, 1, 0])).setSparse(true));
    sword.getMesh().setWeights([0.5]).listPrimitives()[0].addTarget(key);
  }),
};

for (const [index, [name, make]] of Object.entries(FILES).entries()) {
  test(`a model with ${name} is posed and coloured as three.js has it`, index === 0 ? {} : FULL, async ({ page }) => {
    await serveFolder(page, { "figure.glb": await make() });
    const game = await show(page, packOf());
    // The second is in the loop's second round.
    for (const [ticks, seconds] of [
      [7, 0.28],
      [34, 0.64],
    ]) {
      await game.call("step", ticks);
      expectAlike(await game.picture(), await theirs(page, { animation: "Idle", seconds }), `at ${seconds} s`);
    }
  });
}

test("the comparison tells one moment from another", FULL, async ({ page }) => {
  await serveFolder(page, { "figure.glb": await glbOf(puppet()) });
  const [early, late] = [
    await theirs(page, { animation: "Idle", seconds: 0.28 }),
    await theirs(page, { animation: "Idle", seconds: 0.32 }),
  ];
  expect(compare(early, late).overlap).toBeLessThan(0.95);
});

test("height fits what is shown, and a file's blow lands on its clip's", FULL, async ({ page }) => {
  await serveFolder(page, await gltfFilesOf(puppet({ animations: ["Armature|Swipe"] }), "figure"));
  const keyFrames = [{ frame: 10, scripts: ["apply"] }];
  const more = {
    clips: { swipe: { frames: 40, animation: "swipe", keyFrames } },
    skills: { swipe: { clip: "swipe", learnedBy: ["figure"] } },
  };
  const model = { file: "/art/figure.gltf", scale: undefined, height: 2 * SCALE, hide: ["sw*d"] };
  const game = await show(page, packOf(model, { blows: { swipe: 0.7 } }, more));
  await game.run({ type: "cast", actor: game.id, skill: "swipe" });
  const frame = () => game.handle.evaluate((game, id) => game.world.actor(id).action.frame, game.id);
  for (const [wanted, seconds] of [
    [5, 0.35],
    [10, 0.7],
    [25, 0.85],
  ]) {
    await game.call("step", wanted - (await frame()));
    const options = { url: "/art/figure.gltf", animation: "Armature|Swipe", seconds, hide: ["Sword"] };
    expectAlike(await game.picture(), await theirs(page, options), `frame ${wanted}`);
  }
});

test("a worn item's model follows its joint as a child node would", FULL, async ({ page }) => {
  const alone = ({ document, sword }) => document.getRoot().listScenes()[0].addChild(sword);
  const files = {
    "figure.glb": await glbOf(puppet()),
    "sword.glb": await glbOf(puppet({ animations: [], change: alone })),
  };
  await serveFolder(page, files);
  const more = {
    shapes: { sword: { model: { file: "/art/sword.glb", show: ["Sword"] } } },
    items: { sword: { slot: "hand", shape: "sword" } },
  };
  const game = await show(page, packOf({ hide: ["Sword"] }, { attach: [{ joint: "Hand", slot: "hand" }] }, more));
  await game.call("step", 5);
  expectAlike(await game.picture(), await theirs(page, { animation: "Idle", seconds: 0.2, hide: ["Sword"] }), "bare");
  await game.run({ type: "give", to: game.id, item: "sword" });
  await game.run({ type: "equip", actor: game.id, item: "sword" });
  expectAlike(await game.picture(), await theirs(page, { animation: "Idle", seconds: 0.28 }), "armed");
});

test("an emissive texture shows in the dark", FULL, async ({ page }) => {
  const glowing = ({ skin, texture }) =>
    skin.setBaseColorFactor([0, 0, 0, 1]).setEmissiveTexture(texture).setEmissiveFactor([0.5, 0.5, 0.5]);
  await serveFolder(page, {
    "figure.glb": Buffer.from(await glbOf(puppet({ isUnlit: false, animations: [], change: glowing }))),
  });
  const game = await show(page, packOf({ hide: ["Sword"] }));
  const { overlap, difference } = compare(await game.picture(), await theirs(page, { hide: ["Sword"] }));
  expect(overlap).toBeGreaterThan(0.97);
  expect(difference).toBeLessThan(8);
});

test("a file is fetched once, with progress; many copies share draw calls; and the rest waits until it is seen", async ({
  page,
}) => {
  const [glb, requests] = [await glbOf(puppet()), []];
  await serveFolder(page, { "figure.glb": glb, "late.glb": glb });
  const note = (request) => request.url().includes("/art/") && requests.push(request.url().split("/").at(-1));
  page.on("request", note);
  const shapes = {
    statue: { model: { file: "/art/figure.glb" } },
    late: { model: { file: "/art/late.glb" }, preload: false },
  };
  const pieces = { wall: { extend: "wall", tiers: { wood: { shape: "statue" } } } };
  const content = packOf({}, {}, { shapes, pieces });
  content.actors.late = { shape: "late", life: 1 };
  const result = await page.evaluate(async (content) => {
    const totals = [];
    const options = { container: box(64, 64), paused: true, player: null, quality: "low", content };
    const game = await runemason.createGame({ ...options, onProgress: ({ loaded }) => totals.push(loaded) });
    game.setCamera({ zoom: 0.05, center: [0, 0, 0] });
    const drawCalls = (from, to) => {
      for (let x = from; x < to; x++) {
        game.world.spawn({ actor: "figure", at: [x / 2, -2] });
        game.world.send({ type: "place", kind: "foundation", cell: [x, 1, 0] });
        game.world.send({ type: "place", kind: "wall", cell: [x, 1, 1], yaw: x % 2 ? 2 : 0 });
      }
      game.step();
      game.render();
      game.render();
      return game.stats().drawCalls;
    };
    const calls = [drawCalls(1, 2), drawCalls(2, 12), game.world.pieces().length];
    game.world.spawn({ actor: "late", at: [0, -3] });
    await fetch("/art/mark");
    game.render();
    const before = game.stats().figures;
    await game.ready();
    return { calls, gained: game.stats().figures - before, steps: totals.slice(1).map((it, at) => it - totals[at]) };
  }, content);
  page.off("request", note);
  expect(requests).toEqual(["figure.glb", "mark", "late.glb"]);
  expect(result.calls).toEqual([result.calls[0], result.calls[0], 22]);
  expect(result.gained).toBe(1);
  expect(result.steps).toContain(glb.length);
});

test("a faulty file refuses the game by name, or is an error event if it comes late", FULL, async ({ page }) => {
  await serveFolder(page, { "figure.glb": (await glbOf(puppet())).subarray(0, 999) });
  await expect(show(page, packOf())).rejects.toThrow(/ContentError.*shapes.figure: \/art\/figure.glb is cut short/s);
  const game = await show(page, packOf({}, { preload: false }));
  const heard = await game.handle.evaluate(async (game) => {
    const errors = [];
    game.on("error", ({ error }) => errors.push(error.name));
    await game.ready().catch((error) => errors.push(error.name));
    return [errors, game.step(2) && game.world.tick];
  });
  expect(heard).toEqual([["ContentError", "ContentError"], 2]);
});

const SPARE = ["1H_Sword_Offhand", "2H_Sword", "Badge_Shield", "Rectangle_Shield", "Spike_Shield"];
/** Our light differs, so only the shares of red, green and blue are compared. */
const hue = ([red, green, blue]) => [red, green, blue].map((it) => (255 * (it + 8)) / (red + green + blue + 24));

for (const options of [[], ["-cc", "-kn"]]) {
  test(`a real knight idles, runs and dies as three.js has it ${options.join(" ")}`, FULL, async ({ page }) => {
    test.skip(!ART_FILES, "RUNEMASON_ART_FILES is not set");
    const glb = readFileSync(`${ART_FILES}/adventurers/Knight.glb`);
    await serveFolder(page, { "figure.glb": options.length > 0 ? await packed(glb, ...options) : glb });
    const game = await show(page, packOf({ hide: SPARE }));
    const expectPose = async (animation, seconds) => {
      const at = await game.handle.evaluate((game, id) => game.world.actor(id).x, game.id);
      await game.call("setCamera", { center: [at, 0, CAMERA.center[2]] });
      const { overlap, difference } = compare(
        await game.picture(),
        await theirs(page, { animation, seconds, hide: SPARE }),
        hue,
      );

      expect(overlap, animation).toBeGreaterThan(0.97);
      expect(difference, animation).toBeLessThan(6);
    };
    await game.call("step", 9);
    await expectPose("Idle", 0.36);
    await game.run({ type: "move", actor: game.id, direction: [1, 0] });
    // Its run lasts 20 ticks.
    await game.call("step", 15);
    await expectPose("Running_A", 0.2);
    await game.run(
      { type: "move", actor: game.id, direction: [0, 0] },
      { type: "damage", target: game.id, amount: 10_000 },
    );
    await game.call("step", 10);
    await expectPose("Death_A", 0.4);
  });
}
