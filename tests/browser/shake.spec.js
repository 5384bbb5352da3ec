// How the page marks a heavy blow.
import { expect } from "@playwright/test";
import { test } from "./player.js";

for (const calmMotion of [false, true]) {
  const shakes = calmMotion ? "with less motion shakes nothing" : "shakes the picture";
  test(`a heavy blow has a big number and ${shakes}`, { tag: "@full" }, async ({ page, player }) => {
    await page.addInitScript((calmMotion) => {
      localStorage["runemason.settings"] = JSON.stringify({ calmMotion });
    }, calmMotion);
    await player.open("./?play=campaign");
    const strike = (share) =>
      page.evaluate((share) => {
        const amount = Math.ceil(game.world.actor(game.player).maxHp * share);
        game.world.send({ type: "damage", target: game.player, amount });
        game.step();
        return [game.canvas.getAnimations().length, document.querySelectorAll(".number.big").length];
      }, share);
    expect(await strike(0.02)).toEqual([0, 0]);
    expect(await strike(0.4)).toEqual([calmMotion ? 0 : 1, 1]);
  });
}
