// A pack's sounds on the page, in a room, through the browser's own audio context.
import { wav } from "../support/wav.js";
import { CAMP } from "./camp.js";
import { expect, test } from "./rooms/tooling.js";

const fileOf = (seconds) => `data:audio/wav;base64,${Buffer.from(wav(440, { seconds })).toString("base64")}`;
const sounds = { music: { file: fileOf(0.25), music: true }, crafted: { file: fileOf(0.125) } };

test.use({ pack: { ...CAMP, sounds } });

test("a room has its pack's music and effects, and a hidden tab pauses them", { tag: "@full" }, async ({
  server,
  open,
}) => {
  const ann = await open(server.url);
  await ann.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.started = [];
    AudioBufferSourceNode.prototype.start = function (...values) {
      started.push(this);
      return start.apply(this, values);
    };
  });
  await ann.getByRole("button", { name: "Play together" }).click();
  await ann.getByRole("dialog").getByRole("button", { name: "Camp", exact: true }).click();
  await ann.getByRole("dialog").getByRole("button", { name: "Camper" }).click();
  await ann.evaluate(() => started.splice(0));
  await ann.getByRole("button", { name: "Play", exact: true }).click();
  await ann.keyboard.press("KeyI");
  await ann.getByRole("button", { name: "Forage × 2" }).click();

  const files = () =>
    ann.evaluate(() => started.map(({ buffer, loop }) => [buffer.duration, loop]).filter(([seconds]) => seconds < 1));
  await expect.poll(files).toEqual([
    [0.25, true],
    [0.125, false],
  ]);
  for (const [hidden, state] of [
    [true, "suspended"],
    [false, "running"],
  ]) {
    await ann.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await expect.poll(() => ann.evaluate(() => started[0].context.state)).toBe(state);
  }
});
