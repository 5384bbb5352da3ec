// The heroes that a browser has in rooms: none is lost, whatever its storage does, and a file brings them back.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./rooms/tooling.js";

const RELEASE = join(import.meta.dirname, "rooms/first");
const released = JSON.parse(readFileSync(join(RELEASE, "browser.json"), "utf8"));
const FORMER_KEY = "runemason.rooms";

/** The page's own modules, with no game. */
async function loadStore(page, url) {
  await page.goto(`${url}www/assets/pack.schema.json`);
  await page.evaluate(async () => {
    const modules = ["heroes", "hero-file"].map((name) => import(`/www/play/net/${name}.js`));
    Object.assign(globalThis, ...(await Promise.all(modules)));
    globalThis.tokens = async () => (await listHeroes()).map(({ token }) => token).sort();
  });
}

test("no hero is lost to a count, another tab, a full or damaged localStorage, or a bad file", async ({
  context,
  page,
  baseURL,
}) => {
  await loadStore(page, baseURL);
  await page.evaluate((storage) => Object.assign(localStorage, storage) && null, released.storage);
  const listed = await page.evaluate(() => listHeroes());
  const facts = (heroes) => heroes.map(({ room, token, mode }) => [room, token, mode]).sort();
  expect(facts(listed)).toEqual(facts(released.heroes));
  expect(listed.map(({ name }) => name)).toEqual(Array(3).fill("Ann 安"));

  const damaged = released.storage[FORMER_KEY].slice(0, -9);
  await page.evaluate(
    ([key, value]) => {
      localStorage[key] = value;
      for (let size = 2 ** 23, count = 0; size >= 1; ) {
        try {
          localStorage[`filler ${count++}`] = "x".repeat(size);
        } catch {
          size /= 2;
        }
      }
    },
    [FORMER_KEY, damaged],
  );
  // Each tab has its own hero in each of the same 300 rooms.
  const other = await context.newPage();
  await loadStore(other, baseURL);
  const write = (tab, name) =>
    tab.evaluate(async (name) => {
      const heroes = Array.from({ length: 300 }, (_, room) => readHero({ room: `r${room}`, token: name + room }));
      const batches = Array.from({ length: 10 }, (_, batch) => heroes.slice(batch * 30, batch * 30 + 30));
      return (await Promise.all(batches.map(storeHeroes))).every(Boolean);
    }, name);
  expect(await Promise.all([write(page, "a"), write(other, "b")])).toEqual([true, true]);
  const all = ["a", "b"].flatMap((name) => Array.from({ length: 300 }, (_, room) => name + room)).sort();
  await loadStore(page, baseURL);
  expect(await page.evaluate(() => tokens())).toEqual(all);
  expect(await page.evaluate((key) => localStorage[key], FORMER_KEY)).toBe(damaged);

  const file = (version, heroes) => JSON.stringify({ format: "runemason-heroes", version, heroes });
  const good = [
    { room: "r0", token: "c", time: 1e99, bar: 7 },
    { room: "r0", token: "a0", name: "Changed" },
  ];
  const bring = (text) => page.evaluate(async (text) => (await importHeroes(new Blob([text]))).message, text);
  expect(await bring("null")).toBe("net.file.foreign");
  expect(await bring(file(1, good).slice(0, -3))).toBe("net.file.damaged");
  expect(await bring(file(1, [...good, { room: "r1" }]))).toBe("net.file.damaged");
  expect(await bring(file(2, good))).toBe("net.file.newer");
  expect(await page.evaluate(() => tokens())).toEqual(all);
  const reordered = JSON.stringify({ heroes: listed, version: 1, format: "runemason-heroes" });
  expect(await page.evaluate((text) => isHeroFile(new Blob([text])), reordered), "keys in any order").toBe(true);
  expect(await bring(file(1, good))).toBe("net.file.added");
  const inFirstRoom = await other.evaluate(async () => (await listHeroes()).filter(({ room }) => room === "r0"));
  expect(inFirstRoom).toMatchObject(["a0", "b0", "c"].map((token) => ({ token, name: "", time: 0 })));

  await test.step("one that cannot be stored can still be exported", async () => {
    const [isStored, text] = await page.evaluate(async () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
      return [await storeHeroes([readHero({ room: "r0", token: "d" })]), heroFileText(await listHeroes())];
    });
    expect(isStored).toBe(false);
    expect(
      JSON.parse(text)
        .heroes.map(({ token }) => token)
        .sort(),
    ).toEqual([...all, "c", "d"]);
  });
});

test.describe(() => {
  test.use({ database: join(RELEASE, "runemason.sqlite") });

  test("the first release's heroes are exported, and play on in a browser that has forgotten them", {
    tag: "@full",
  }, async ({ server, open }) => {
    test.slow();
    const [campaigner, founder, second] = released.heroes;
    const link = ({ room }) => `${server.url}?room=${room}`;
    const expectPlaying = async (page, { actor, kind, cell }) => {
      await expect(page.locator(".party li.own")).toHaveText("Ann 安");
      const found = await page.evaluate(() => {
        const { world, player } = game;
        return { actor: player, kind: world.actor(player).actor, cells: world.pieces().map(({ cell }) => cell) };
      });
      expect(found).toEqual({ actor, kind, cells: expect.arrayContaining([cell]) });
    };

    const page = await open(link(campaigner), { storage: released.storage });
    await expectPlaying(page, campaigner);
    // Chromium does not promise to keep the storage of a site that it has only just met.
    const offer = page.getByRole("note").getByRole("button", { name: "Export heroes" });
    const [download] = await Promise.all([page.waitForEvent("download"), offer.click()]);
    const file = await download.path();
    expect(await page.evaluate((key) => localStorage[key], FORMER_KEY)).toBe(released.storage[FORMER_KEY]);
    await page.close();

    const cleared = await open(link(founder));
    const lobby = cleared.getByRole("dialog");
    await lobby.locator("input[type=file]").setInputFiles(file);
    await expect(lobby.getByRole("status")).toHaveText("3 heroes were added.");
    await expect(lobby.locator(".entry")).toHaveCount(2);
    await lobby.getByRole("button", { name: "Hero 2" }).click();
    await expectPlaying(cleared, second);
  });
});
