// A skill's frame data, measured by casting it in a world of its own.

import { ContentError, createWorld, PanicError } from "../../shell/index.js";
import { withoutLooks } from "../draft/draft.js";
import { stageOptions } from "../draft/stage.js";
import { html, useEffect, useState } from "../lib.js";
import { faceDummy, REHEARSAL, withoutBrain, withRehearsal } from "./scene.js";

/** @import { Studio } from "../studio.js" */
/** @import { Act } from "./scene.js" */

/** Ten seconds, for missiles to land and statuses to burn. */
const WATCHED_TICKS = 250;
/** Milliseconds that the preview has to itself after an edit. */
const DELAY = 150;

/** @param {{ studio: Studio, act: Act }} props */
export function FrameData({ studio, act: { actor, skill, distance } }) {
  const [figures, setFigures] = useState(/** @type {Record<string, string | number>} */ ({}));
  useEffect(() => {
    let isStale = false;
    const timer = setTimeout(async () => {
      const measured = await measure(studio, { actor, skill, distance }).catch((error) => {
        // The preview tells of faults, and of a panic.
        if (!(error instanceof ContentError || error instanceof PanicError)) throw error;
      });
      if (!isStale) setFigures(measured ?? {});
    }, DELAY);
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [studio.draft.doc.pack, actor, skill, distance]);
  return html`
    <dl class="frame-data" aria-label="Frame data">
      ${Object.entries(figures).map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
    </dl>`;
}

/**
 * @param {Studio} studio
 * @param {Act} act
 */
async function measure(studio, act) {
  const { pack, atlas, files } = studio.draft.doc;
  const rehearsed = withoutBrain(studio, withRehearsal(studio, withoutLooks(pack), act), act.actor);
  const world = await createWorld(stageOptions({ pack: rehearsed, atlas, files }));
  try {
    const hero = world.spawn({ actor: act.actor, at: [0, 0] });
    const { dummy, cast } = faceDummy(world, hero, act.distance);
    const [start, before] = [world.tick, world.actor(hero)];
    const { mana = 0, stamina = 0, cooldown = 0 } = world.skills(hero).find(({ skill }) => skill === act.skill) ?? {};
    cast(REHEARSAL);
    const [events, busy] = [/** @type {import("../../shell/index.js").WorldEvent[]} */ ([]), { ticks: 0, frozen: 0 }];
    for (let tick = 0; tick < WATCHED_TICKS; tick++) {
      events.push(...world.step());
      const { action, frozen } = world.actor(hero) ?? {};
      if (action?.skill === REHEARSAL) Object.assign(busy, { ticks: tick + 1, frozen: busy.frozen + Number(frozen) });
    }
    const hits = events.filter((event) => event.type === "hit").filter(({ target }) => target === dummy);
    const [refusal] = events.filter((event) => event.type === "rejected");
    const after = world.actor(hero);
    const moved = before && after ? Math.hypot(after.x - before.x, after.y - before.y) : 0;
    return {
      "First hit": refusal?.reason ?? (hits.length > 0 ? hits[0].tick - start : "none"),
      "Free after": busy.ticks,
      "Hit-stop": busy.frozen,
      Hits: hits.length,
      Damage: Number(hits.reduce((sum, { damage }) => sum + damage, 0).toFixed(1)),
      "Cells moved": moved.toFixed(2),
      Cost: [mana && `${mana} mana`, stamina && `${stamina} stamina`].filter(Boolean).join(", ") || "free",
      Cooldown: cooldown,
    };
  } finally {
    world.destroy();
  }
}
