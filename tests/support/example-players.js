// Scripted players for the example games. They walk by the host's `order`, and otherwise do only what a player can.
import { createWorld } from "runemason";
import { BASES } from "../../examples/capture-the-flag/rules.js";

const gap = (from, to) => Math.hypot(from.x - to.x, from.y - to.y);
const nearest = (from, all) => all.toSorted((a, b) => gap(from, a) - gap(from, b))[0];

/** A new world of one of the games, and the hero in its first seat. */
export async function openExample(name, seed = 1) {
  const folder = new URL(`../../examples/${name}/`, import.meta.url);
  const { default: rules } = await import(new URL("rules.js", folder));
  const world = await createWorld({ content: new URL(`${name}.pack.json`, folder), rules, seed });
  return { world, actor: world.join({ actor: world.heroes()[0].actor }) };
}

/** Calls `think` five times a second until the game ends, and gives its `ended` event. */
export function playOut(world, think = () => {}, seconds = 480) {
  for (let turn = 0; turn < seconds * 5; turn++) {
    think();
    const ended = world.step(5).find(({ type }) => type === "ended");
    if (ended) return ended;
  }
}

/** Takes weapons first, and walks where there are gems and no monsters. */
export function survivor(world, actor, likes = ["storm", "comet", "blades", "echo", "haste", "wisp", "frost"]) {
  const ways = Array.from({ length: 12 }, (_, way) => [Math.cos((way * Math.PI) / 6), Math.sin((way * Math.PI) / 6)]);
  const { open, side, extent } = world.levelMap();
  const isOpen = (x, y) => open[(Math.floor(y) + extent) * side + Math.floor(x) + extent];
  return () => {
    const { offer } = world.vars;
    if (offer.length > 0)
      world.send({ type: "signal", name: "choose", actor, data: likes.find((id) => offer.includes(id)) ?? offer[0] });
    const hero = world.actor(actor);
    if (!hero) return;
    const foes = world.actors().filter((other) => other.team === 1 && !other.dead && gap(hero, other) < 5);
    const lure = world.actor(world.vars.king ?? 0) ?? nearest(hero, world.drops()) ?? { x: 0, y: 0 };
    const dread = ([dx, dy]) => {
      const to = { x: hero.x + dx * 0.8, y: hero.y + dy * 0.8 };
      const danger = foes.reduce((sum, foe) => sum + (foe.height ** 4 * 3) / (0.1 + gap(to, foe) ** 3), 0);
      return danger + gap(to, lure) + gap(to, { x: 0, y: 0 }) / 5 + (isOpen(to.x, to.y) ? 0 : 50);
    };
    world.send({ type: "move", actor, direction: ways.toSorted((a, b) => dread(a) - dread(b))[0] });
  };
}

/** Follows the page's list of tasks, eats when it is hungry, and fights what comes near. */
export function settler(world, actor) {
  const send = (command) => world.send({ ...command, actor });
  const walk = ({ x, y }) => send({ type: "order", at: [x, y] });
  const strike = (hero, foe) => {
    if (gap(hero, foe) > 0.95) return walk(foe);
    for (const command of [
      { type: "order" },
      { type: "press", key: "attack", target: foe.id },
      { type: "release", key: "attack" },
    ])
      send(command);
  };
  return () => {
    const [hero, all] = [world.actor(actor), world.actors().filter(({ dead }) => !dead)];
    if (!hero || hero.dead) return;
    const { counts, equipped } = world.inventory(actor);
    const has = (item) => counts[item] ?? 0;
    const gather = (kind) => {
      const found = nearest(
        hero,
        all.filter((other) => other.actor === kind),
      );
      return found && strike(hero, found);
    };
    const atCamp = (command) => (gap(hero, { x: 0.5, y: 0.5 }) > 1 ? walk({ x: 0.5, y: 0.5 }) : send(command));
    const build = (kind, x, y) => atCamp({ type: "place", kind, cell: [x, y, 0], offset: [4, 4, 7] });
    const made = (what) => world.vars.made.includes(what);
    const wolf = nearest(
      hero,
      all.filter(({ team }) => team === 1),
    );
    if (world.vars.food[actor] < 80 && has("berry")) send({ type: "use", item: "berry" });
    if (has("axe") && !equipped.hand) send({ type: "equip", item: "axe" });
    if (wolf && gap(hero, wolf) < 4) return strike(hero, wolf);
    if (made("beacon")) return walk({ x: 0.5, y: 1.5 });
    if (!made("workbench")) {
      if (has("wood") < 18) return gather("amber_tree");
      return has("stone") < 14 ? gather("rock") : build("workbench", -2, 0);
    }
    if (!made("axe")) return atCamp({ type: "craft", recipe: "axe" });
    if (!made("kiln")) return build("kiln", 0, -2);
    if (!made("brick") && has("berry") < 10 && all.some((other) => other.actor === "berry_bush"))
      return gather("berry_bush");
    if (has("brick") < 12) {
      if (!made("brick") && has("clay") < 12 && world.inventory(actor).crafting.length === 0)
        return gather("clay_bank");
      return has("clay") >= 4 && atCamp({ type: "craft", recipe: "brick" });
    }
    return has("sunstone") < 3 ? gather("sun_crystal") : build("beacon", 0, 2);
  };
}

/** Runs for the enemy's flag and home again, and shoots at whoever is near. */
export function raider(world, actor) {
  return () => {
    const hero = world.actor(actor);
    if (!hero || hero.dead || world.vars.phase !== "fight") return;
    const flag = world.vars.flags[1 - hero.team].actor;
    const goal = world.actor(flag);
    if (goal) world.send({ type: "order", actor, at: flag === actor ? BASES[hero.team] : [goal.x, goal.y] });
    const foe = nearest(
      hero,
      world.actors().filter(({ team, dead, neutral }) => team !== hero.team && !dead && !neutral),
    );
    if (!foe || gap(hero, foe) > 5) return;
    for (const key of ["attack", "heavy"])
      for (const type of ["press", "release"])
        world.send({ type, actor, key, ...(type === "press" && { target: foe.id }) });
  };
}
