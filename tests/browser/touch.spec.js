// Play by touch alone, on a phone: in a maker's page, and in the game.
import { expect } from "@playwright/test";
import { CAMP, pitchCamp } from "./camp.js";
import { Fingers, PHONE } from "./fingers.js";
import { test } from "./player.js";

const MAKERS_PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin: 0"><div id="stage" style="height: 390px"></div>`;

test.use(PHONE);

async function startMakersGame(page, options = {}) {
  await page.route("**/bare.html", (route) => route.fulfill({ contentType: "text/html", body: MAKERS_PAGE }));
  await page.goto("bare.html");
  await page.evaluate(async (options) => {
    const [runemason, ui] = await Promise.all([import("/www/shell/index.js"), import("/www/ui/index.js")]);
    const game = await runemason.createGame({ container: stage, level: "none", paused: true, ...options });
    Object.assign(globalThis, { runemason, ui, game, hero: () => game.world.actor(game.player) });
  }, options);
  return Fingers.of(page);
}

/** Runs ticks, and gives how far the hero went on the screen. */
function walked(page) {
  return page.evaluate(() => {
    game.step(4);
    const { x, y, z } = hero();
    game.step(5);
    const [from, to] = [game.project([x, y, z]), game.project([hero().x, hero().y, z])];
    return [to[0] - from[0], to[1] - from[1]].map((pixels) => Math.sign(Math.round(pixels / 4)) + 0);
  });
}

const casts = (page, ticks = 30) =>
  page.evaluate((ticks) => game.step(ticks).flatMap((it) => (it.type === "castStarted" ? [it.skill] : [])), ticks);

test("one thumb walks while the other casts: a tap at the nearest enemy, and a drag where it points", async ({
  page,
}) => {
  const fingers = await startMakersGame(page);
  await page.evaluate(() => {
    game.controls.slots = ["fire_bolt"];
    ui.mountHud(game, { build: false, bag: false });
  });
  const [x, y] = await fingers.middleOf(page.locator(".stick"));
  const tile = await fingers.middleOf(page.getByRole("button", { name: "Fire Bolt" }));
  const facing = () => page.evaluate(() => hero().facing.map((axis) => Math.round(axis * 10) / 10 + 0));

  await fingers.put(0, [x + 50, y]);
  expect(await walked(page)).toEqual([1, 0]);
  // Up the screen is toward -x and -y.
  await fingers.stroke(tile, [tile[0], tile[1] - 80]);
  expect(await casts(page, 3)).toEqual(["fire_bolt"]);
  expect(await facing()).toEqual([-0.7, -0.7]);
  await casts(page);
  expect(await walked(page)).toEqual([1, 0]);
  await fingers.cancel();
  expect(await walked(page)).toEqual([0, 0]);

  await page.evaluate(() => {
    const { x, y } = hero();
    game.world.spawn({ actor: "dummy", team: 1, at: [x - 4, y] });
    game.world.spawn({ actor: "dummy", team: 1, at: [x, y + 3] });
    game.world.spawn({ actor: "dummy", team: hero().team, at: [x + 2, y] });
    game.step();
  });
  await fingers.stroke(tile);
  expect(await casts(page, 3)).toEqual(["fire_bolt"]);
  expect(await facing()).toEqual([0, 1]);
});

test("with no interface, fingers walk, attack, pinch and look, until they are turned off", { tag: "@full" }, async ({
  page,
}) => {
  const fingers = await startMakersGame(page);
  const camera = () => page.evaluate(() => game.camera);
  await fingers.put(0, [150, 250]);
  await fingers.put(0, [150, 190]);
  expect(await walked(page)).toEqual([0, -1]);
  await fingers.lift(0);
  expect(await walked(page)).toEqual([0, 0]);

  await page.evaluate(() => game.controls.bind("Mouse0", { slot: 0 }));
  await fingers.stroke([600, 200]);
  expect(await casts(page)).toHaveLength(1);

  const { zoom } = await camera();
  await fingers.put(0, [450, 200]);
  await fingers.put(1, [550, 200]);
  await fingers.put(1, [650, 200]);
  await fingers.lift(0);
  await fingers.lift(1);
  expect((await camera()).zoom).toBeCloseTo(zoom * 2);

  await page.evaluate(() => game.setCamera({ view: "perspective", yaw: 0 }));
  await fingers.stroke([500, 200], [600, 200]);
  expect((await camera()).yaw).toBeCloseTo(30);
  expect(await casts(page)).toEqual([]);

  await expect(page.locator("canvas")).toHaveCSS("touch-action", "none");
  await page.evaluate(() => (game.controls.touch = false));
  await expect(page.locator("canvas")).toHaveCSS("touch-action", "auto");
  await fingers.stroke([600, 200]);
  expect(await casts(page)).toEqual([]);
});

test("a held tile channels until it is lifted, and a drag back to a tile only reads it", { tag: "@full" }, async ({
  page,
}) => {
  const fingers = await startMakersGame(page);
  await page.evaluate(() => {
    game.controls.slots = ["inferno"];
    ui.mountHud(game);
  });
  const inferno = page.getByRole("button", { name: "Inferno" });
  const [x, y] = await fingers.middleOf(inferno);
  const action = () => page.evaluate(() => game.step(20) && hero().action?.skill);
  await fingers.put(0, [x, y]);
  await expect.poll(action).toBe("inferno");
  expect(await action()).toBe("inferno");
  await fingers.lift(0);
  expect(await action()).toBeUndefined();

  // A busy machine must not make a hold of the pause before the drag.
  await page.evaluate(() => Object.assign(globalThis, { setTimeout: () => 0 }) && null);
  for (const pixel of [
    [x, y],
    [x - 60, y],
    [x, y],
  ])
    await fingers.put(0, pixel);
  await expect(inferno.getByRole("tooltip")).toContainText("Mana");
  await fingers.lift(0);
  expect(await casts(page)).toEqual([]);
});

test("with a thumb on the stick, the other opens a chest; and a cap is put on", { tag: "@full" }, async ({ page }) => {
  const fingers = await startMakersGame(page, { content: CAMP, player: "camper", level: undefined });
  await page.evaluate(() => void ui.mountHud(game));
  await page.evaluate(pitchCamp);
  await fingers.put(0, await fingers.middleOf(page.locator(".stick")));
  await fingers.stroke(await fingers.middleOf(page.getByRole("button", { name: "Open" })));
  await fingers.lift(0);
  await expect(page.locator(".of-chest")).toBeVisible();
  await page.locator(".of-bag .item-slot").nth(3).tap();
  await page.getByRole("button", { name: "Equip" }).tap();
  expect(await page.evaluate(() => game.step() && game.world.inventory(game.player).worn.head.item)).toBe("cap");
});

test.describe(() => {
  test.use({ hasTouch: false, isMobile: false });

  test("a second button is a press of its own, and a press that the page prevents is none", { tag: "@full" }, async ({
    page,
  }) => {
    await startMakersGame(page);
    await page.evaluate(() => {
      globalThis.heard = [];
      const hear = (type) => (pointer) => heard.push(`${type} ${pointer.button}`);
      runemason.watchPointers(game.canvas, { down: hear("down"), up: hear("up") }, { order: "last" });
    });
    const heard = async () => {
      await page.mouse.move(400, 200);
      await page.mouse.down();
      await page.mouse.down({ button: "right" });
      await page.mouse.up();
      await page.mouse.up({ button: "right" });
      return page.evaluate(() => heard.splice(0));
    };
    const both = ["down 0", "down 2", "up 0", "up 2"];
    expect(await heard()).toEqual(both);
    await page.evaluate(() => stage.addEventListener("pointerdown", (event) => event.stopPropagation()));
    expect(await heard()).toEqual(both);
    await page.evaluate(() => stage.addEventListener("pointerdown", (event) => event.preventDefault()));
    expect(await heard()).toEqual([]);
  });
});

/** Runs in the page. Names each button in play that is too small, off the screen, or under something else. */
function unreachable() {
  const shown = [...document.querySelectorAll(".screen :is(button, .stick)")].filter((it) => it.checkVisibility());
  return shown.flatMap((made) => {
    const { left, top, right, bottom, width, height } = made.getBoundingClientRect();
    const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const isCovered = !made.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    // The rows of the piece bar scroll.
    const isFaulty = Math.min(width, height) < 43.9 || (!made.closest(".pieces") && (isOff || isCovered));
    return isFaulty ? [made.ariaLabel ?? made.textContent] : [];
  });
}

/** In cells: the player stops to cast at an enemy this near. */
const SIGHT = 5;

/** Runs in the page. */
function lookAround() {
  const hero = game.world.actor(game.player);
  const props = game.world.mode().camps.flatMap(({ chests, shrines }) => [...chests, ...shrines]);
  const foes = game.world
    .actors()
    .filter((it) => it.team !== hero.team && !it.neutral && !it.dead && !props.includes(it.id));
  const gaps = foes.map(({ x, y, z }) => ({ at: [x, y, z], gap: Math.hypot(x - hero.x, y - hero.y) }));
  return { hero, foe: gaps.sort((one, other) => one.gap - other.gap)[0] };
}

for (const viewport of [PHONE.viewport, { width: 390, height: 844 }]) {
  test(`at ${viewport.width} x ${viewport.height}, a new player gathers, builds a roofed hut, equips a drop and holds a night`, {
    tag: "@full",
  }, async ({ page, player }) => {
    const fingers = await Fingers.of(page);
    const project = (at) => page.evaluate((at) => game.project(at), at);
    const named = (name) => page.getByRole("button", { name, exact: true });
    const tap = async (name) => {
      await named(name).tap();
      await player.settle();
    };
    const expectFit = async () => {
      await player.settle();
      expect(await page.evaluate(unreachable)).toEqual([]);
    };
    /** Steers with the stick, which has no more to go on than the picture. */
    async function steer(at, within) {
      const [x, y] = await fingers.middleOf(page.locator(".stick"));
      for (let go = 0; go < 40; go++) {
        const hero = await player.hero();
        const [east, south] = [at[0] - hero.x, at[1] - hero.y];
        const gap = Math.hypot(east, south);
        if (gap < within || hero.dead) break;
        await fingers.put(0, [x + ((east - south) / gap) * 40, y + ((east + south) / gap) * 40]);
        await player.step(Math.ceil(Math.min(12, gap * 3)));
      }
    }
    async function walkTo(at, within) {
      await steer(at, within);
      await fingers.lift(0);
      await player.step(15);
    }
    await page.setViewportSize(viewport);
    await player.open();
    await player.enter(() => player.button("Sorceress").tap());
    const coach = page.locator(".coach p");
    await expect(coach).toHaveText(/^Tap the large button/, { useInnerText: true });
    await expectFit();

    await test.step("gathering", async () => {
      const tree = await page.evaluate(() => game.world.level.deposits[0].at);
      await walkTo(tree, 2);
      const gathered = [];
      for (let blow = 0; blow < 8 && gathered.length < 3; blow++) {
        await fingers.stroke(await fingers.middleOf(named("Fire Bolt")));
        gathered.push(...(await player.step(30, "gathered")));
      }
      expect(gathered.map(({ material }) => material)).toEqual(["wood", "wood", "wood"]);
      await expect(coach).toHaveText("Tap the hammer to build", { useInnerText: true });
    });

    await test.step("building", async () => {
      await walkTo([2.5, 4.5], 0.5);
      await tap("Build");
      await expectFit();
      const { z } = await player.hero();
      const kinds = async () => {
        const counts = {};
        for (const { kind } of await page.evaluate(() => game.world.pieces())) counts[kind] = (counts[kind] ?? 0) + 1;
        return counts;
      };
      await tap("Tools");
      await tap("Room");
      // A finger that drags keeps below the ghost.
      const [x, y] = await project([2.5, 2.5, z]);
      await fingers.stroke([x, y + 20], [x, y + 64]);
      expect(await fingers.middleOf(page.locator(".cursor"))).toEqual([expect.closeTo(x, 0), expect.closeTo(y, 0)]);
      expect(await kinds()).toEqual({});
      await tap("Stretch");
      await expect(named("Stretch")).toHaveAttribute("aria-pressed", "true");
      await fingers.stroke(await project([3.5, 2.5, z]));
      await tap("Confirm");
      const room = { foundation: 2, wall: 6, ceiling: 2 };
      expect(await kinds()).toEqual(room);

      await tap("Roofs");
      const [top] = await page.evaluate(() => game.world.pieces().filter(({ kind }) => kind === "ceiling"));
      await fingers.stroke(await project([2.5, 2.5, top.cell[2] + 1]));
      await tap("Stretch");
      await fingers.stroke(await project([3.5, 2.5, top.cell[2] + 1]));
      await tap("Confirm");
      const roofed = await kinds();
      expect(Object.keys(roofed).filter((kind) => kind.includes("roof"))).not.toEqual([]);
      await tap("Undo");
      expect(await kinds()).toEqual(room);
      await tap("Tools");
      await tap("Redo");
      expect(await kinds()).toEqual(roofed);

      await tap("Walls");
      await fingers.stroke(await project([2.5, 3, z + 0.6]));
      const storey = () =>
        page.evaluate(() => {
          const pixel = document.querySelector(".cursor").style.translate.split(" ").map(Number.parseFloat);
          return game.builder.aim(pixel).pieces[0].cell[2];
        });
      await player.settle();
      const first = await storey();
      await tap("Higher");
      expect(await storey()).toBe(first + 1);
      await tap("Lower");
      expect(await storey()).toBe(first);
      await tap("Build");
    });

    await test.step("the bag and the menu", async () => {
      await tap("Bag");
      await page.locator(".of-bag .item-slot").first().tap();
      await expect(page.locator(".bag > .tip")).toContainText("Wood");
      await page.locator(".shut-bag").tap();
      await tap("Menu");
      await player.button("Resume").tap();
    });

    /** Goes some way toward a place, round whatever is between. */
    async function approach(to, within, sight = SIGHT) {
      const route = await page.evaluate((to) => {
        const { actor, x, y, z, team } = game.world.actor(game.player);
        return game.world.route({ actor, from: [x, y, z], to, team }).map(({ at }) => at);
      }, to);
      for (const at of route.length > 0 ? route : [to]) {
        const { foe, hero } = await page.evaluate(lookAround);
        if (hero.dead || foe?.gap < sight || Math.hypot(hero.x - to[0], hero.y - to[1]) < within) break;
        await steer(at, 0.7);
      }
      await fingers.lift(0);
    }
    /** Casts at whatever is near, and otherwise makes for the place that `next` gives, until it gives none. */
    async function fight(next) {
      const bolt = await fingers.middleOf(named("Fire Bolt"));
      let misses = 0;
      for (let turn = 0; turn < 400; turn++) {
        const [{ foe, hero }, to] = [await page.evaluate(lookAround), await next()];
        if (!to) return;
        if (hero.dead) await player.step(50);
        // Something is in the way.
        else if (foe?.gap < SIGHT && misses % 4 === 3) await approach(foe.at, 1, 1);
        else if (foe?.gap < SIGHT) await fingers.stroke(bolt);
        else await approach(to, 0.8);
        const hits = (await player.step(14, "hit")).filter(({ actor }) => actor === hero.id);
        misses = hits.length > 0 || !(foe?.gap < SIGHT) ? 0 : misses + 1;
      }
      throw new Error("The fight did not end.");
    }
    await page.evaluate(() => {
      globalThis.heard = [];
      for (const type of ["dropped", "pickedUp"]) game.on(type, (event) => heard.push(event));
    });

    await test.step("raiding a camp, and wearing what drops", async () => {
      const [offer, [camp]] = [page.locator(".offer"), (await player.mode()).camps];
      await fight(async () => {
        if (await offer.isVisible()) return undefined;
        return page.evaluate(({ guards, chests }) => {
          const { world } = game;
          const living = [...guards, ...chests].map((id) => world.actor(id)).find((it) => it && !it.dead);
          const { x, y, z } = living ?? world.drops()[0];
          return [x, y, z];
        }, camp);
      });
      await expectFit();
      await offer.tap();
      await player.step(2);
      const [{ worn }, heard] = await page.evaluate(() => [game.world.inventory(game.player), heard]);
      const items = Object.values(worn).map(({ item }) => item);
      expect(items).toHaveLength(1);
      expect(heard.filter(({ item }) => item === items[0]).map(({ type }) => type)).toEqual(
        expect.arrayContaining(["dropped", "pickedUp"]),
      );
    });

    await test.step("holding a night", async () => {
      const post = [0.5, 3.5, 0.875];
      await fight(async () => {
        const { x, y } = await player.hero();
        return Math.hypot(x - post[0], y - post[1]) > 1.5 && post;
      });
      await tap("Call the night");
      await player.step(2);
      expect(await player.mode()).toMatchObject({ phase: "night", night: 1 });
      await expectFit();
      const { id } = await player.hero();
      await page.evaluate(() => void game.on("hit", (event) => heard.push(event)));
      await fight(() =>
        page.evaluate((post) => {
          const { world } = game;
          const isRaider = (it) => it.team === 1 && !it.neutral && !it.dead;
          // Nothing needs doing until one comes near the runestone.
          while (world.mode().phase === "night") {
            const near = world.actors().find((it) => isRaider(it) && Math.hypot(it.x - post[0], it.y - post[1]) < 9);
            if (near) return [near.x, near.y, near.z];
            game.step(10);
          }
        }, post),
      );
      expect(await player.mode()).toMatchObject({ phase: "day", night: 2 });
      expect(await page.evaluate(() => heard)).toContainEqual(expect.objectContaining({ type: "hit", actor: id }));
      await expectFit();
    });
  });
}
