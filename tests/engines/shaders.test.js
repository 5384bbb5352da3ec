// Every shader that the renderer compiles is valid and well defined, and a frame fits the least device that has WebGL2.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findGlslang } from "../../scripts/lib/engines.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { testFolder } from "../node/tooling/folders.js";
import { png } from "../support/maps.js";
import { needing, open } from "./tooling/browsers.js";
import { faultsOf, validate } from "./tooling/glsl.js";
import { assertAlike, pictureOf } from "./tooling/pictures.js";
import { inBothViews, modelScene, SCENES } from "./tooling/scenes.js";

const SHADERS = join(ROOT, "src/render/shaders");
const HALF_FLOATS = "EXT_color_buffer_half_float";
const IN_CHROMIUM = needing(["Chromium"]);
const NO_GLSLANG = !findGlslang() && "glslang is not installed";
/** A difference in a pixel's channel, out of 255. */
const UNSEEN = 6;

async function leastDevice(options) {
  const page = await open("Chromium");
  await page.job("becomeLeastDevice", { extensions: [HALF_FLOATS], draws: true, ...options });
  return page;
}

test("the checks of a shader find each fault that is planted", () => {
  const head = "precision highp float;\nprecision highp int;\n";
  const several = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
  const cut = "void cut() {\n if (a) discard;\n}\nvec4 read() {\n return texture(s, at);\n}\n";
  for (const [source, ...faults] of [
    [`${cut}void main() {\n c = read();\n cut();\n}`],
    [`${cut}void main() {\n cut();\n c = read();\n}`, "main needs derivatives where pixels part ways"],
    ["void main() {\n if (a) {\n b = 1.0;\n c = fwidth(b);\n }\n}", "main needs derivatives where pixels part ways"],
    ["void main() {\n if (texture(s, at).a < 0.5) discard;\n}"],
    ["void main() {\n if (a) return;\n c = texture(s, at);\n}", "main needs derivatives where pixels part ways"],
    ["uniform sampler2D page;", "reads page at lowp"],
    ["uniform mediump sampler2D depth;", "reads depth at mediump"],
    ["in mediump vec3 place;", "has a mediump vec3"],
    ["float a = smoothstep(1.0, 0.5, b);", "steps from 1.0 to 0.5"],
    ["uniform mat4 joints[57];", "has 228 uniform vectors"],
    [several(16, (at) => `in vec4 v${at};`), "has 16 inputs"],
    [several(17, (at) => `uniform highp sampler2D s${at};`), "has 17 samplers"],
  ]) {
    assert.deepEqual(faultsOf(head + source, "fragment", { depth: ["DEPTH_COMPONENT24"] }), faults, source);
  }
});

test("arithmetic that a read drags down to mediump is found", { skip: NO_GLSLANG }, (t) => {
  const head = "#version 300 es\nprecision highp float;\n";
  const complaintsOf = (body) => {
    const folder = testFolder(t, {
      "a.vert": `${head}void main() {}`,
      "a.frag": `${head}uniform mediump sampler2D s;\nout float c;\nvoid main() { ${body} }`,
    });
    return validate(join(folder, "a.vert"), join(folder, "a.frag")).complaints;
  };
  assert.deepEqual(complaintsOf("c = sin(texture(s, vec2(0)).r * 900.0);"), ["sine is below highp"]);
  assert.deepEqual(complaintsOf("c = texture(s, vec2(0)).r; c = sin(c * 900.0);"), []);
});

test("every variant is valid GLSL ES 3.00, and keeps to the least limits and precisions", {
  skip: IN_CHROMIUM.skip || NO_GLSLANG,
}, async (t) => {
  const page = await leastDevice({ draws: false });
  const shots = ["low", "medium", "high"].flatMap((quality) =>
    [1, 0.7].flatMap((zoom) => inBothViews({ center: [0, 0, 0.5], quality, zoom, daylight: 1 - zoom, hitBoxes: true })),
  );
  const { options } = await modelScene();
  const furnished = {
    ...options.content,
    pieces: { stool: { extend: "stool", tiers: { wood: { shape: "figure" } } } },
  };
  const more = [
    { options: { ...options, content: furnished }, play: "skirmish" },
    { options: { level: "none" }, play: "skirmish" },
  ];
  for (const scene of [...Object.values(SCENES), ...more]) await page.job("draw", { ...scene, shots });
  const { faults, programs, formats } = await page.job("record");
  assert.deepEqual(faults, []);
  assert.deepEqual([formats.records, formats.stageDepth], [["RGBA32UI"], ["DEPTH_COMPONENT24"]]);

  const sources = programs.flat();
  for (const name of readdirSync(SHADERS)) {
    const text = readFileSync(join(SHADERS, name), "utf8");
    const isCompiled = (part) => sources.some((source) => source.includes(part));
    assert.ok(isCompiled(text), `no scene compiles ${name}`);
    for (const [, define] of text.matchAll(/(?:#ifn?def |defined\()(\w+)/g)) {
      assert.ok(isCompiled(`#define ${define}\n`), `no scene compiles with ${define}`);
    }
  }
  t.diagnostic(`${programs.length} programs`);
  for (const [vertexText, fragmentText] of programs) {
    const folder = testFolder(t, { "a.vert": vertexText, "a.frag": fragmentText });
    const { complaints, vertex, fragment } = validate(join(folder, "a.vert"), join(folder, "a.frag"));
    const found = [...complaints, ...faultsOf(vertex, "vertex", formats), ...faultsOf(fragment, "fragment", formats)];
    const defines = fragmentText.match(/(?<=^#define )\w+$/gm);
    assert.deepEqual(found, [], `${found}, with ${defines}, in:\n${fragmentText.slice(-200)}`);
  }
});

test("the least device draws a level as any other does", IN_CHROMIUM, async () => {
  const scene = { ...SCENES["a level"], shots: inBothViews({ quality: "medium", daylight: 0 }) };
  const wanted = await (await open("Chromium")).job("draw", scene);
  const page = await leastDevice();
  const { pictures } = await page.job("draw", scene);
  assert.deepEqual((await page.job("record")).faults, []);
  for (const shot of pictures.keys()) assertAlike(pictures[shot], wanted.pictures[shot], `least device ${shot}`);
});

// A half float has 10 bits after its leading one. Two fewer allow for the sums that follow a read.
test(
  "the picture holds when mediump is as coarse as a phone's, and not when it is far coarser",
  IN_CHROMIUM,
  async () => {
    const level = { ...SCENES["a level"], size: [240, 160] };
    const shots = [inBothViews({ quality: "medium" })[0], inBothViews({ quality: "high", daylight: 0 })[1]];
    const picturesAt = async (mediumpBits, scenes) => {
      const [page, all] = [await leastDevice({ mediumpBits }), []];
      for (const scene of scenes) all.push(...(await page.job("draw", scene)).pictures);
      return all;
    };
    const scenes = [{ ...level, shots }, SCENES.overlays, SCENES["a model"]];
    const [wanted, found] = [await picturesAt(undefined, scenes), await picturesAt(8, scenes)];
    const gapOf = (picture, shot) => {
      // A PNG's colours are divided by their alpha, which would magnify what is all but clear.
      const shown = (byte, at, all) => (at % 4 === 3 ? byte : Math.round((byte * all[at | 3]) / 255));
      const [ours, theirs] = [picture, wanted[shot]].map((it) => pictureOf(it).data.map(shown));
      return ours.reduce((most, byte, at) => Math.max(most, Math.abs(byte - theirs[at])), 0);
    };
    const gaps = found.map(gapOf);
    const control = gapOf((await picturesAt(2, [{ ...level, shots: [shots[0]] }]))[0], 0);
    assert.ok(Math.max(...gaps) <= UNSEEN, `the pictures are off by ${gaps}`);
    assert.ok(control > UNSEEN, `with two bits, the picture is off by only ${control}`);
  },
);

/** Gives a puppet 1,000 more joints, each with a triangle too small to see. */
function addJoints({ document, data, body, steel }) {
  const [skin, [animation]] = [body.getSkin(), document.getRoot().listAnimations()];
  const [hips] = skin.listJoints();
  const added = Array.from({ length: 1000 }, (_, at) => skin.listJoints().length + at);
  for (const at of added) {
    const joint = document.createNode(`Joint ${at}`);
    hips.addChild(joint);
    skin.addJoint(joint);
    animation.addChannel(animation.listChannels()[0].clone().setTargetNode(joint));
  }
  const binds = skin.getInverseBindMatrices();
  const unmoved = [...binds.getArray().subarray(0, 16)];
  binds.setArray(new Float32Array([...binds.getArray(), ...added.flatMap(() => unmoved)]));
  const each = (corner) => added.flatMap((joint) => [0, 1, 2].map((at) => corner(joint, at)));
  const positions = each((_, at) => [0, 1, 2].map((axis) => (axis === at ? 0.001 : 0)));
  const [joints, weights] = [each((joint) => [joint, 0, 0, 0]), each(() => [1, 0, 0, 0])];
  const specks = document.createPrimitive().setMaterial(steel).setAttribute("POSITION", data("VEC3", positions));
  specks.setAttribute("JOINTS_0", data("VEC4", joints, Uint16Array)).setAttribute("WEIGHTS_0", data("VEC4", weights));
  body.getMesh().addPrimitive(specks);
}

test("a crowd with more joints than the least device holds loses only its furthest figures", IN_CHROMIUM, async () => {
  const shots = [{ camera: { center: [0, 0, 0.3], zoom: 0.12 } }];
  const scene = { ...(await modelScene({ change: addJoints })), play: "crowd", size: [600, 400], shots };
  const [wanted] = (await (await open("Chromium")).job("draw", scene)).pictures.map(pictureOf);
  const page = await leastDevice();
  const [found] = (await page.job("draw", scene)).pictures.map(pictureOf);
  assert.deepEqual((await page.job("record")).faults, []);
  // The crowd is down the screen from the two figures in the middle.
  const isSame = (...rows) =>
    !Buffer.compare(...[found, wanted].map(({ data }) => data.subarray(...rows.map((row) => row * 600 * 4))));
  assert.deepEqual([isSame(0, 240), isSame(240, 400)], [true, false]);
});

test("a texture and a canvas that are too wide for the least device are shrunk", IN_CHROMIUM, async () => {
  const color = [30, 200, 90];
  const paint = ({ skin }) => skin.getBaseColorTexture().setImage(png(3000, 4, () => color));
  const scene = await modelScene({ change: paint });
  const page = await leastDevice({ extensions: [] });
  const shots = [{ ...scene.shots[0], quality: "low" }];
  const { pictures } = await page.job("draw", { ...scene, size: [3000, 90], shots });
  assert.deepEqual((await page.job("record")).faults, []);
  const { width, data } = pictureOf(pictures[0]);
  assert.equal(width, 2048);
  assert.ok(data.includes(Buffer.from([...color, 255])), "the model has its texture's colour");
});
