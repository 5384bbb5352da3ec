// The built-in music: its tunes, its arrangements, its instruments, and which of it a game calls for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "../../www/shell/index.js";
import { Arranger } from "../../www/shell/sound/music/arranger.js";
import { INSTRUMENTS, LOOP_START, RATE, sampleOf, tuning } from "../../www/shell/sound/music/instruments.js";
import { readBars } from "../../www/shell/sound/music/notation.js";
import { STINGS, TUNES } from "../../www/shell/sound/music/tunes.js";
import { Soundtrack } from "../../www/shell/sound/soundtrack.js";
import { dice } from "../../www/shell/sound/synth.js";

const FULL = { skip: !process.env.RUNEMASON_FULL };
const NAMES = "C C# D Eb E F F# G G# A Bb B".split(" ");
const KEYS = {
  major: "D E F# G A B C#",
  mixolydian: "D E F# G A B C",
  minor: "D E F G A Bb C",
  phrygian: "D Eb F G A Bb C",
};

const isPitched = ({ instrument }) => !INSTRUMENTS[instrument].hz;
const isIn = (key, notes) =>
  notes.filter(isPitched).every(({ pitch }) => KEYS[key].split(" ").includes(NAMES[pitch % 12]));

function hear(theme, seconds, settings, arranger = new Arranger(dice(3))) {
  const [measures, heard] = [Object.assign(arranger, settings).theme(theme), []];
  for (let time = 0; time < seconds; time += heard.at(-1).seconds) heard.push(measures.next().value);
  return heard;
}

test("a bar is read as it is written", () => {
  const [{ chords, melody, length }] = readBars("D/F B: C3 z d2 f2", "major");
  assert.deepEqual(chords, [
    { tones: [62, 66, 69], bass: 66 },
    { tones: [71, 74, 78], bass: 71 },
  ]);
  assert.deepEqual(melody.map(Object.values), [
    [61, 0, 3],
    [74, 4, 2],
    [78, 6, 2],
  ]);
  assert.equal(length, 8);
});

test("every bar fills its meter, its chords are major or minor, and its first and long notes are in them", () => {
  for (const { strains, scale, meter } of [...Object.values(TUNES).flat(), ...Object.values(STINGS)]) {
    const [beats, unit] = meter.split("/");
    for (const text of strains.flatMap((strain) => strain.split("|"))) {
      const [{ chords, melody, length }] = readBars(text, scale);
      assert.equal(length, (8 * beats) / unit, text);
      for (const { tones } of chords) assert.equal(tones[2] - tones[0], 7, text);
      for (const { pitch, at } of melody.filter((note) => note.at === 0 || note.length > 2)) {
        const { tones } = chords[Math.floor((at * chords.length) / length)];
        // The sixth is as sweet.
        assert.ok(
          [...tones, tones[0] + 9].some((tone) => (tone - pitch) % 12 === 0),
          text,
        );
      }
    }
  }
});

test("every part keeps to its theme's key, in every act", FULL, () => {
  for (const act of [1, 2, 3, 4, 5]) {
    const keys = {
      day: act === 4 ? ["minor"] : ["major", "mixolydian"],
      home: ["major"],
      night: ["minor"],
      boss: ["phrygian"],
    };
    for (const [theme, allowed] of Object.entries(keys)) {
      for (const { notes } of hear(theme, theme === "day" ? 700 : 250, { act, intensity: act - 1 || 4 }))
        assert.ok(
          allowed.some((key) => isIn(key, notes)),
          `${theme} in act ${act}`,
        );
    }
  }
  for (const [sting, key] of Object.entries({ dawn: "major", victory: "major", defeat: "minor" })) {
    const measures = [...new Arranger(dice(1)).sting(sting)];
    assert.ok(
      measures.every(({ notes }) => notes.length > 3 && isIn(key, notes)),
      sting,
    );
    assert.ok(measures.reduce((sum, { seconds }) => sum + seconds, 0) < 11, sting);
  }
});

test("an hour of day seldom repeats itself, and each day has another tune", FULL, () => {
  const written = (measures) =>
    measures.flatMap(({ notes }) => notes.map((it) => it.instrument + it.pitch).sort()).join();
  const hour = hear("day", 3600);
  const phrases = hour.slice(8).map((_, index) => written(hour.slice(index, index + 8)));
  assert.ok(new Set(phrases).size > 0.6 * phrases.length);
  assert.ok(hour.every(({ notes, seconds }) => notes.length > 0 || seconds <= 5));
  const arranger = new Arranger(dice(9));
  const openings = Array.from({ length: 6 }, () => hear("day", 30, {}, arranger).slice(0, 4));
  const bassOf = (measures) =>
    measures.map(({ notes }) => notes.find((it) => it.instrument === "pizzicato").pitch).join();
  assert.equal(new Set(openings.map(bassOf)).size, 6);
});

test("each step of intensity makes the night busier, and it stays cheap", () => {
  const rates = [0, 1, 2, 3, 4].map(
    (intensity) => hear("night", 200, { intensity }).flatMap(({ notes }) => notes).length / 200,
  );
  for (const step of [1, 2, 3, 4]) assert.ok(rates[step] > 1.1 * rates[step - 1], String(rates));
  assert.ok(rates[4] < 40);
});

test("each instrument is in tune, and neither starts, ends nor loops with a click", FULL, () => {
  const amplitude = (samples, hz) => {
    let [across, up] = [0, 0];
    for (const [index, sample] of samples.entries()) {
      across += sample * Math.cos((2 * Math.PI * hz * index) / RATE);
      up += sample * Math.sin((2 * Math.PI * hz * index) / RATE);
    }
    return Math.hypot(across, up);
  };
  for (const [instrument, { attack, hz: own }] of Object.entries(INSTRUMENTS)) {
    for (const [pitch, wanted] of [
      [45, 110],
      [69, 440],
      [81, 880],
    ]) {
      const { hz, speed } = tuning(instrument, pitch);
      const samples = sampleOf(instrument, hz);
      assert.ok(
        samples.every((it) => Math.abs(it) < 5),
        instrument,
      );
      if (attack) {
        // Across the seam, the wave must bend no more than it does anywhere else.
        const loop = samples.subarray(LOOP_START * RATE);
        const bend = (index) => Math.abs(loop.at(index - 2) - 2 * loop.at(index - 1) + loop[index]);
        const sharpest = loop.reduce((most, _, index) => (index < 2 ? most : Math.max(most, bend(index))), 0);
        assert.ok(Math.max(bend(0), bend(1)) <= sharpest, `${instrument} ${pitch}`);
      } else assert.deepEqual([samples[0], samples.at(-1)].map(Math.abs), [0, 0], instrument);
      if (own) continue;
      const cents = [-60, -40, -20, 0, 20, 40, 60];
      const levels = cents.map((it) => amplitude(samples.subarray(0, RATE), (wanted / speed) * 2 ** (it / 1200)));
      assert.equal(cents[levels.indexOf(Math.max(...levels))], 0, `${instrument} ${pitch}`);
    }
  }
});

test("a siege's music follows the day, the dusk, the night as it deepens, and the home", FULL, async () => {
  const world = await createWorld({ mode: "campaign" });
  const player = world.join({ actor: "warden" });
  const soundtrack = new Soundtrack({ world, player });
  const after = (ticks, command) => {
    if (command) world.send(command);
    for (const event of world.step(ticks)) soundtrack.hear(event);
    const mood = soundtrack.mood(1);
    return mood && `${mood.theme} ${mood.intensity}`;
  };
  const clear = () => {
    for (const { id, team, neutral } of world.actors())
      if (team !== 0 && !neutral) world.send({ type: "kill", actor: id });
  };
  clear();
  assert.equal(after(1), "day 0");
  assert.equal(after(1, { type: "damage", target: player, amount: 1 }), "day 1");
  assert.equal(after(250), "day 0");
  const { level } = world.mode();
  assert.equal(after(1, { type: "travel", actor: player, level: world.mode().home.level }), "home 0");
  assert.equal(after(1, { type: "travel", actor: player, level }), "day 0");
  assert.equal(after(world.mode().ticksLeft - 100), "night 0");
  assert.equal(after(110), "night 1");
  assert.equal(after(610), "night 2");
  assert.equal(after(2, { type: "kill", actor: world.mode().runestone }), undefined);
});

test("a boss has its own music until it dies", FULL, async () => {
  const siege = {
    extend: "keep",
    nights: [{ day: 50, threat: 2, gates: 1, packs: 1 }],
    bosses: [{ level: 1, actor: "boss", experience: 1 }],
  };
  const world = await createWorld({ mode: "campaign", content: { version: 1, sieges: { keep: siege } } });
  const soundtrack = new Soundtrack({ world, player: world.join({ actor: "warden" }) });
  for (let turn = 0; turn < 100 && world.mode().boss === null; turn++) world.step(10);
  const { boss } = world.mode();
  assert.deepEqual(soundtrack.mood(2), { theme: "boss", intensity: 3, act: 2 });
  world.send({ type: "kill", actor: boss });
  world.step();
  assert.notEqual(soundtrack.mood(2).theme, "boss");
});
