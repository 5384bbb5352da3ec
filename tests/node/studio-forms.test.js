// What the studio's forms offer, and the looks of new pieces.
import assert from "node:assert/strict";
import { test } from "node:test";
import { conditionOptions, wayOf, withWay } from "../../www/studio/art/triggers.js";
import { colorOf, copyKind, setColor, setLook } from "../../www/studio/cube/looks.js";
import { revert } from "../../www/studio/draft/changes.js";
import { labelOf } from "../../www/studio/forms/labels.js";
import { animationsOf, isOffered, optionsOf } from "../../www/studio/forms/options.js";
import { choicesOf, resolve } from "../../www/studio/forms/schema.js";
import { chosen, inOtherForm, startOf } from "../../www/studio/forms/starts.js";
import { SECTIONS } from "../../www/studio/things/sections.js";
import { edit, emptyContent, schema, worldOf } from "./tooling/studio.js";

test("lists offer only what fits their field", () => {
  const studio = emptyContent();
  const context = { studio, actor: "warden", subject: "whirl" };
  const offered = (section, place) => optionsOf(context, section, ...place.split("."));
  assert.deepEqual(offered("tags", "damage.element"), ["cold", "fire", "lightning", "physical", "poison"]);
  assert.deepEqual(offered("skills", "talent.requires"), ["slash", "back_slash"]);
  for (const [section, place, fits, misfit] of [
    ["tags", "gate.requires", "blocking", "fire"],
    ["tags", "scripts.tagOn", "armour", "spell"],
    ["tags", "cancels.tags", "evade", "stunned"],
    ["tags", "effects.dispel", "iceArmor", "melee"],
    ["skills", "cancels.into", "dodge", "fire_bolt"],
    ["skills", "cancels.into", "block", "thorns"],
    ["skills", "statuses.passives", "thorns", "slash"],
    ["skills", "effects.cast", "fire_bolt", "whirl"],
    ["clips", "skills.clip", "slash", "inferno_jet"],
    ["actors", "summon.actor", "ghoul", "boulder"],
    ["shapes", "tiers.shape", "wall_wood", "ghoul"],
    ["shapes", "items.shape", "item_wood", "wall_wood"],
    ["skills", "items.use", "fire_bolt", "thorns"],
    ["keys", "active.key", "heavy", "cast"],
  ]) {
    assert.deepEqual(
      [fits, misfit].map((name) => offered(section, place).includes(name)),
      [true, false],
      place,
    );
  }
  assert.deepEqual(
    ["whirl", "channel"].map((name) => animationsOf(context).includes(name)),
    [true, false],
  );
  assert.deepEqual(
    ["wall", "table"].map((subject) => isOffered({ studio, subject }, "pieces", "group", "roofs")),
    [true, false],
  );

  studio.define("Edit", ["tags", "holy", "Holy damage"]);
  assert.ok(offered("tags", "damage.element").includes("holy"));
});

test("no number that the schema gives in units or thousandths is shown raw", () => {
  const [seen, raw] = [new Set(), []];
  const visit = (given, owner, field) => {
    const node = resolve(schema, given);
    if (seen.has(`${owner}.${field}`) && node.type !== "array" && given.$ref) return;
    if (node.type !== "array") seen.add(`${owner}.${field}`);
    const isInPackUnits =
      /\bunits\b|thousandths|subtiles/i.test(node.description ?? "") || /radius|speed|range|width/.test(field);
    if (node.type === "integer" && isInPackUnits && !labelOf(owner, field).unit?.scale) raw.push(`${owner}.${field}`);
    if (node.items) visit({ description: node.description, ...node.items }, owner, field);
    for (const [name, inner] of Object.entries(node.properties ?? {})) visit(inner, field, name);
    for (const { name, fields } of choicesOf(node) ?? []) if (fields) visit(fields, field, name);
  };
  for (const section of ["skills", "clips", "pieces", ...Object.keys(SECTIONS)])
    visit(schema.properties[section].additionalProperties, "", section);
  assert.ok(seen.has("cone.radius"));
  assert.deepEqual(raw, []);
});

test("every effect, script and condition, and every field of a piece, starts as something that loads", async (t) => {
  const studio = emptyContent();
  const context = { studio, actor: "warden", subject: "slash" };
  const all = (type, field) => choicesOf(schema.$defs[type]).map((choice) => chosen(context, choice, field));
  edit(studio, "skills", "slash", (skill) => {
    skill.effects = all("Effect", "effects");
    skill.gate.conditions = all("Condition", "conditions");
  });
  edit(studio, "clips", "slash", (clip) => clip.keyFrames.push({ frame: 9, scripts: all("Script", "scripts") }));
  edit(studio, "pieces", "railing", (piece) => {
    piece.light = startOf(context, schema.$defs.LightDef, "pieces", "light");
    piece.solids.push(startOf(context, schema.$defs.SolidDef, "pieces", "solids"));
    piece.tiers.iron = startOf(context, schema.$defs.TierDef, "pieces", "tiers");
  });
  await worldOf(t, studio);
});

test("a new piece is drawn from its solids, or from shapes that are its own", async (t) => {
  const content = emptyContent();
  const kind = copyKind(content, "wall", "Red wall");
  const shapes = () => Object.values(content.find("pieces", kind).tiers).map(({ shape }) => shape);
  assert.deepEqual(shapes(), [undefined, undefined, undefined]);

  setLook(content, kind, "window_wall");
  setColor(content, kind, [0, 0, 0]);
  setColor(content, kind, [200, 0, 0]);
  assert.deepEqual(shapes(), ["red_wall_wood", "red_wall_stone", "red_wall_iron"]);
  const [own, source] = ["red_wall_stone", "window_wall_stone"].map((name) => content.find("shapes", name));
  assert.deepEqual(
    own.parts.map(({ form }) => form),
    source.parts.map(({ form }) => form),
  );
  assert.deepEqual(colorOf(own), [200, 0, 0]);
  assert.ok(new Set(own.parts.map(({ color }) => color[0])).size > 1);
  assert.equal(content.addresses().length, 4);
  await worldOf(t, content);

  setLook(content, kind);
  assert.deepEqual(content.addresses(), [["pieces", kind]]);
  setColor(content, "wall", [0, 0, 200]);
  revert(content, ["pieces", "wall"]);
  revert(content, ["pieces", kind]);
  assert.deepEqual(content.draft.doc.pack, { version: 1 });
});

test("a field that becomes a list, or stops being one, keeps its meaning", () => {
  const context = { studio: emptyContent(), offers: { file: ["a.wav", "b.wav"] } };
  const other = (type, field, value) =>
    inOtherForm(context, resolve(schema, schema.$defs[type].properties[field], value).either, value, "", field);
  assert.deepEqual(other("SoundDef", "file", "b.wav"), ["b.wav"]);
  assert.equal(other("SoundDef", "file", ["b.wav", "a.wav"]), "b.wav");
  assert.equal(other("SoundDef", "file", []), "a.wav");
  assert.deepEqual(other("SpriteDef", "directions", 4), ["s", "w", "n", "e"]);
  assert.deepEqual(other("SpriteDef", "directions", 5), ["s"]);
  assert.equal(other("SpriteDef", "directions", ["n", "w", "s", "e"]), 4);
});

test("a recipe's layer starts as one that loads, with any of its fields", async (t) => {
  const studio = emptyContent();
  const { SoundLayer } = schema.$defs;
  const start = (node, field) => startOf({ studio }, node, "layers", field);
  const whole = Object.entries(SoundLayer.properties).map(([name, node]) => [name, start(node, name)]);
  const glide = { ...start(SoundLayer, "layers"), hz: [start(SoundLayer.properties.hz.items, "hz")] };
  const layers = [start(SoundLayer, "layers"), glide, Object.fromEntries(whole)];
  studio.define("Add", ["sounds", "beep", { layers }]);
  await worldOf(t, studio);
});

test("a sound that plays another way keeps the conditions that still apply", () => {
  const owls = { file: "a.wav", loop: true, when: { time: "night" } };
  assert.equal(wayOf(owls), "loop");
  assert.deepEqual(withWay(owls, "died"), { file: "a.wav", on: "died", when: { time: "night" } });
  assert.deepEqual(withWay({ file: "a.wav" }, "loop"), { file: "a.wav", loop: true, when: {} });
  const victory = { file: "a.wav", music: true, on: "hit", when: { actor: ["ghoul", "player"], skill: "slash" } };
  assert.deepEqual(withWay(victory, "died"), { ...victory, on: "died", when: { actor: ["ghoul", "player"] } });
  assert.deepEqual(withWay(victory, "name"), { file: "a.wav" });

  const titles = (field) => new Map(conditionOptions(emptyContent(), victory, field));
  assert.equal(titles("actor").get('["ghoul","player"]'), "Ghoul or Player");
  assert.ok(titles("target").has('"player"') && titles("element").has('"fire"') && titles("open").has("true"));
});
