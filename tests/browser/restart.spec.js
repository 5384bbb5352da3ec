// `game.restart`, and atlases that are held in memory.
import { expect } from "@playwright/test";
import { test } from "./picture/shared.js";

test("a restart gives a fresh game's world and picture, and keeps the canvas, camera and listeners", async ({
  page,
}) => {
  const result = await page.evaluate(async () => {
    const page = new OffscreenCanvas(8, 8);
    Object.assign(page.getContext("2d"), { fillStyle: "lime" }).fillRect(0, 0, 8, 8);
    const sprites = [{ page: "dot.png", x: 0, y: 0, width: 8, height: 8, anchorX: 30, anchorY: 0 }];
    const dot = {
      ...{
        frames: 1,
        directions: 1,
        animRate: 0,
        trans: 5,
        preDraw: false,
        initRadius: 0,
        radius: 0,
        color: [0, 0, 0],
      },
      ...{ offset: [0, 0], heights: [0, 0, 0, 0], box: { left: 30, top: 0, width: 8, height: 8 }, sprites },
    };
    const overlays = { manifest: { version: 1, overlays: { dot } }, pages: { "dot.png": await page.convertToBlob() } };
    // The first pack names a skill of the second, so it cannot be read alone.
    const packs = (life) => [
      { version: 1, actors: { imp: { shape: "ghoul", life, skills: ["wink"] } } },
      { version: 1, skills: { wink: { castOverlay: "dot" } } },
    ];
    const options = { seed: 3, overlays, content: packs(9), player: "imp" };
    const play = (game) => {
      game.world.send({ type: "cast", actor: game.player, skill: "wink" });
      game.step(3);
      game.render();
      return { hash: game.world.hash(), sprites: game.stats().sprites, picture: game.canvas.toDataURL() };
    };
    const fresh = await runemason.createGame({ container: box(), paused: true, ...options });
    const game = await runemason.createGame({ container: box(), paused: true });
    const { world, canvas } = game;
    const heard = [];
    game.on("castStarted", ({ skill }) => heard.push(skill));
    for (const one of [fresh, game]) one.setCamera({ zoom: 2 });

    await Promise.all([game.restart({ ...options, content: packs(5) }), game.restart(options)]);
    const refused = await refusal(() => game.restart({ ...options, content: packs("much") }));
    const [restarted, expected] = [play(game), play(fresh)];
    const { glObjects } = game.stats();
    for (let round = 0; round < 5; round++)
      await game.restart({ ...options, overlays: { ...overlays, pages: { "dot.png": await page.convertToBlob() } } });
    play(game);
    const isKept = game.world === world && game.canvas === canvas && game.stats().glObjects === glObjects;
    const late = refusal(() => game.restart());
    game.destroy();
    return { restarted, expected, heard, refused, isKept, late: await late };
  });
  expect(result.restarted).toEqual({ ...result.expected, sprites: 1 });
  expect(result).toMatchObject({ heard: ["wink", "wink"], isKept: true });
  expect(result.refused).toMatch(/^ContentError: .*\n.*actors.imp.life/);
  expect(result.late).toMatch(/^DestroyedError/);
});
