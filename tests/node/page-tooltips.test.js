// The rows of skills' tooltips. That their figures are those of real blows is tested with the core.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadLanguage, words } from "../../www/play/text/text.js";
import { createWorld } from "../../www/shell/index.js";
import { figureRows } from "../../www/ui/skill-words.js";

const world = await createWorld({ level: "none" });
const skills = ["sorceress", "warden"].flatMap((actor) => world.skills(world.spawn({ actor, at: [0, 0] })));
// All that the texts need of a page.
globalThis.document = { documentElement: {} };

/** Each skill's rows, by its id. */
async function tooltips(context, language) {
  context.mock.method(globalThis, "fetch", async (url) => new Response(readFileSync(url)));
  await loadLanguage(language);
  return Object.fromEntries(skills.map((info) => [info.skill, figureRows(words, info.skill, info)]));
}

test("no tooltip has two rows of one name, or an id among its Chinese", async (context) => {
  for (const language of ["en", "zh"]) {
    for (const [skill, rows] of Object.entries(await tooltips(context, language))) {
      const labels = rows.map(([label]) => label);
      assert.deepEqual(labels, [...new Set(labels)], skill);
      if (language === "zh") assert.doesNotMatch(rows.join(), /[a-z]/i, skill);
    }
  }
});

test("a charged blow, a victim's status and a share of a blow are called what they are", async (context) => {
  const rows = await tooltips(context, "en");
  const labels = (skill) => rows[skill].map(([label]) => label);
  assert.deepEqual(labels("heavy_blow").slice(0, 2), ["Damage", "Damage when charged"]);
  assert.deepEqual(labels("frozen_orb").slice(0, 3), ["Damage · Cold", "Chilled for", "Mana"]);
  for (const skill of ["frozen_armor", "enchant", "hydra"]) assert.ok(labels(skill).includes("Lasts"), skill);
  const [burn] = figureRows(words, "mine", { ...skills[0], damage: [], duration: 75, inflicted: "slow_burn" });
  assert.deepEqual(burn, ["Slow burn for", "3 s"]);
  assert.match(rows.static_field[0][1], /^\d+% of life$/);
  assert.deepEqual(rows.thorns[1], ["And besides", "100% of the blow"]);
});
