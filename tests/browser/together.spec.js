// Playing together in browsers, against a real room server that also serves the page.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect as baseExpect } from "@playwright/test";
import { runRoomServer } from "../../scripts/lib/room-server.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { WORDS } from "../../www/play/net/words.js";
import { connect } from "../../www/shell/net.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { startProxy } from "../server/tooling/wire.js";

// A page compiles its shaders in software for each game that it shows.
const expect = baseExpect.configure({ timeout: 60_000 });
const SMALL = { width: 640, height: 400 };
const DATABASE = join(ROOT, "tests/server/fixtures/v1.sqlite");

/** Two whole pictures, drawn in software, leave the pages no time to answer. */
function shrinkPicture() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#stage > div { inset: 150px 280px !important; width: 80px !important; height: 60px !important }");
  document.adoptedStyleSheets = [sheet];
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const data = makeFolder();
    copyFileSync(DATABASE, join(data, "runemason.sqlite"));
    const server = await runRoomServer(["--data", data]);
    await use(Object.assign(server, { data }));
    await server.stop();
    removeFolder(data);
  },
  /** Opens a page in a browser profile of its own, and fails the test if it meets an error. */
  open: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (url, options) => {
      contexts.push(await browser.newContext({ viewport: SMALL, ...options }));
      const page = await contexts.at(-1).newPage();
      page.on("pageerror", (error) => errors.push(error));
      await page.addInitScript(shrinkPicture);
      await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

/** The page's confirmed hashes from now on, by tick, and the events that its game is told. */
const watch = (page) =>
  page.evaluate(() => {
    const { room } = app.session.options;
    globalThis.seen = { hashes: {}, casts: [] };
    room.on("tick", ({ tick }) => (seen.hashes[tick] = room.world.hash()));
    game.on("castStarted", ({ actor, skill }) => seen.casts.push([actor, skill]));
    return game.player;
  });

const send = (page, command) => page.evaluate((it) => game.world.send({ actor: game.player, ...it }), command);

test("one hosts and one follows the link: they see each other's names, spells and buildings, and agree", async ({
  server,
  open,
}) => {
  test.slow();
  const ann = await open(server.url);
  const playTogether = ann.getByRole("button", { name: "Play together" });
  await playTogether.waitFor();
  const loaded = await ann.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((name) => /shell\/net|colyseus|shell\/game\.js/.test(name))).toEqual([
    `${server.url}www/shell/game.js`,
  ]);
  await playTogether.click();
  await ann.getByLabel("Your name").fill("<b>Ann</b> 安");
  await ann.getByRole("dialog").getByRole("button", { name: "Sandbox" }).click();
  await ann.getByRole("dialog").getByRole("button", { name: "Sorceress" }).click();
  const link = await ann.getByLabel("The room's link").inputValue();
  await ann.getByRole("button", { name: "Play", exact: true }).click();
  await expect(ann.locator(".party .connection")).toHaveText(/Online\d+ ms/);

  await ann.evaluate(() => game.pause());
  const bob = await open(link, { locale: "zh-CN" });
  await bob.getByLabel("你的名字").fill("Bob");
  await bob.getByRole("dialog").locator("[name=warden]").click();
  await expect(bob.locator(".name-tag")).toHaveText(["<b>Ann</b> 安"]);
  await ann.evaluate(() => game.resume());
  await expect(ann.locator(".name-tag")).toHaveText(["Bob"]);
  await expect(bob.locator(".party .connection")).toHaveText(/在线\d+ 毫秒/);

  const heroes = [await watch(ann), await watch(bob)];
  const z = await ann.evaluate(() => Math.floor(game.world.level.heart[2]));
  await ann.mouse.move(290, 160);
  await ann.keyboard.press("Digit1");
  await send(bob, { type: "cast", skill: "slash" });
  await send(ann, { type: "place", kind: "foundation", cell: [3, -3, z] });
  await send(bob, { type: "place", kind: "foundation", cell: [-3, 3, z] });
  for (const page of [ann, bob]) {
    await expect
      .poll(() => page.evaluate(() => seen.casts.map(([actor]) => actor).sort((a, b) => a - b)))
      .toEqual(heroes);
    await expect.poll(() => page.evaluate(() => game.world.pieces().length)).toBe(2);
  }
  const [tick, hash] = await ann.evaluate(() => Object.entries(seen.hashes).at(-1));
  await expect.poll(() => bob.evaluate((at) => seen.hashes[at], tick)).toBe(hash);
  await ann.close();

  await test.step("a reload comes back as the same hero, and so does a restart of the server", async () => {
    await bob.reload();
    await expect(bob.locator(".party li")).toHaveText(["Bob"]);
    await server.stop("SIGTERM");
    await expect(bob.locator(".party .state")).toHaveText("正在重连…");
    Object.assign(server, await runRoomServer(["--data", server.data, `--port=${server.port}`]));
    await expect(bob.locator(".party .state")).toHaveText("在线");
    expect(await bob.evaluate(() => [game.player, game.world.pieces().length])).toEqual([heroes[1], 2]);
  });

  await test.step("quitting leaves the room", async () => {
    await bob.evaluate(() => app.showTitle());
    await expect.poll(async () => (await server.metrics()).runemason_players).toBe(0);
    expect(bob.url()).toBe(server.url);
  });
});

test("a browser goes back to a room that it remembers in version 1, and hosts a campaign for sixteen", async ({
  server,
  open,
}) => {
  test.slow();
  const visit = {
    room: "old keep 城",
    mode: "sandbox",
    time: 1e12,
    tokens: [readFileSync(`${DATABASE}.token`, "utf8")],
  };
  const localStorage = [
    { name: "runemason.rooms", value: JSON.stringify({ version: 1, name: "Ann", visits: [visit] }) },
  ];
  const storageState = { cookies: [], origins: [{ origin: new URL(server.url).origin, localStorage }] };
  const page = await open(`${server.url}?room=${encodeURIComponent(visit.room)}`, { storageState });
  await expect(page.locator(".party li")).toHaveText(["Ann"]);
  expect(await page.evaluate(() => [game.world.actor(game.player).actor, game.world.pieces().length])).toEqual([
    "warden",
    3,
  ]);

  await page.evaluate(() => app.showTitle());
  await page.getByRole("button", { name: "Play together" }).click();
  await page.getByRole("dialog").locator("[name=sorceress]").click();
  const room = new URL(await page.getByLabel("The room's link").inputValue()).searchParams.get("room");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const guests = await Promise.all(Array.from({ length: 15 }, () => connect({ url: server.url, room })));
  try {
    for (const guest of guests) guest.send({ type: "ready", actor: guest.actor });
    await expect(page.locator(".party li.is-ready")).toHaveCount(15);
    await expect(page.locator(".name-tag")).toHaveCount(15);
    await send(page, { type: "ready" });
    await expect.poll(() => page.evaluate(() => game.world.mode().phase)).toBe("night");
  } finally {
    await Promise.all(guests.map((guest) => guest.leave()));
  }
  await expect(page.locator(".party li")).toHaveText(["Ann"]);
});

test("the page says when a link leads nowhere, and when there is no room server", async ({ server, open, baseURL }) => {
  const page = await open(`${server.url}?room=cut-sho`);
  await page.getByRole("dialog").locator("[name=warden]").click();
  await expect(page.getByRole("alert")).toHaveText(/no such room/);
  await page.goto(`${baseURL}?room=keep`);
  await expect(page.getByRole("alert")).toHaveText(/npm run serve/);
  await page.getByRole("button", { name: "Sandbox" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  const figures = (words) => Object.values(words).map((text) => text.match(/\{\w+\}/g));
  expect(figures(WORDS.zh)).toEqual(figures(WORDS.en));
});

test("a game in a room over a slow line acts at once, tells nothing twice, and shows a build as a ghost first", async ({
  server,
  open,
  baseURL,
}) => {
  const line = await startProxy(server.port, { roundTrip: 150, jitter: 30 });
  // From another origin than the server's, as a maker's own site would be.
  const page = await open(`${baseURL}www/assets/pack.schema.json`);
  const found = await page.evaluate(async (url) => {
    const [{ createGame }, { connect }] = await Promise.all([
      import("/www/shell/index.js"),
      import("/www/shell/net.js"),
    ]);
    const container = Object.assign(document.createElement("div"), { style: "width: 200px; height: 150px" });
    document.body.replaceChildren(container);
    const room = await connect({ url, room: "slow", level: "flat" });
    const refusal = (work) => Promise.try(work).then(String, (error) => error.message);
    const refusals = [await refusal(() => createGame({ container, room, level: 1 }))];
    const game = await createGame({ container, room });
    refusals.push(
      await refusal(() => createGame({ container, room })),
      await refusal(() => game.step()),
      await refusal(() => game.restart()),
    );
    const frame = () => new Promise(requestAnimationFrame);
    const until = async (condition) => {
      while (!condition()) await frame();
    };
    const [shown, confirmed] = [[], []];
    for (const type of ["castStarted", "overlayStarted"]) {
      game.on(type, (event) => shown.push({ ...event, isAhead: room.world.tick <= event.tick }));
      room.on(type, (event) => confirmed.push(event));
    }
    for (let round = 1; round <= 4; round++) {
      await until(() => game.world.tick >= room.world.tick + 4);
      game.world.send({ type: "cast", actor: game.player, skill: "Fire Bolt", at: [9, 9] });
      await until(
        () => confirmed.length >= round * 2 && game.world.overlays().length + room.world.overlays().length === 0,
      );
    }

    game.setCamera({ center: [3.5, 3.5] });
    const middle = () => {
      game.render();
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas.drawImage(game.canvas, -100, -75);
      return [...canvas.getImageData(0, 0, 1, 1).data];
    };
    const bare = middle();
    game.world.send({ type: "place", actor: game.player, kind: "foundation", cell: [3, 3, 0] });
    const [ghost, piecesThen] = [middle(), game.world.pieces().length];
    await until(() => game.world.pieces().length === 1);
    const built = middle();

    // A hidden tab gets no ticks, and comes back by a snapshot.
    const snapshot = new Promise((resolve) => room.on("snapshot", resolve));
    for (const hidden of [true, false]) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
    await snapshot;
    game.destroy();
    const next = await createGame({ container, room });
    return {
      refusals,
      shown,
      confirmed,
      bare,
      ghost,
      built,
      piecesThen,
      after: [room.state, next.player === room.actor],
    };
  }, line.url);
  line.close();

  expect(found.refusals).toEqual(
    [/^level: .*connect/, /another game/, /read-only/, /room/].map((it) => expect.stringMatching(it)),
  );
  const names = (events) => events.map(({ skill, overlayName }) => skill ?? overlayName);
  expect(names(found.shown)).toEqual(names(found.confirmed));
  expect(found.shown.filter(({ type, isAhead }) => type === "castStarted" && isAhead).length).toBeGreaterThan(0);
  expect(found.piecesThen).toBe(0);
  expect(found.ghost[2]).toBeGreaterThan(Math.max(found.bare[2], found.built[2]) + 20);
  expect(found.after).toEqual(["online", true]);
});
