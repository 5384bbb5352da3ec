// The built-in music, rendered through OfflineAudioContext.
import { expect } from "@playwright/test";
import { test as freshTest, PAGE } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const inPage = async (page, module, run) => (await page.evaluateHandle((it) => import(it), module)).evaluate(run);
const FULL = { tag: "@full" };

test("music starts, falls silent without a mood, and plays nothing late after a stall", async ({ page }) => {
  const levels = await inPage(page, "../sound/bench.js", async ({ renderMusic, rms, peak, RATE }) => {
    // Nothing is scheduled from second 2 to second 5.
    const [left] = await renderMusic(10, (music, time) => {
      if (time < 2 || time >= 5) music.keep(time < 6.5 ? { theme: "night", intensity: 1, act: 1 } : undefined);
    });
    const part = (from, to) => left.subarray(from * RATE, to * RATE);
    return {
      playing: rms(part(1.5, 3)),
      resumed: rms(part(5, 6.5)),
      burst: peak(part(5, 5.3)),
      over: peak(part(9.7, 10)),
    };
  });
  expect(Math.min(levels.playing, levels.resumed)).toBeGreaterThan(0.015);
  expect(levels.burst).toBeLessThan(0.35);
  expect(levels.over).toBeLessThan(0.001);
});

test(
  "a whole siege's music has no gap or click, rises with the night, and stays under the effects",
  FULL,
  async ({ page }) => {
    const heard = await inPage(page, "../sound/bench.js", async ({ renderMusic, rms, peak, RATE }) => {
      const moods = [
        ["home", 0],
        ["day", 0],
        ["night", 0],
        ["night", 1],
        ["night", 4],
        ["boss", 4],
      ];
      const [left, right] = await renderMusic(72, (music, time) => {
        const [theme, intensity] = moods[Math.floor(time / 12)];
        music.keep({ theme, intensity, act: 1 });
      });
      const part = (from, to) => left.subarray(from * RATE, to * RATE);
      const calm = part(0, 24);
      return {
        peak: peak(left, right),
        quietest: Math.min(...Array.from({ length: 138 }, (_, it) => rms(part(3 + it / 2, 3.5 + it / 2)))),
        levels: moods.map((_, it) => rms(part(12 * it + 4, 12 * it + 12))),
        // With no drums, the wave is smooth. A note that was cut off would bend it by as much as its own level.
        bend: peak(calm.subarray(2).map((it, index) => it - 2 * calm[index + 1] + calm[index])),
      };
    });
    const [home, day, dusk, early, late, boss] = heard.levels;
    expect(heard.peak).toBeLessThan(0.6);
    expect(heard.quietest).toBeGreaterThan(0.005);
    expect(heard.bend).toBeLessThan(0.03);
    expect(early / dusk).toBeGreaterThan(1.2);
    expect(late / early).toBeGreaterThan(1.2);
    expect(boss).toBeGreaterThan(1.3 * Math.max(home, day));
  },
);

test(
  "it plays in a built-in mode or when asked, and gives way to the volume and to a pack's",
  FULL,
  async ({ page }) => {
    const heard = await inPage(page, "../sound/stage.js", async ({ stage, record }) => {
      const wait = (name, count) => Object.fromEntries(Array.from({ length: count }, (_, it) => [name + it, () => {}]));
      const plays = async (options, more, sounds = {}, act = () => {}) => {
        const { game } = await stage(sounds, options);
        const acts = { ...wait("before", 6), act, ...wait("after", act.length ? 10 : 0), last() {} };
        const { last } = await record(game, {}, acts, { ...more, volumes: { ambience: 0, effects: 0 } });
        game.destroy();
        return last.peak > 0.003;
      };
      const sandbox = { mode: "sandbox" };
      return {
        sandbox: await plays(sandbox),
        refused: await plays(sandbox, { music: false }),
        noBuiltIn: await plays(sandbox, { builtIn: false }),
        ownRules: await plays({ ...sandbox, rules: { tick() {} } }),
        ownMode: await plays({ mode: "mine", pack: { modes: { mine: { extend: "sandbox" } } } }),
        ownGame: await plays({}),
        asked: await plays({}, { music: true }),
        silenced: await plays(sandbox, {}, { music: { music: true, volume: 0 } }),
        calledAway: await plays(sandbox, {}, { hush: { music: true, volume: 0 } }, (sound) => sound.play("hush")),
        turnedDown: await plays(sandbox, {}, {}, (sound) => sound.setVolumes({ music: 0 })),
      };
    });
    expect(Object.keys(heard).filter((name) => heard[name])).toEqual(["sandbox", "asked"]);
  },
);

freshTest("the music is not fetched until it can be heard", FULL, async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/music/") && fetched.push(request.url()));
  await page.goto(PAGE);
  await page.evaluate(async () => {
    const { addSound } = await import("/www/shell/sound.js");
    const game = await runemason.createGame({ container: box(64, 64), paused: true, quality: "low", mode: "sandbox" });
    globalThis.sound = addSound(game, { volumes: { music: 0 } });
    await sound.ready();
  });
  expect(fetched).toEqual([]);
  await page.evaluate(() => sound.setVolumes({ music: 1 }));
  await expect.poll(() => fetched.length).toBeGreaterThan(0);
});
