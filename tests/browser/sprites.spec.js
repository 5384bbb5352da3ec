// A pack's sprites and overlays, drawn pixel for pixel as their sheets have them.
import { expect } from "@playwright/test";
import { asepriteFiles, CELL, cellPixel } from "../support/sheets.js";
import { Picture, test } from "./picture/driver.js";

const SIZE = 96;

async function start(page, content, files) {
  const bytes = Object.entries(files).map(([name, data]) => [name, [...data]]);
  const game = await page.evaluateHandle(
    ([content, bytes, size]) => {
      const files = Object.fromEntries(bytes.map(([name, data]) => [name, Uint8Array.from(data)]));
      const options = { content, files, level: "none", paused: true, player: null };
      return runemason.createGame({ container: box(size, size), ...options });
    },
    [{ version: 1, ...content }, bytes, SIZE],
  );
  /** Runs ticks, and expects the canvas to have only this cell, standing where the first overlay or actor does. */
  async function expectCell(id, { send = [], ticks = 1, isFlipped = false }) {
    const feet = await game.evaluate(
      (game, [commands, ticks]) => {
        for (const command of commands) game.world.send(command);
        game.step(ticks);
        const [{ x, y, z }] = [...game.world.overlays(), ...game.world.actors()];
        return game.project([x, y, z]).map(Math.round);
      },
      [send, ticks],
    );
    const wanted = (x, y) => {
      const [across, down] = [x - feet[0] + CELL[0] / 2, y - feet[1] + CELL[1]];
      const isInside = across >= 0 && across < CELL[0] && down >= 0 && down < CELL[1];
      return isInside ? cellPixel(id, isFlipped ? CELL[0] - 1 - across : across, down) : [0, 0, 0, 0];
    };
    expect((await Picture.ofGame(game)).misses(wanted), `cell ${id}`).toEqual([]);
  }
  return { game, expectCell };
}

test("a sprite stands, walks each way and dies in its sheet's own pixels", async ({ page }) => {
  const tags = { idle: [[10, 120], 20], walk_down: [30], walk_up: [40], walk_right: [50], die: [60, 70] };
  const content = {
    shapes: { flat: { sprite: { file: "a.json" } } },
    actors: { flat: { extend: "warden", shape: "flat" } },
  };
  const { game, expectCell } = await start(page, content, asepriteFiles("a", tags));
  const actor = await game.evaluate((game) => game.world.spawn({ actor: "flat", at: [0, 0] }));
  await expectCell(10, { ticks: 2 });
  await expectCell(20, { ticks: 1 });
  const move = (...direction) => ({ send: [{ type: "move", actor, direction }], ticks: 3 });
  await expectCell(30, move(1, 1));
  await expectCell(40, move(-1, -1));
  await expectCell(50, move(1, -1));
  await expectCell(50, { ...move(-1, 1), isFlipped: true });
  await expectCell(70, { send: [{ type: "damage", target: actor, amount: 100_000 }], ticks: 12 });
});

test("a pack's overlay takes the place of ours, and keeps its sheet's time", async ({ page }) => {
  const overlays = { fire_cast_1: { file: "fx.json", trans: 5 } };
  const { expectCell } = await start(page, { overlays }, asepriteFiles("fx", { burst: [[10, 200], 20] }));
  await expectCell(10, { send: [{ type: "playOverlay", overlay: "fire_cast_1", at: [0, 0] }], ticks: 5 });
  await expectCell(20, { ticks: 1 });
});
