// What follows a panic in the wasm. The GL library panics when a context gives no version, so that stands in for a bug.
import { expect, test } from "@playwright/test";
import { play } from "./picture/art.js";
import { PAGE, startGame } from "./picture/driver.js";

async function provokePanic() {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter } = prototype;
  prototype.getParameter = function (name) {
    return name === this.VERSION ? 7 : getParameter.call(this, name);
  };
  const message = await refusal(() => runemason.createGame({ container: box(16, 16) }));
  prototype.getParameter = getParameter;
  return message;
}

async function castAndLook(page) {
  const game = await startGame(page, { player: "sorceress" });
  await game.run(play("fire_cast_1", [0, 0]));
  await game.call("step", 6);
  return { game, pixels: (await game.picture()).data, hash: await game.handle.evaluate(({ world }) => world.hash()) };
}

test("a panic stops every game with a named error, and a new one works, time after time", async ({ page }) => {
  const [uncaught, requested] = [[], []];
  page.on("pageerror", (error) => uncaught.push(error.name));
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(PAGE);
  const first = await castAndLook(page);

  let unheeded = first.game;
  for (let round = 1; round <= 2; round++) {
    const heeded = await startGame(page, { size: [16, 16], level: "none", paused: false });
    await heeded.handle.evaluate(async (game) => {
      globalThis.heard = [];
      game.on("error", ({ error }) => heard.push(error instanceof runemason.PanicError));
      globalThis.headless = await runemason.createWorld();
    });
    expect(await page.evaluate(provokePanic)).toMatch(/^PanicError: /);
    await expect(page.locator("canvas")).toHaveCount(0);

    for (const { handle } of [heeded, unheeded]) {
      const names = await handle.evaluate(async (game) => {
        await nextFrame();
        const calls = [() => game.step(), () => game.render(), () => headless.hash(), () => game.destroy()];
        return (await Promise.all(calls.map(refusal))).map((message) => message.split(":")[0]);
      });
      expect(names).toEqual(["PanicError", "PanicError", "PanicError", "nothing was thrown"]);
    }
    expect(await page.evaluate(() => headless.destroy() ?? heard)).toEqual([true]);
    await expect.poll(() => uncaught).toEqual(Array(round).fill("PanicError"));

    const next = await castAndLook(page);
    expect([next.hash, next.pixels.equals(first.pixels)]).toEqual([first.hash, true]);
    unheeded = next.game;
  }
  expect(requested.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
});
