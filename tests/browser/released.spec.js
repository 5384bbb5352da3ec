// A browser in which the first release was played goes on with all that it holds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { ROOT } from "../../scripts/lib/shell.js";
import { asRecorded } from "../fixtures/formats/contents.js";
import { fixture, readJson, restoreStorage, slotsOf } from "../support/stored/browser.js";
import { factsOf } from "../support/stored/facts.js";
import { test as base } from "./player.js";

const [STORAGE, FACTS] = [readJson("first", "storage"), readJson("first", "facts")];
const slotOf = (kind, isFort = false) =>
  slotsOf(STORAGE).find((slot) => slot.save.summary.kind === kind && slot.isFort === isFort);

const test = base.extend({
  /** The address that `npm start` prints, in a browser that holds the release's storage. */
  async address({ page }, use) {
    const server = spawn(process.execPath, ["scripts/start.js", "--port", "0"], { cwd: ROOT });
    try {
      const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
      await restoreStorage(page, STORAGE, address);
      await use(address);
    } finally {
      server.kill();
    }
  },
});

/** Checks the game in play against what the release reported, under a slot's id or a file's name. */
async function expectFacts(page, name) {
  expect(asRecorded(await page.evaluate(`(${factsOf})(game.world)`), FACTS[name])).toEqual(FACTS[name]);
}

/** The pause holds it from its first frame, so that not one tick has run when it is compared. */
function holdEachGame(page) {
  return page.evaluate(() => {
    const play = app.play.bind(app);
    app.play = (options, features) => play({ ...options, paused: true }, features);
  });
}

test("a campaign goes on in mid-fight, and its fort is there after travelling away and back", async ({
  page,
  player,
  address,
}) => {
  const { id, save } = slotOf("siege");
  await player.open(address);
  await holdEachGame(page);
  await player.enter(() => player.button(/Continue.*Plover Vale · Night 2/).click());
  await expectFacts(page, id);
  expect((await player.state()).bar.map((skill) => skill ?? null)).toEqual(save.bar);
  await expect(page.locator(".coach"), "the lessons stay learned").toBeHidden();

  // Its player had bound Jump to Z, turned the damage numbers off, and put Fire Bolt in slot 7.
  const monsters = FACTS[id].actors.filter(({ actor }) => ["ghoul", "archer", "crawler"].includes(actor));
  const events = await page.evaluate(() => game.step(40));
  expect(events.some(({ type, target }) => type === "hit" && monsters.some(({ id }) => id === target))).toBe(true);
  expect(events.some(({ type }) => type === "pieceHit")).toBe(true);
  await expect(page.locator(".number")).toHaveCount(0);
  const casts = [];
  for (const key of ["Digit7", "KeyZ"]) {
    await player.press(key);
    casts.push(
      ...(await player.step(20, "castStarted")).filter(({ actor }) => actor === FACTS[id].mode.seats[0].actor),
    );
  }
  expect(casts.map(({ skill }) => skill)).toEqual(["fire_bolt", "jump"]);

  const left = await player.state();
  expect(left.pieces.length).toBeGreaterThan(20);
  await player.press("KeyM", "ArrowLeft");
  await player.button("Travel").click();
  await expect(player.menu).toContainText("must be held again");
  await player.button("Travel").click();
  await expect(page.locator(".place")).toContainText("Hearthmoor");
  await player.reload();
  await expect(page.locator(".place")).toContainText("Hearthmoor");
  await player.press("KeyM", "ArrowRight");
  await expect(player.menu).toContainText(`Fort${left.pieces.length} pieces`);
  await player.button("Travel").click();
  await expect(page.locator(".place")).toContainText("Plover Vale");
  const { pieces, materials, career, bar } = await player.state();
  // A piece may come back under another id.
  const plain = (all) => all.map(({ id: _, ...piece }) => JSON.stringify(piece)).sort();
  expect(plain(pieces)).toEqual(plain(left.pieces));
  expect([materials, career, bar]).toEqual([left.materials, left.career, left.bar]);
  expect(await player.stored()).toHaveLength(slotsOf(STORAGE).length);
});

test("its sandbox, dungeon, kept fort and files open whole, and looking at them leaves Continue alone", {
  tag: "@full",
}, async ({ page, player, address }) => {
  const openSaves = async () => {
    await page.evaluate(() => import("./www/play/menus/saves.js").then(({ openSaves }) => openSaves(app)));
  };
  const fort = slotOf("siege", true);
  await player.open(`${address}?sources`);
  await holdEachGame(page);
  for (const [slot, name] of [
    [slotOf("sandbox"), "Hearthmoor · Sandbox"],
    [slotOf("dungeon"), "The Lair of 鬼 · Dungeon"],
    [fort, "Hearthmoor · Victory"],
  ]) {
    await openSaves();
    if (slot.isFort) await player.button("Forts").click();
    await player.enter(() => player.menu.getByRole("button", { name }).click());
    await expectFacts(page, slot.id);
    await player.step(1);
  }
  await expect(player.menu).toContainText("Victory");
  await player.press("Escape");
  await page.keyboard.down("KeyS");
  await player.step(600);
  await page.keyboard.up("KeyS");
  await player.quit();
  await expect(player.button("Continue")).toContainText("Plover Vale · Night 2");
  const stored = await player.stored();
  expect(stored).toHaveLength(slotsOf(STORAGE).length);

  await openSaves();
  await player.button("Forts").click();
  await player.enter(() => player.button("Hearthmoor · Victory").click());
  await player.button("On to").click();
  await expect.poll(async () => (await player.stored()).length, "playing on takes a new slot").toBe(stored.length + 1);
  expect(await player.stored()).toContainEqual(stored.find(({ id }) => id === fort.id));

  for (const name of ["campaign.save.json", "fort.save.json"]) {
    await openSaves();
    await player.enter(() => player.choose(fixture("first", name)));
    await expectFacts(page, name);
  }
});
