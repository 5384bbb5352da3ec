// Playing together in browsers, against a real room server that also serves the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runRoomServer } from "../../scripts/lib/room-server.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { connect } from "../../www/shell/net.js";
import { startProxy } from "../server/tooling/wire.js";
import { expect, send, test } from "./rooms/tooling.js";

const DATABASE = join(ROOT, "tests/server/fixtures/v1.sqlite");
const ANN = "<b>Ann</b> [night] 安";

test.use({ database: DATABASE });

/** The page's confirmed hashes from now on, by tick, the events that its game is told, and its sounds. */
const watch = (page) =>
  page.evaluate(() => {
    const { room } = app.session.options;
    globalThis.seen = { hashes: {}, casts: [], refusals: [], sounds: [] };
    room.on("tick", ({ tick }) => (seen.hashes[tick] = room.world.hash()));
    room.on("rejected", ({ reason }) => seen.refusals.push(reason));
    game.on("castStarted", ({ actor, skill }) => seen.casts.push([actor, skill]));
    app.sound.play = (name) => seen.sounds.push(name);
    return game.player;
  });

const button = (page, name) => page.getByRole("button", { name }).last();

/** Hosts a room from the title, and gives its link. */
async function host(page, { name, mode, hero }) {
  await button(page, "Play together").click();
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("dialog").getByRole("button", { name: mode, exact: true }).click();
  await page.getByRole("dialog").locator(`[name=${hero}]`).click();
  const link = await page.getByLabel("The room's link").inputValue();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  return link;
}

test("a party goes home together and back", { tag: "@full" }, async ({ server, open }) => {
  const ann = await open(server.url);
  const bob = await open(await host(ann, { name: "Ann", mode: "Campaign", hero: "sorceress" }));
  await bob.getByRole("dialog").locator("[name=warden]").click();
  await expect(ann.locator(".party li")).toHaveCount(2);
  await expect(bob.locator(".party li")).toHaveCount(2);
  await bob.keyboard.press("KeyM");
  await expect(bob.getByRole("dialog")).toHaveAccessibleName("Map");
  await ann.keyboard.press("KeyN");
  await expect(ann.getByRole("dialog")).toContainText("Everyone in the room travels with you.");
  await button(ann, "Go home").click();
  await expect(bob.locator(".place")).toHaveText("Home");
  await expect(bob.getByRole("dialog"), "the map was of the level that was left").toHaveCount(0);
  await bob.keyboard.press("KeyG");
  await button(bob, "Back to Hearthmoor").click();
  await expect(ann.locator(".clock")).toContainText("Day 1");
});

test("one hosts and one follows the link: they play, talk, trust and part", async ({ server, open }) => {
  test.slow();
  const ann = await open(server.url, { storage: { "colyseus-auth-token": "of another program" } });
  await button(ann, "Play together").waitFor();
  const loaded = await ann.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((name) => /colyseus|late\.wasm|page\/main\.js/.test(name))).toEqual([
    `${server.url}pkg/page/main.js`,
  ]);
  const link = await host(ann, { name: ANN, mode: "Sandbox", hero: "sorceress" });
  await expect(ann.locator(".party .connection")).toHaveText(/Online\d+ ms/);

  await ann.evaluate(() => game.pause());
  const bob = await open(link, { locale: "zh-CN" });
  await bob.getByLabel("你的名字").fill("Bob");
  await bob.getByRole("dialog").locator("[name=warden]").click();
  await expect(bob.locator(".name-tag")).toHaveText([ANN]);
  await ann.evaluate(() => game.resume());
  await expect(ann.locator(".name-tag")).toHaveText(["Bob"]);
  await expect(bob.locator(".party .connection")).toHaveText(/在线\d+ 毫秒/);

  const heroes = [await watch(ann), await watch(bob)];
  const pieces = (page) => page.evaluate(() => game.world.pieces());
  const news = (page) => page.getByRole("log").locator("p").last();

  await test.step("they see each other's spells and buildings, and agree", async () => {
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
      await expect.poll(() => pieces(page)).toHaveLength(2);
    }
    const [tick, hash] = await ann.evaluate(() => Object.entries(seen.hashes).at(-1));
    await expect.poll(() => bob.evaluate((at) => seen.hashes[at], tick)).toBe(hash);
  });

  await test.step("chat stays text and casts nothing, and a ping is seen and heard", async () => {
    const text = "1jb<i>[p]</i>";
    await ann.keyboard.press("Enter");
    await ann.keyboard.type(text.slice(0, 3));
    // As when another player travels.
    await ann.evaluate(() => app.session.redraw());
    await ann.keyboard.insertText(text.slice(3));
    await ann.keyboard.press("Enter");
    await expect(news(bob)).toHaveText(`${ANN} ${text}`);
    await expect(ann.getByLabel("Message")).toBeHidden();
    expect(await ann.evaluate(() => [seen.casts.length, app.session.loadout.isBuilding])).toEqual([2, false]);

    const marked = bob.evaluate(async () => {
      await new Promise((resolve) => app.session.options.room.on("ping", resolve));
      return [document.querySelector(".ping").textContent, app.session.pings[0].at, seen.sounds];
    });
    await ann.evaluate(() => game.setCamera({ center: [5, 5, game.world.level.heart[2]] }));
    const pointed = await ann.evaluate(() => game.pick([10, 10]).at);
    await ann.mouse.click(290, 160, { button: "middle" });
    expect(await marked).toEqual([ANN, pointed, expect.arrayContaining(["chat", "ping"])]);
  });

  await test.step("undo asks the founder before another's wall falls", async () => {
    const { cell } = (await pieces(bob)).find(({ seat }) => seat === 0);
    await send(bob, { type: "place", kind: "wall", cell: cell.with(2, cell[2] + 1) });
    await expect.poll(() => pieces(ann)).toHaveLength(3);
    for (const key of ["KeyB", "Control+z"]) await ann.keyboard.press(key);
    await expect(ann.getByRole("dialog")).toContainText(/1 other piece would fall.*another player built/);
    for (const key of ["Enter", "KeyB"]) await ann.keyboard.press(key);
    await send(bob, { type: "undo" });
    await expect.poll(() => pieces(bob)).toMatchObject([{ kind: "foundation" }, { kind: "foundation" }]);
  });

  await test.step("a builder's trust lets another dismantle", async () => {
    const { id } = (await pieces(bob)).find(({ seat }) => seat === 0);
    await send(bob, { type: "remove", piece: id });
    await expect(news(bob)).toHaveText(/信任你/);
    expect(await bob.evaluate(() => seen.refusals)).toEqual(["untrusted"]);
    await button(ann, "Players").click();
    await ann.getByLabel("Trust Bob").check();
    await expect(news(bob)).toContainText(`${ANN} 已信任你`);
    await send(bob, { type: "remove", piece: id });
    await expect.poll(() => pieces(bob)).toHaveLength(1);
    await bob.keyboard.press("KeyP");
    await expect(bob.getByRole("dialog").getByRole("listitem")).toHaveText([`${ANN}房主、信任你`, "Bob你"]);
    await expect(bob.getByRole("dialog").getByRole("checkbox")).toHaveCount(0);
    for (const page of [ann, bob]) await page.keyboard.press("Escape");
  });

  await test.step("a wave says whom it waits for, and comes when they agree", async () => {
    await send(ann, { type: "ready" });
    await expect(ann.locator(".vote")).toHaveText(/waits for Bob to press Agree/);
    await expect(bob.locator(".vote")).toContainText(`${ANN} 要召来一波怪物。只等你同意了。`);
    await button(bob, "同意").click();
    await expect(ann.locator(".vote")).toBeHidden();
    await expect.poll(() => ann.evaluate(() => game.world.mode().phase)).toBe("night");
  });

  await test.step("the founder removes a player and locks the room", async () => {
    await ann.keyboard.press("KeyP");
    await button(ann, "Remove").click();
    await button(ann, "Remove and lock").click();
    await expect(bob.getByRole("alert")).toHaveText(/房主已将你移出房间/);
    await bob.evaluate(() => game.pause());
    const room = new URL(link).searchParams.get("room");
    await expect(connect({ url: server.url, room })).rejects.toMatchObject({ code: "locked" });
  });

  await test.step("after a reload the founder has her skill bar, and lets him back in by name", async () => {
    const bar = await ann.evaluate(async () => {
      app.session.loadout.assign(0, "inferno");
      app.session.loadout.assign(1, null);
      await (await import("/www/play/net/heroes.js")).listHeroes();
      return game.controls.slots;
    });
    expect(bar.slice(0, 2)).toEqual(["inferno", undefined]);
    await ann.reload();
    await button(ann, "Players").click();
    expect(await ann.evaluate(() => [game.player, game.controls.slots])).toEqual([heroes[0], bar]);
    await expect(ann.getByRole("dialog").getByRole("listitem").last()).toHaveText(/^Bobremoved/);
    await expect(ann.getByLabel("Lock the room")).toBeChecked();
    await button(ann, "Let back in").click();
    await button(ann, "Remove").waitFor();
    await ann.close();
    await button(bob, "重新加入").click();
    await expect(bob.locator(".party .state")).toHaveText("在线");
    expect(await bob.evaluate(() => [game.player, game.world.pieces().length])).toEqual([heroes[1], 1]);
  });
});

test("a second tab is a second player, each comes back from a reload or a restart of the server, and quitting leaves", {
  tag: "@full",
}, async ({ server, open }) => {
  test.slow();
  const first = await open(server.url);
  const link = await host(first, { name: "Ann", mode: "Sandbox", hero: "sorceress" });
  await first.evaluate(() => game.pause());
  const second = await first.context().newPage();
  await second.goto(link);
  await second.getByLabel("Your name").fill("Bob");
  await second.getByRole("dialog").locator("[name=warden]").click();
  await expect(second.locator(".party li")).toHaveText(["Ann", "Bob"]);
  const [hero, z] = await second.evaluate(() => [game.player, Math.floor(game.world.level.heart[2])]);
  await send(second, { type: "place", kind: "foundation", cell: [-3, 3, z] });
  await expect.poll(() => second.evaluate(() => game.world.pieces().length)).toBe(1);
  await first.close();

  await second.reload();
  await expect(second.locator(".party li")).toHaveText(["Bob"]);
  await server.stop("SIGTERM");
  await expect(second.locator(".party .state")).toHaveText("Reconnecting…");
  Object.assign(server, await runRoomServer(["--data", server.data, `--port=${server.port}`]));
  await expect(second.locator(".party .state")).toHaveText("Online");
  expect(await second.evaluate(() => [game.player, game.world.pieces().length])).toEqual([hero, 1]);

  await second.evaluate(() => app.showTitle());
  await expect.poll(async () => (await server.metrics()).runemason_players).toBe(0);
  expect(second.url()).toBe(server.url);
});

test("a browser goes back to a room that it remembers in version 1, and hosts a campaign for sixteen", {
  tag: "@full",
}, async ({ server, open }) => {
  test.slow();
  const tokens = [readFileSync(`${DATABASE}.token`, "utf8")];
  const visit = { room: "old keep 城", mode: "sandbox", time: 1e12, tokens };
  const storage = { "runemason.rooms": JSON.stringify({ version: 1, name: "Ann", visits: [visit] }) };
  const page = await open(`${server.url}?room=${encodeURIComponent(visit.room)}`, { storage });
  await expect(page.locator(".party li")).toHaveText(["Ann"]);
  expect(await page.evaluate(() => [game.world.actor(game.player).actor, game.world.pieces().length])).toEqual([
    "warden",
    3,
  ]);

  await page.evaluate(() => app.showTitle());
  const link = await host(page, { name: "Ann", mode: "Campaign", hero: "sorceress" });
  const room = new URL(link).searchParams.get("room");
  const guests = await Promise.all(Array.from({ length: 15 }, () => connect({ url: server.url, room })));
  try {
    for (const guest of guests) guest.send({ type: "ready", actor: guest.actor });
    await expect(page.locator(".party li.is-ready")).toHaveCount(15);
    await expect(page.locator(".name-tag")).toHaveCount(15);
    await expect(page.locator(".vote")).toHaveText(/night is called by Player 2, .* and 11 more.*only for you/);
    await page.keyboard.press("KeyG");
    await expect.poll(() => page.evaluate(() => game.world.mode().phase)).toBe("night");
  } finally {
    await Promise.all(guests.map((guest) => guest.leave()));
  }
  await expect(page.locator(".party li")).toHaveText(["Ann"]);
});

test("the page says why a link does not let the player in, and when there is no room server", { tag: "@full" }, async ({
  server,
  open,
  baseURL,
}) => {
  const page = await open(`${server.url}?room=cut-sho&sources`);
  const warden = page.getByRole("dialog").locator("[name=warden]");
  await warden.click();
  await expect(page.getByRole("alert")).toHaveText(/no such room/);
  const refusals = { locked: /locked to new players/, tooMany: /your network's address/, quarantined: /set it aside/ };
  for (const [code, words] of Object.entries(refusals)) {
    await page.route("**/join", (route) => route.fulfill({ status: 409, json: { code, message: "" } }), { times: 1 });
    await warden.click();
    await expect(page.getByRole("alert")).toHaveText(words);
  }

  await test.step("the title opens a file of heroes, and a token that is not the server's leaves a way in", async () => {
    await page.keyboard.press("Escape");
    const heroes = [{ room: "old keep 城", token: "of.another-server", name: "Cid" }];
    const buffer = Buffer.from(JSON.stringify({ format: "runemason-heroes", version: 1, heroes }));
    await page.locator("#title input[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await page.getByRole("dialog").getByRole("button", { name: "Cid" }).click();
    await expect(page.getByRole("alert")).toHaveText(/not the server that kept your hero/);
    await page.evaluate(
      async (room) => (await import("/www/play/net/lobby.js")).openJoining(app, room),
      heroes[0].room,
    );
    await button(page, "Join as a new player").click();
    await expect(page.getByRole("dialog", { name: "Join the room" }).locator("[name=warden]")).toBeVisible();
  });

  await page.goto(`${baseURL}?room=keep`);
  await expect(page.getByRole("alert")).toHaveText(/npm run serve/);
  await page.getByRole("button", { name: "Sandbox" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe(() => {
  test.use({ draws: true });

  test("a game in a room over a slow line acts at once, tells nothing twice, and shows a build as a ghost first", {
    tag: "@full",
  }, async ({ server, open, baseURL }) => {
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
});
