// What is read of a maker's glTF, and what is said of a faulty one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createWorld } from "runemason";
import { mapAnimations } from "../../www/shell/assets/animation-names.js";
import { FileStore } from "../../www/shell/assets/file.js";
import { checkLooks, readShape } from "../../www/shell/assets/looks.js";
import { openContent } from "../../www/shell/open-content.js";
import { glbOf, gltfFilesOf, puppet } from "../support/puppet.js";

const GLB = await glbOf(puppet({ animations: ["Idle", "Wave"] }));
const LOOSE = await gltfFilesOf(puppet(), "m");
const loaded = await openContent({ content: { version: 1, shapes: { m: { model: { file: "m.glb" } } } } });

/** Reads a shape from files in memory. */
function read(files, model = {}, shape = {}) {
  const store = new FileStore(files);
  const open = (path) => store.open(path, new URL("file:///nowhere/"), true);
  return readShape({ model: { file: Object.keys(files)[0], ...model }, ...shape }, open, []);
}

function edited(change) {
  const json = JSON.parse(LOOSE["m.gltf"]);
  change(json);
  return { ...LOOSE, "m.gltf": Buffer.from(JSON.stringify(json)) };
}

test("a world reads no model, and a check names the one that is missing", async () => {
  const world = await createWorld({ content: { version: 1, shapes: { m: { model: { file: "m.glb" } } } } });
  assert.equal(world.hash(), (await createWorld()).hash());
  const [fault, ...others] = await checkLooks(loaded.files);
  assert.deepEqual([fault.source, fault.path, others], ["content[0]", "shapes.m", []]);
  assert.match(fault.message, /^m\.glb does not exist/);
});

test("a height in metres, and an accessor of no known type, are named", async () => {
  await assert.rejects(read({ "m.glb": GLB }, { height: 1.8 }), /m\.glb would be too small.*not metres/);
  const files = edited((json) => Object.assign(json.accessors[0], { type: "vec3" }));
  await assert.rejects(read(files), /accessor 0 has an unknown type/);
});

test("usual names are found, and other movements are not taken for them", () => {
  const found = (names, clips = []) => Object.fromEntries(mapAnimations(undefined, names, {}, clips));
  assert.deepEqual(
    found(["Sit_Idle", "Walking_Backwards", "Walking_A", "Walking_B", "Armature|run", "Death_A_Pose", "Die"]),
    {
      walk: "Walking_A",
      run: "Armature|run",
      dead: "Die",
    },
  );
  assert.deepEqual(found(["Block_Attack", "1H_Attack_Slice", "PickUp", "IdleLoop"], ["backSlash", "guardUp"]), {
    idle: "IdleLoop",
    attack: "1H_Attack_Slice",
    backSlash: "1H_Attack_Slice",
    guardUp: "Block_Attack",
  });
});

test("a take from FBX is found between its armature and its layer", () => {
  const names = ["Armature|Idle|BaseLayer", "Armature|running|Layer0.001", "Armature|Wave|Base Layer"];
  assert.deepEqual(Object.fromEntries(mapAnimations(undefined, names, { cast: "wave" }, [])), {
    idle: names[0],
    run: names[1],
    cast: names[2],
  });
});

test("hide and show choose nodes, with what they carry", async () => {
  const shown = async (choice) => (await read({ "m.glb": GLB }, choice)).surfaces.length;
  assert.equal(await shown({}), 3);
  assert.equal(await shown({ hide: ["Spine"] }), 1);
  assert.equal(await shown({ hide: ["spine"], show: ["S*rd"] }), 2);
  assert.equal(await shown({ hide: ["*"], show: ["Nose"] }), 1);
  assert.equal(await shown({ show: ["Spine"] }), 2);
  assert.equal(await shown({ show: ["Spine"], hide: ["Nose"] }), 1);
});

test("animations come from other files by their nodes' names", async () => {
  const files = {
    "m.glb": await glbOf(puppet({ animations: [] })),
    "moves/Run.glb": await glbOf(puppet({ animations: ["mixamo.com"] })),
  };
  const { animations } = await read(files, { animationFiles: ["moves\\Run.glb"] });
  assert.deepEqual(
    animations.map(({ name, seconds, tracks }) => [name, seconds, tracks.length]),
    [["run", 1, 4]],
  );
});

test("Mixamo's bones match whatever their namespace's number", async () => {
  const rigged = (prefix, animations) => {
    const document = puppet({ animations });
    for (const node of document.getRoot().listNodes()) node.setName(prefix + node.getName());
    return glbOf(document);
  };
  const files = { "m.glb": await rigged("mixamorig7:", []), "Run.glb": await rigged("mixamorig", ["mixamo.com"]) };
  assert.equal((await read(files, { animationFiles: ["Run.glb"] })).animations[0].tracks.length, 4);
});

test("a name in hide may have its accents stored either way", async () => {
  const glb = await glbOf(puppet({ change: ({ sword }) => sword.setName("\u00c9p\u00e9e") }));
  assert.equal((await read({ "m.glb": glb }, { hide: ["E\u0301p*"] })).surfaces.length, 2);
});

test("a sparse part with no offset starts at 0, whatever its accessor's", async () => {
  const data = Buffer.concat(
    [Uint32Array.of(1), Float32Array.of(7, 8, 9), new Float32Array(75)].map((it) => Buffer.from(it.buffer)),
  );
  const files = edited((it) => {
    const [buffer, view] = [it.buffers.push({ uri: "s.bin", byteLength: data.length }) - 1, it.bufferViews.length];
    it.bufferViews.push(
      ...[
        [0, 4],
        [4, 12],
        [16, 300],
      ].map(([byteOffset, byteLength]) => ({ buffer, byteOffset, byteLength })),
    );
    const sparse = { count: 1, indices: { bufferView: view, componentType: 5125 }, values: { bufferView: view + 1 } };
    const accessor = { bufferView: view + 2, byteOffset: 12, componentType: 5126, type: "VEC3", count: 24, sparse };
    it.meshes[0].primitives[0].attributes.POSITION = it.accessors.push(accessor) - 1;
  });
  const [{ vertices }] = (await read({ ...files, "s.bin": data }, { show: ["Sword"] })).surfaces;
  assert.deepEqual([...vertices.subarray(0, 3), ...vertices.subarray(22, 25)], [0, 0, 0, 7, 8, 9]);
});

const PICTURE = Object.keys(LOOSE).find((name) => name.endsWith(".png"));

test("a picture is found by any name, and is unpacked once", async () => {
  const embedded = `data:image/png;base64,${LOOSE[PICTURE].toString("base64")}`;
  for (const [uri, path] of [
    ["__DEFAULT.png"],
    ["50%dark.png"],
    ["b%C3%A9ton%201.png", "b\u00e9ton 1.png"],
    [embedded, "x"],
  ]) {
    const files = { ...edited((it) => Object.assign(it.images[0], { uri })), [path ?? uri]: LOOSE[PICTURE] };
    const [trunk, nose] = (await read(files, { hide: ["Sword"] })).surfaces.map(({ color }) => color.picture);
    assert.deepEqual(trunk.size, [32, 32]);
    assert.equal(trunk.bytes, nose.bytes);
  }
});

test("a texture that has no picture is left out", async () => {
  const { surfaces } = await read(edited((it) => delete it.textures[0].source));
  assert.deepEqual(
    surfaces.map(({ color }) => color),
    [undefined, undefined, undefined],
  );
});

test("a .glb's JSON may be padded with zeros", async () => {
  const end = 20 + GLB.readUInt32LE(12);
  const padded = Buffer.concat([GLB.subarray(0, end), Buffer.alloc(4), GLB.subarray(end)]);
  for (const at of [8, 12]) padded.writeUInt32LE(GLB.readUInt32LE(at) + 4, at);
  assert.equal((await read({ "m.glb": padded })).surfaces.length, 3);
});

test("a JPEG or a WebP is refused if it lacks its end, and not for what follows that", async () => {
  const glb = readFileSync(new URL("../fixtures/models/jpeg.glb", import.meta.url));
  const plain = (await read({ "m.glb": glb })).surfaces.find(({ color }) => color).color.picture.bytes;
  const thumbnail = Buffer.from("ffe10006ffd8ffd9", "hex");
  const jpeg = Buffer.concat([plain.subarray(0, 2), thumbnail, plain.subarray(2)]);
  const webp = Buffer.from("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==", "base64");
  for (const whole of [jpeg, webp]) {
    await read({ ...LOOSE, [PICTURE]: Buffer.concat([whole, Buffer.alloc(2000)]) });
    for (const end of [20, -1])
      await assert.rejects(read({ ...LOOSE, [PICTURE]: whole.subarray(0, end) }), /\.png is cut short/);
  }
});

const without = (name) => Object.fromEntries(Object.entries(LOOSE).filter(([path]) => path !== name));
const FAULTS = [
  [{ "m.glb": GLB }, /has no animation "Runing". It has Idle, Wave$/, { animations: { run: "Runing" } }],
  [{ "m.glb": GLB }, /has no node "Shield". It has Hips, Trunk, Spine, Hand, Nose, Sword$/, { hide: ["Shield"] }],
  [{ "m.glb": GLB }, /has no node "Foot"/, {}, { attach: [{ joint: "Foot" }] }],
  [{ "m.glb": GLB }, /has no triangles that are shown/, { hide: ["*"] }],
  [{ "m.glb": GLB.subarray(0, 2000) }, /m.glb is cut short after 2000 bytes/],
  [{ "m.glb": new Uint8Array() }, /is empty/],
  [{ "m.blend": Buffer.from("BLENDER-v400") }, /export it as glTF 2.0/],
  [{ "m.glb": Buffer.from("version https://git-lfs.github.com/spec/v1") }, /Git LFS/],
  [{ "m.glb": Buffer.from("<!DOCTYPE html><title>Game</title>") }, /m.glb is a web page: check its path/],
  [{ "m.obj": Buffer.from("# Blender\nv 0 0 0") }, /m.obj is not glTF: export it as glTF 2.0/],
  [edited((it) => Object.assign(it.textures[0], { source: 5 })), /names images\[5\]/],
  [without("m.bin"), /^Error: m.bin cannot be read/],
  [{ ...LOOSE, "m.bin": LOOSE["m.bin"].subarray(0, 99) }, /m.bin is cut short/],
  [without(PICTURE), /\.png cannot be read/],
  [{ ...LOOSE, [PICTURE]: LOOSE[PICTURE].subarray(0, 60) }, /\.png is cut short/],
  [
    edited((it) => Object.assign(it, { extensionsRequired: ["KHR_draco_mesh_compression"] })),
    /KHR_draco_mesh_compression: convert it with/,
  ],
  [edited((it) => Object.assign(it.asset, { version: "1.0" })), /is glTF 1.0/],
  [edited((it) => Object.assign(it.buffers[0], { uri: "https://example.com/m.bin" })), /not a relative path/],
  [edited((it) => Object.assign(it.accessors[0], { count: 2 ** 31 })), /accessor 0 reaches past/],
  [edited((it) => it.accessors.push({ componentType: 5126, type: "MAT4", count: 2 ** 30 })), /limit of 256 MB/],
  [edited((it) => Object.assign(it.nodes.at(-1), { children: [0] })), /inside itself/],
  [edited((it) => Object.assign(it.nodes[0], { mesh: 99 })), /names meshes\[99\]/],
  [edited((it) => it.skins[0].joints.pop()), /names a joint that is not in the scene/],
  [edited((it) => Object.assign(it.animations[0].samplers[0], { output: 0 })), /keys do not match/],
];

test("each fault names the file and the cause", async () => {
  for (const [files, message, model, shape] of FAULTS) await assert.rejects(read(files, model, shape), message);
});

test("whatever value is changed, a model is refused by name or has every index in range", async () => {
  const places = [];
  const walk = (value, path) =>
    typeof value === "object" ? Object.keys(value).map((key) => walk(value[key], [...path, key])) : places.push(path);
  walk(JSON.parse(LOOSE["m.gltf"]), []);
  const values = [null, -1, 0, 1, 3, 0.5, 1e9, "x", [], {}];
  const changes = places.flatMap((path) => values.map((value) => [path, value]));
  const outcomes = new Set();
  for (const [path, value] of changes.filter((_, at) => process.env.RUNEMASON_FULL || at % 67 === 0)) {
    const files = edited((json) =>
      Object.assign(
        path.slice(0, -1).reduce((it, key) => it[key], json),
        { [path.at(-1)]: value },
      ),
    );
    const label = `${path} = ${JSON.stringify(value)}`;
    const model = await read(files).catch((error) =>
      assert.match(error.message, /^(m\.(gltf|bin)|x|\w+\.png) /, label),
    );
    outcomes.add(Boolean(model));
    if (!model) continue;
    const { nodes, joints, surfaces, animations } = model;
    assert.ok(
      nodes.every(({ parent = -1, rest }, at) => parent < at && rest.length === 10),
      label,
    );
    assert.ok(
      joints.every(({ node, bind }) => node in nodes && bind.length === 16),
      label,
    );
    for (const { vertices, indices } of surfaces) {
      assert.ok(
        indices.every((index) => 22 * index < vertices.length),
        label,
      );
      assert.ok(
        vertices.every((number, at) => at % 22 < 14 || at % 22 > 17 || number in joints),
        label,
      );
    }
    for (const { node, interpolation, times, values } of animations.flatMap(({ tracks }) => tracks)) {
      assert.ok(
        node in nodes && times.length > 0 && values.length === times.length * (interpolation === 2 ? 12 : 4),
        label,
      );
    }
  }
  assert.equal(outcomes.size, 2);
});
