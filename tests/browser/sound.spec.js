// Sound, rendered through OfflineAudioContext.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { RECIPES } from "../../www/shell/sound/recipes.js";
import { PAGE } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const loadBench = (page) => page.evaluateHandle(() => import("../sound/bench.js"));
const inPage = async (page, run) => (await loadBench(page)).evaluate(run);

test("each sound is audible, does not clip, and ends", async ({ page }) => {
  const measures = await inPage(page, async ({ RECIPES, RATE, render, lengthOf, peak, audibleLevel }) => {
    const measures = [];
    for (const [name, { layers }] of Object.entries(RECIPES)) {
      const [left, right] = await render(lengthOf(layers) + 0.8, (mixer) => mixer.play(name));
      measures.push({
        name,
        peak: peak(left, right),
        level: audibleLevel(left),
        tail: peak(left.subarray(-RATE / 20)),
      });
    }
    return measures;
  });
  expect(measures).toHaveLength(Object.keys(RECIPES).length);
  expect(measures.filter(({ peak, level, tail }) => !(level > 0.01 && peak < 0.9 && tail < 0.001))).toEqual([]);
});

test("a harder blow is louder and longer, and no two are alike", async ({ page }) => {
  const [light, heavy, again] = await inPage(page, async ({ render, rms, RATE }) => {
    const weights = [0.1, 1, 1];
    const [left] = await render(7.5, (mixer, turn) => mixer.play("hit", { weight: weights[turn] }), {
      ticks: 3,
      every: 2.5,
    });
    const part = (from, to) => rms(left.subarray(from * RATE, to * RATE));
    return [0, 2.5, 5].map((start) => ({ body: part(start, start + 0.1), tail: part(start + 0.1, start + 0.3) }));
  });
  expect(heavy.body / light.body).toBeGreaterThan(1.5);
  expect(heavy.tail / light.tail).toBeGreaterThan(3);
  expect(Math.abs(again.tail / heavy.tail - 1)).toBeGreaterThan(0.01);
});

test("blows and deaths weigh by damage and size, and loot sounds of its rarity", async ({ page }) => {
  const heard = await inPage(page, async ({ listen }) => {
    const rarities = ["common", "magic", "rare", "unique"];
    const items = Object.fromEntries(rarities.map((rarity) => [rarity, { rarity, slot: "weapon" }]));
    const { game, hear, names } = await listen({ content: { version: 1, items } });
    const { world, player } = game;
    const spawn = (actor) => world.spawn({ actor, at: [5, 5], team: 0 });
    const weight = (command) => hear(1, command)[0].weight;
    const blow = (share, target = spawn("brute")) =>
      weight({ type: "damage", actor: undefined, target, amount: Math.round(share * world.actor(target).maxHp) });
    const give = (item, at) => names(30, { type: "give", actor: undefined, item, at });
    return {
      blows: [blow(0.1), blow(0.8)],
      deaths: ["crawler", "brute"].map((kind) => weight({ type: "kill", actor: spawn(kind) })),
      loot: rarities.map((item) => [...give(item, [world.actor(player).x, world.actor(player).y, 0])]),
      equipped: names(1, { type: "equip", item: "rare" }),
    };
  });
  expect(heard.blows[1] / heard.blows[0]).toBeGreaterThan(2);
  expect(heard.deaths[1] / heard.deaths[0]).toBeGreaterThan(2);
  expect(heard.loot).toEqual([
    ["dropCommon", "gathered"],
    ["dropMagic", "pickUpMagic"],
    ["dropRare", "pickUpRare"],
    ["dropUnique", "pickUpUnique"],
  ]);
  expect(heard.equipped).toEqual(["equipWeapon"]);
});

test("each defence that acts has a sound of its own", () => {
  const { skills } = JSON.parse(readFileSync("www/assets/content/defences.json", "utf8"));
  const acting = Object.values(skills).filter(({ trigger }) => trigger?.auto);
  const sounds = acting.map(({ effects }) => JSON.stringify(effects).match(/"name":"(\w+)"/)?.[1]);
  expect(acting.length).toBeGreaterThan(5);
  expect(new Set(sounds.filter((name) => name in RECIPES)).size).toBe(acting.length);
});

test("every cue that content names is a sound", () => {
  const folder = "www/assets/content";
  const named = new Set();
  for (const file of readdirSync(folder)) {
    JSON.parse(readFileSync(`${folder}/${file}`, "utf8"), (key, value) => {
      if (key === "cue" && value.name) named.add(value.name);
      return value;
    });
  }
  expect(named.size).toBeGreaterThan(8);
  expect([...named].filter((name) => !(name in RECIPES))).toEqual([]);
});

test("each volume silences its own sounds, and half is 12 dB down", async ({ page }) => {
  const peaks = await inPage(page, async ({ render, peak }) => {
    const effect = (mixer) => mixer.play("hit");
    const air = (mixer) => [mixer.play("bird"), mixer.blow(400, 1)];
    const both = async (volumes) => [
      peak(...(await render(1, effect, volumes))),
      peak(...(await render(1, air, volumes))),
    ];
    const turnDown = (mixer, tick) =>
      tick === 0 ? mixer.setVolumes({ master: 0, effects: 1, ambience: 1 }) : tick === 9 && effect(mixer);
    return {
      full: await both({}),
      half: await both({ master: 0.5 }),
      master: await both({ master: 0 }),
      effects: await both({ effects: 0 }),
      ambience: await both({ ambience: 0 }),
      turnedDown: peak(...(await render(1, turnDown, { ticks: 10 }))),
    };
  });
  const [effect, air] = peaks.full.map((it) => expect.closeTo(it, 3));
  expect(Math.min(...peaks.full)).toBeGreaterThan(0.03);
  expect(peaks).toMatchObject({ master: [0, 0], effects: [0, air], ambience: [effect, 0] });
  expect(peaks.half[0] / peaks.full[0]).toBeCloseTo(0.25, 3);
  expect(peaks.turnedDown).toBeLessThan(1e-6);
});

test("a sound comes from its side of the screen, and fades with distance", async ({ page }) => {
  const heard = await inPage(page, async ({ listen, render, rms }) => {
    const { game, hear } = await listen({ player: null });
    const from = async (at, turn = 0) => {
      game.setCamera({ center: [0, 0, 0], turn });
      const [sound] = hear(2, {
        type: "cast",
        actor: game.world.spawn({ actor: "sorceress", at }),
        skill: "fire_bolt",
      });
      return sound ? (await render(0.6, (mixer) => mixer.play(sound.name, sound))).map(rms) : null;
    };
    return {
      middle: await from([0, 0]),
      right: await from([4, -4]),
      left: await from([-4, 4]),
      turned: await from([4.5, -4], 2),
      far: await from([11, 11]),
      beyond: await from([20, 20]),
    };
  });
  const rightward = ([left, right]) => right / left;
  expect(rightward(heard.middle)).toBeCloseTo(1, 1);
  expect(rightward(heard.right)).toBeGreaterThan(2);
  expect(rightward(heard.left)).toBeLessThan(0.5);
  expect(rightward(heard.turned)).toBeLessThan(0.5);
  expect(heard.far[0] / heard.middle[0]).toBeLessThan(0.3);
  expect(heard.beyond).toBeNull();
});

test("fighting, walking and building each make their own sounds, once", async ({ page }) => {
  const heard = await inPage(page, async ({ listen }) => {
    const { game, names } = await listen({});
    const target = game.world.spawn({ actor: "dummy", at: [3, 0], team: 1 });
    const cast = (skill) => names(40, { type: "cast", skill, target });
    const lastPiece = () => game.world.pieces().at(-1).id;
    game.world.send({ type: "freeBuilding", free: true });
    const place = (kind, cell, tier) => names(1, { type: "place", kind, cell, tier });
    return {
      idle: names(20),
      fireBall: cast("fire_ball"),
      iceBolt: cast("ice_bolt"),
      lightning: cast("lightning"),
      jump: names(40, { type: "press", key: "jump" }),
      stone: place("foundation", [0, 2, 0], "stone"),
      wood: place("wall", [0, 2, 1], "wood"),
      upgrade: names(1, { type: "upgrade", piece: lastPiece() }),
      refused: place("wall", [2, -2, 3]),
      collapse: names(1, { type: "remove", piece: game.world.pieces()[0].id }),
      // At 130 units a tick, 40 ticks are four cells.
      walk: names(40, { type: "move", direction: [-1, 0] }),
    };
  });
  expect({ ...heard, fireBall: heard.fireBall.toSorted() }).toEqual({
    idle: [],
    fireBall: ["castFire", "explosion", "hitFire"],
    iceBolt: ["castCold", "hitCold"],
    lightning: ["castLightning", "hitLightning"],
    jump: ["jump", "land"],
    stone: ["stone"],
    wood: ["wood"],
    upgrade: ["hammer"],
    refused: ["refused"],
    collapse: ["dismantle", "collapse"],
    walk: Array(5).fill("step"),
  });
});

test("a siege has its pick, its horn, its drums and its alarm", async ({ page }) => {
  const heard = await inPage(page, async ({ listen }) => {
    const { game, names } = await listen({ mode: "campaign", player: "sorceress" });
    const { world } = game;
    const tree = world.actor(world.mode().deposits.find(({ material }) => material === "wood").actor);
    // She walks up to it, and strikes.
    const toward = () => [tree.x - world.actor(game.player).x, tree.y - world.actor(game.player).y];
    for (let tick = 0; tick < 400 && Math.hypot(...toward()) > 0.7; tick++)
      names(1, { type: "move", direction: toward() });
    names(2, { type: "move", direction: [0, 0] });
    const gathering = names(25, { type: "cast", skill: "staff_strike", target: tree.id });
    const night = names(5, { type: "ready" });
    for (let turn = 0; turn < 200 && !night.includes("runestone"); turn++) night.push(...names(10));
    return { gathering, night };
  });
  expect(heard.gathering.filter((name) => /wood|stone|iron|gathered/.test(name))).toEqual(["wood", "gathered"]);
  expect(heard.night.filter((name) => name === "night")).toHaveLength(1);
  expect(heard.night).toEqual(expect.arrayContaining(["pack", "runestone"]));
});

test("a big fight neither clips nor drones, and leaves a voice for the horn", async ({ page }) => {
  const fight = await inPage(page, async ({ listen, render, peak, rms, RECIPES, lengthOf, TICK }) => {
    const { game, hear } = await listen({ player: null });
    const kinds = ["ghoul", "imp", "brute", "spitter", "rimehulk", "caster", "scarab", "crawler"];
    for (let index = 0; index < 160; index++) {
      const actor = index < 4 ? ["cinder_tyrant", "frost_colossus"][index % 2] : kinds[(index >> 1) % kinds.length];
      game.world.spawn({ actor, team: index % 2, at: [(index % 13) * 0.8 - 5, Math.floor(index / 13) * 0.8 - 5] });
    }
    const [ends, asked] = [[], []];
    let [mostVoices, hasHorn] = [0, false];
    const step = (mixer, tick) => {
      for (const sound of hear(1)) {
        asked.push(sound);
        if (mixer.play(sound.name, sound)) ends.push(tick * TICK + lengthOf(RECIPES[sound.name].layers));
      }
      mostVoices = Math.max(mostVoices, ends.filter((end) => end > (tick + 0.2) * TICK).length);
      if (tick === 60) hasHorn = mixer.play("night", { isVital: true });
    };
    const [left, right] = await render(4, step, { ticks: 100 });
    return { asked: asked.length, mostVoices, hasHorn, peak: peak(left, right), rms: rms(left) };
  });
  expect(fight.asked).toBeGreaterThan(400);
  expect(fight.mostVoices).toBeLessThanOrEqual(24);
  expect(fight.hasHorn).toBe(true);
  expect(fight.peak).toBeLessThan(0.95);
  // Steady noise peaks about 4 times above its mean level. Blows that stand apart peak higher.
  expect(fight.peak / fight.rms).toBeGreaterThan(4.5);
});

test("every sound at once does not clip, and one that is repeated grows softer", async ({ page }) => {
  const { worst, first, last } = await inPage(page, async ({ render, peak, rms, RECIPES, RATE }) => {
    const heaviest = ["meteor", "smash", "collapse", "boss", "explosion", "stomp", "hurt", ...Object.keys(RECIPES)];
    const all = await render(2, (mixer) => heaviest.map((name) => mixer.play(name, { isVital: true, pan: -0.8 })));
    const [hail] = await render(3, (mixer) => mixer.play("hit"), { ticks: 74 });
    return {
      worst: peak(...all),
      first: rms(hail.subarray(0, RATE / 4)),
      last: rms(hail.subarray(-RATE / 2, -RATE / 4)),
    };
  });
  expect(worst).toBeLessThan(0.95);
  expect(last / first).toBeLessThan(0.35);
});

test("there is no audio context, and no warning, until the first gesture", async ({ context }) => {
  const page = await context.newPage();
  const said = [];
  page.on("console", (message) => said.push(message.text()));
  // Whatever Playwright evaluates counts as a gesture, so the page speaks for itself.
  await page.addInitScript(async () => {
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.onstatechange = () => console.log(this.state);
        console.log("made");
      }
    };
    await new Promise((done) => addEventListener("load", done));
    const { Sound } = await import("/www/shell/sound.js");
    const sound = new Sound();
    sound.setVolumes({ master: 0.5 });
    sound.play("click");
    console.log("played");
  });
  await page.goto(PAGE);
  await expect.poll(() => said).toEqual(["played"]);
  await page.mouse.click(10, 10);
  await expect.poll(() => said).toEqual(["played", "made", "running"]);
});
