// The main thread's share of a frame (one tick and one draw) and the whole frame, at each quality and in both views.
// `node benches/qualities.js --beside CHECKOUT` also has another release draw the isometric scenes, turn about with "low".
// `--scenes`, `--qualities` and `--views` take lists, such as `day,night`, and `--frames` the most that a row times.
import { parseArgs } from "node:util";
import { withBrowser } from "./lib/browser.js";
import { judge, median } from "./lib/figures.js";
import { MIX, undying } from "./lib/monsters.js";
import { SCENES } from "./qualities/scenes.js";

/** @typedef {typeof import("./qualities/timer.js")} TimerModule */
/** @typedef {import("@playwright/test").JSHandle<Awaited<ReturnType<TimerModule["start"]>>>} Timer */

/** In software a frame may take seconds, so a row stops after this long, once it has this many frames. */
const BRIEF = { ms: 1000, frames: 1 };
const JUDGED = { ms: 8000, frames: 3 };

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({
  options: { beside: text, scenes: text, qualities: text, views: text, frames: { ...text, default: "41" } },
});
const mostFrames = Number(values.frames);
if (!(Number.isInteger(mostFrames) && mostFrames > 0)) throw new Error("--frames takes a whole number above 0.");

/**
 * @template {string} Name
 * @param {"scenes" | "qualities" | "views"} flag
 * @param {readonly Name[]} names
 */
function chosen(flag, names) {
  const given = values[flag]?.split(",") ?? [...names];
  const known = names.filter((name) => given.includes(name));
  if (known.length < new Set(given).size) throw new Error(`--${flag} takes some of ${names.join(",")}.`);
  return known;
}

const scenes = chosen("scenes", Object.keys(SCENES));
const settings = chosen("views", ["isometric", "perspective"]).flatMap((view) =>
  chosen("qualities", ["low", "medium", "high"]).map((quality) => ({ view, quality })),
);
const cast = { content: await undying(), monsters: MIX };

/**
 * Each timer's frames. They go first in turn, so that the machine's noise falls on all alike.
 * @param {Timer[]} timers
 * @param {"frame" | "unpaintedFrame"} kind
 * @param {typeof BRIEF} enough
 */
async function timeFrames(timers, kind, enough) {
  const frameOf = (/** @type {Timer} */ timer) => timer.evaluate((timer, kind) => timer[kind](), kind);
  // The first compiles shaders.
  for (const timer of timers) await frameOf(timer);
  const frames = timers.map(() => /** @type {Awaited<ReturnType<typeof frameOf>>[]} */ ([]));
  const end = performance.now() + enough.ms;
  for (let round = 0; round < mostFrames && (round < enough.frames || performance.now() < end); round++) {
    for (const place of timers.keys()) {
      const turn = (place + round) % timers.length;
      frames[turn].push(await frameOf(timers[turn]));
    }
  }
  return frames;
}

await withBrowser(async (openPage) => {
  /** @type {(scene: string, checkout?: string) => Promise<Timer>} */
  const start = async (scene, checkout) =>
    (await openPage(checkout)).evaluateHandle(
      async ({ file, scene, cast }) => /** @type {TimerModule} */ (await import(file)).start(scene, cast),
      { file: "/benches/qualities/timer.js", scene, cast },
    );

  console.log(
    "1280 x 720, median milliseconds a frame. The whole frame is drawn in software, and the main thread is timed with nothing painted.",
  );
  for (const scene of scenes) {
    const own = await start(scene);
    for (const setting of settings) {
      if (SCENES[scene].isHeavy && setting.quality !== "low" && !values.qualities) continue;
      const isJudged = values.beside && setting.view === "isometric" && setting.quality === "low";
      const timers = isJudged ? [own, await start(scene, values.beside)] : [own];
      await own.evaluate(({ set }, setting) => set(setting), setting);
      const whole = await timeFrames(timers, "frame", isJudged ? JUDGED : BRIEF);
      const main = await timeFrames(timers, "unpaintedFrame", isJudged ? JUDGED : BRIEF);
      for (const [index, timer] of timers.entries()) {
        const { sprites, lights, figures, drawCalls } = await timer.evaluate(({ stats }) => stats());
        console.log(
          `${scene}, ${setting.view}, ${index === 0 ? setting.quality : "the other release"}:`.padEnd(40),
          `main thread ${median(main[index].map(({ mainMs }) => mainMs)).toFixed(2)},`,
          `whole frame ${median(whole[index].map(({ wholeMs }) => wholeMs)).toFixed(0)}`,
          `(${whole[index].length} frames; ${sprites} overlays, ${lights} lights, ${figures} figures, ${drawCalls} draw calls)`,
        );
      }
      if (!isJudged) continue;
      /** @type {(frames: typeof main, part: "mainMs" | "wholeMs") => number} */
      const ratio = (frames, part) => median(frames[0].map((frame, round) => frame[part] / frames[1][round][part]));
      const target = { atMost: 1, unit: "times the other release's" };
      judge(`  ${scene}, the whole frame on low`, ratio(whole, "wholeMs"), target);
      if (scene === "lot") judge("  lot, the main thread", ratio(main, "mainMs"), target);
      await timers[1].evaluate(({ destroy }) => destroy());
    }
    await own.evaluate(({ destroy }) => destroy());
  }
});
