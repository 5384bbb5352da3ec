// A pack's sounds, told apart by their pitches in what reaches the speakers.
import { expect } from "@playwright/test";
import { wav } from "../support/wav.js";
import { test } from "./picture/shared.js";

const inPage = async (page, run) => (await page.evaluateHandle(() => import("../sound/stage.js"))).evaluate(run);

test("a sound plays for what it is named like, and the one that says most wins", async ({ page }) => {
  const heard = await inPage(page, async ({ stage, record, namesIn }) => {
    const skills = {
      clap: { effects: [{ cue: { name: "bang" } }] },
      snap: { effects: [] },
      mute: { effects: [] },
      other: { effects: [{ cue: { name: "mute" } }] },
    };
    const { game, tones, send } = await stage(
      {
        ...{ bang: {}, snap: {}, mute: {}, gong: {}, hit: {}, hurt: {}, died: {} },
        sizzle: { on: "hit", when: { element: ["fire", "cold"] } },
        squeal: { on: "hit", when: { element: "fire", target: "imp" } },
        rattle: { on: "died", when: { actor: "imp", killer: "player" } },
        knock: { on: "placed", when: { piece: "foundation" } },
        hush: { on: "signal", when: { name: "gong", data: "muffled" }, volume: 0 },
      },
      { player: "mime", pack: { skills, actors: { mime: { extend: "sorceress", skills: Object.keys(skills) } } } },
    );
    const actor = game.player;
    const [imp, ghoul] = ["imp", "dummy"].map((kind, y) => game.world.spawn({ actor: kind, at: [1, y], team: 0 }));
    const damage = (target, more) => () => send({ type: "damage", target, amount: 1, by: actor, ...more });
    const acts = {
      nothing: () => game.step(),
      cue: () => send({ type: "cast", actor, skill: "clap" }, 3),
      skill: () => send({ type: "cast", actor, skill: "snap" }, 3),
      leftToItsCue: () => send({ type: "cast", actor, skill: "mute" }, 3),
      signal: () => send({ type: "signal", name: "gong" }),
      silenced: () => send({ type: "signal", name: "gong", data: "muffled" }),
      hit: damage(ghoul),
      otherElement: damage(ghoul, { element: "lightning" }),
      element: damage(ghoul, { element: "fire" }),
      elementAndKind: damage(imp, { element: "fire" }),
      replaced: damage(actor, { by: imp }),
      killed: damage(imp, { amount: 9999 }),
      placed: () => {
        send({ type: "freeBuilding", free: true });
        send({ type: "place", actor, kind: "foundation", cell: [-2, 0, 0] });
      },
    };
    return namesIn(await record(game, tones, acts));
  });
  expect(heard).toEqual({
    nothing: [],
    cue: ["bang"],
    skill: ["snap"],
    leftToItsCue: [],
    signal: ["gong"],
    silenced: [],
    hit: ["hit"],
    otherElement: ["hit"],
    element: ["sizzle"],
    elementAndKind: ["squeal"],
    replaced: ["hurt"],
    killed: ["hit", "rattle"],
    placed: ["knock"],
  });
});

test("another's private drop makes no sound, built in or a pack's", { tag: "@full" }, async ({ page }) => {
  const heard = await inPage(page, async ({ stage, record }) => {
    const pack = { items: { gem: { rarity: "magic" } }, tables: { gems: { entries: [{ item: "gem" }] } } };
    const peaks = [];
    for (const sounds of [{}, { dropped: {} }]) {
      const { game, tones, send } = await stage(sounds, { pack });
      const other = game.world.spawn({ actor: "sorceress", at: [-4, 0] });
      const drop = (owner) => () => send({ type: "dropLoot", table: "gems", at: [3, 0, 0], owner });
      const acts = { theirs: drop(other), after() {}, mine: drop(game.player) };
      const { theirs, after, mine } = await record(game, tones, acts, { volumes: { ambience: 0 } });
      peaks.push([theirs, after, mine].map(({ peak }) => peak > 0.003));
    }
    return peaks;
  });
  expect(heard).toEqual(Array(2).fill([false, false, true]));
});

test("a sound has its volume, its place, its gap and its turn among files", { tag: "@full" }, async ({ page }) => {
  const heard = await inPage(page, async ({ stage, record }) => {
    const { game, tones, send } = await stage({
      full: { volume: 0.8 },
      half: { volume: 0.4, gap: 0 },
      rare: { gap: 30 },
      either: { file: ["one.wav", "two.wav"] },
      beep: { layers: [{ waveform: "sine", hz: [5000], seconds: 0.1, gain: 0.2, swell: 0.3, q: null, dull: [] }] },
      died: { volume: 0 },
    });
    const play = (name, options) => (sound) => sound.play(name, options);
    const target = game.world.spawn({ actor: "ghoul", at: [1, 0] });
    const acts = {
      full: play("full"),
      half: play("half"),
      right: play("half", { at: [4, -4] }),
      beyond: play("half", { at: [30, 30] }),
      rare: play("rare"),
      rareAgain: play("rare"),
      first: play("either"),
      second: play("either"),
      muted: (sound) => sound.setVolumes({ effects: 0 }),
      unheard: play("full"),
      unmuted: (sound) => sound.setVolumes({ effects: 1 }),
      silenced: () => send({ type: "kill", actor: game.world.spawn({ actor: "ghoul", at: [0, 1] }) }),
      unfollowed(sound) {
        sound.follow(game)();
        send({ type: "signal", name: "half" });
      },
      beep: play("beep"),
      builtIn: () => send({ type: "damage", target, amount: 1 }),
    };
    return record(game, { ...tones, beep: 5000 }, acts, { volumes: { ambience: 0 } });
  });
  expect(heard.half.levels.half[0] / heard.full.levels.full[0]).toBeCloseTo(0.5, 1);
  const [left, right] = heard.right.levels.half;
  expect(right / left).toBeGreaterThan(2);
  expect([heard.beyond, heard.rare, heard.rareAgain, heard.unheard, heard.beep].map(({ names }) => names)).toEqual([
    [],
    ["rare"],
    [],
    [],
    ["beep"],
  ]);
  expect([...heard.first.names, ...heard.second.names].sort()).toEqual(["one", "two"]);
  expect(heard.silenced.peak).toBeLessThan(0.001);
  // A second follower that was not stopped would double it.
  expect(heard.unfollowed.levels.half[0] / heard.half.levels.half[0]).toBeCloseTo(1, 0);
  expect(heard.builtIn.peak).toBeGreaterThan(0.1);
});

test("music follows the level, the hour and calls, loops, and cross-fades", async ({ page }) => {
  const heard = await inPage(page, async ({ stage, record }) => {
    const music = (more) => ({ music: true, fade: 0, ...more });
    const { game, tones, send, options } = await stage(
      {
        music: music(),
        night: music(),
        cave: music({ fade: 0.5 }),
        boss: music({ fade: 0.5 }),
        fanfare: music({ loop: false, on: "signal", when: { name: "won" } }),
        rain: { loop: true, fade: 0, when: { level: "flat", time: "day" } },
      },
      { pack: { levels: { cave: { extent: 16 } } } },
    );
    const acts = {
      start() {},
      looped() {},
      fanfare: () => send({ type: "signal", name: "won" }),
      async back(sound) {
        // The end of a source is told in a task of its own.
        await new Promise((done) => setTimeout(done));
        await sound.ready();
      },
      quiet: (sound) => sound.setVolumes({ music: 0 }),
      stillQuiet() {},
      loud: (sound) => sound.setVolumes({ music: 1 }),
      night: () => send({ type: "setDaylight", daylight: 0 }, 100),
      restarted: () => game.restart({ ...options, level: "cave" }),
      rising() {},
      risen() {},
      sameAgain: () => game.restart({ ...options, level: "cave" }),
      called: (sound) => sound.play("boss"),
      crossing() {},
      crossed() {},
      stopped: (sound) => sound.stop("boss"),
      returning() {},
      returned() {},
    };
    return record(game, tones, acts);
  });
  expect(Object.fromEntries(Object.entries(heard).map(([act, { names }]) => [act, names]))).toMatchObject({
    start: ["music", "rain"],
    looped: ["music", "rain"],
    fanfare: ["fanfare", "rain"],
    back: ["music", "rain"],
    stillQuiet: ["rain"],
    night: ["night"],
    risen: ["cave"],
    crossed: ["boss"],
    returned: ["cave"],
  });
  const [full] = heard.risen.levels.cave;
  expect(heard.sameAgain.levels.cave[0] / full).toBeCloseTo(1, 1);
  // The middle of what is measured is 0.37 seconds into a fade of 0.5.
  expect(heard.crossing.levels.cave[0] / full).toBeCloseTo(0.26, 1);
  expect(heard.crossing.levels.boss[0] / full).toBeCloseTo(0.74, 1);
});

test("files are fetched once and only for sound, and faulty ones are named while the game goes on", async ({
  page,
}) => {
  const sounds = {
    good: { file: "good.wav" },
    same: { file: "good.wav" },
    gone: { file: "gone.wav" },
    noise: { file: "noise.mp3" },
    typo: { file: "good.wav", on: "dyed" },
    later: { file: "later.wav", music: true },
  };
  const bodies = {
    "pack.json": JSON.stringify({ version: 1, sounds }),
    "good.wav": Buffer.from(wav(440)),
    "noise.mp3": Buffer.from([0xff, 0xfb, ...Array(99).fill(7)]),
  };
  const fetched = [];
  await page.route("**/audio/*", (route) => {
    const name = route.request().url().split("/").pop();
    if (name !== "pack.json") fetched.push(name);
    return route.fulfill(name in bodies ? { body: bodies[name] } : { status: 404 });
  });
  await page.evaluate(async () => {
    (await runemason.createWorld({ content: "audio/pack.json" })).destroy();
    globalThis.game = await runemason.createGame({ container: box(64, 64), paused: true, content: "audio/pack.json" });
  });
  expect(fetched).toEqual([]);

  const { first, told, ticks, refusals } = await page.evaluate(async () => {
    const { addSound } = await import("/www/shell/sound.js");
    const told = [];
    game.on("error", ({ error }) => told.push(error.faults[0].path));
    const sound = addSound(game);
    const first = await refusal(() => sound.ready());
    const toldFirst = [...told].sort();
    sound.play("gone");
    game.step(2);
    const ticks = game.world.tick;
    await game.restart({ content: "audio/pack.json" });
    await refusal(() => sound.ready());
    const refusals = [await refusal(() => sound.play("goud")), await refusal(() => sound.setVolumes({ music: "a" }))];
    game.destroy();
    return { first, told: toldFirst, ticks, refusals: [...refusals, await refusal(() => sound.play("good"))] };
  });
  expect(first).toMatch(/^ContentError: /);
  expect(first).toMatch(/pack\.json: sounds\.gone: gone\.wav cannot be read: the server answered 404/);
  expect(first).toMatch(/sounds\.noise: noise\.mp3 cannot be decoded/);
  expect(first).toContain('sounds.typo: on: no event "dyed" (did you mean "died"?)');
  expect([told, ticks]).toEqual([["sounds.gone", "sounds.noise", "sounds.typo"], 2]);
  expect(fetched.filter((name) => /good|later/.test(name))).toEqual(["good.wav"]);
  expect(refusals).toEqual([
    'ArgumentError: no sound "goud" (did you mean "good"?)',
    "ArgumentError: music: should be a number from 0 to 1.",
    "DestroyedError: This sound has been destroyed.",
  ]);
});
