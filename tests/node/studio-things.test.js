// Items and games in the studio's draft, and packs that extend, remove or start from nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "../../www/shell/index.js";
import { changesOf, revert, usersOf } from "../../www/studio/draft/changes.js";
import { stageOptions } from "../../www/studio/draft/stage.js";
import { resolve } from "../../www/studio/forms/schema.js";
import { startOf } from "../../www/studio/forms/starts.js";
import { addThing, SECTIONS } from "../../www/studio/things/sections.js";
import { edit, emptyContent, schema, worldOf } from "./tooling/studio.js";

function contentOf(sections) {
  const content = emptyContent();
  content.draft.edit("Open", { pack: { version: 1, ...structuredClone(sections) } });
  return content;
}

test("a new thing of each section loads, and so does each field that its form adds", async (t) => {
  const studio = emptyContent();
  const added = Object.keys(SECTIONS).map((section) => [
    section,
    addThing(studio, section, "Mine", section === "actors" ? "ghoul" : studio.names(section)[0]),
  ]);
  await worldOf(t, studio);
  // The slot comes first, so that there is an item to wear.
  studio.define("Edit", ["items", "mine", { slot: "hand" }]);
  for (const [section, name] of added) {
    const { properties } = resolve(schema, schema.properties[section].additionalProperties);
    edit(studio, section, name, (def) => {
      for (const [field, node] of Object.entries(properties)) {
        def[field] ??= startOf({ studio, subject: name }, node, section, field);
      }
    });
  }
  const world = await worldOf(t, studio);
  assert.equal(world.items().find(({ item }) => item === "mine").slot, "hand");
});

test("the whole of a patch is what the engine makes of it, and an edit leaves it a patch", async (t) => {
  const skills = {
    quick_bolt: { extend: "fire_bolt", name: "Quick", learnedBy: ["warden"], gate: { cost: { mana: 1 } } },
    storm: { extend: "warmth", learnedBy: ["warden"], trigger: { auto: { every: 25 } } },
  };
  const items = { twig: { extend: "wood", name: "Twig", icon: null }, wood: { extend: "wood", stack: 7 } };
  const content = contentOf({ skills, items });
  const wholes = (section, defs) => Object.fromEntries(Object.keys(defs).map((it) => [it, content.find(section, it)]));
  const seen = async (from) => {
    const world = await worldOf(t, from);
    const hero = world.spawn({ actor: "warden", at: [0, 0] });
    return [world.items(), world.skills(hero), world.inventory(hero)];
  };
  const spelledOut = contentOf({ skills: wholes("skills", skills), items: wholes("items", items) });
  assert.deepEqual(await seen(spelledOut), await seen(content));

  edit(content, "skills", "quick_bolt", (skill) => {
    skill.gate.cost.mana = 2;
    delete skill.castOverlay;
  });
  assert.deepEqual(content.draft.doc.pack, {
    version: 1,
    skills: { ...skills, quick_bolt: { ...skills.quick_bolt, gate: { cost: { mana: 2 } }, castOverlay: null } },
    items,
  });
});

test("a removal is listed and can be reverted, and what is extended, cost or used cannot be deleted", async (t) => {
  const content = contentOf({
    pieces: { banner: null },
    items: { a: {}, b: { extend: "a" }, c: {}, d: { use: "zap" }, loop: { extend: "loop" } },
    recipes: { r: { makes: { c: 1 } } },
    skills: { zap: {} },
  });
  assert.equal(content.names("pieces").includes("banner"), false);
  assert.equal(changesOf(content).find(({ name }) => name === "banner").isRemoved, true);
  const users = (...address) => usersOf(content, address).map(String);
  assert.deepEqual(
    [users("items", "a"), users("items", "c"), users("skills", "zap"), users("items", "b")],
    [["items,b"], ["recipes,r"], ["items,d"], []],
  );
  revert(content, ["pieces", "banner"]);
  revert(content, ["items", "loop"]);
  assert.ok((await worldOf(t, content)).pieceKinds().some(({ kind }) => kind === "banner"));
});

test("a draft with no built-in content has only its own, keeps that through an edit, and has a stage", async (t) => {
  const content = contentOf({ builtIn: false, items: { shell: {} } });
  assert.deepEqual([content.names("items"), content.names("actors")], [["shell"], []]);
  addThing(content, "items", "Wood", "shell");
  assert.deepEqual(content.draft.doc.pack, {
    version: 1,
    builtIn: false,
    items: { shell: {}, wood: { name: "Wood" } },
  });
  const world = await createWorld(stageOptions(content.draft.doc));
  t.after(() => world.destroy());
  assert.deepEqual(
    world.items().map(({ item }) => item),
    ["shell", "wood"],
  );
});
