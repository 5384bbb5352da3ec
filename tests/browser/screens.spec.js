// Every menu on a phone, held both ways and in both languages, and the studio on a tablet.
import { readFileSync } from "node:fs";
import { faultsOf, overlapsOf } from "./fit.js";
import { Player } from "./player.js";
import { expect, send, test } from "./rooms/tooling.js";
import { test as studioTest } from "./studio.js";

/** The insets are an iPhone 14's. */
const PHONES = [
  { viewport: { width: 844, height: 390 }, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { viewport: { width: 390, height: 844 }, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
];
const TABLETS = [
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
];
const FULL = { tag: "@full" };
const HUD = ".screen";

/** Gives a function that measures a part on both phones. The page is turned while the part is open. */
async function phoneOf(page) {
  const session = await page.context().newCDPSession(page);
  return async (name, part = "dialog") => {
    const root = page.locator(part).last();
    await root.waitFor();
    for (const { viewport, insets } of PHONES) {
      await page.setViewportSize(viewport);
      await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      expect.soft(await root.evaluate(faultsOf, { insets }), `${name} at ${viewport.width}`).toEqual([]);
      if (part === HUD) expect.soft(await root.evaluate(overlapsOf), `${name} at ${viewport.width}`).toEqual([]);
    }
  };
}

for (const [language, locale] of Object.entries({ en: "en-GB", zh: "zh-CN" })) {
  const words = JSON.parse(readFileSync(new URL(`../../www/play/text/${language}.json`, import.meta.url)));
  const tap = (page, key) =>
    page
      .getByRole("button", { name: words[key] ?? key })
      .last()
      .tap();
  const close = (page) => page.locator("dialog > .shut").last().tap();

  test.describe(`on a phone, in ${locale}`, () => {
    test.use({ viewport: PHONES[1].viewport, hasTouch: true, isMobile: true, locale });

    test("the title and a campaign's menus fit, and work by touch", FULL, async ({ page }) => {
      const [player, fits] = [await Player.of(page), await phoneOf(page)];
      await player.open("./?play=campaign&hero=nobody&sources");
      await fits("alert", "#alerts");
      await tap(page, "dismiss");
      await tap(page, "settings.title");
      await fits("settings");
      await tap(page, "settings.controls");
      await fits("bindings");
      await close(page);
      await player.enter(() => page.locator("#title [name=sorceress]").tap());

      await tap(page, "action.menu");
      await fits("pause");
      await tap(page, "action.skills");
      await page.locator(".node[name=fire_bolt]").tap();
      await fits("skills");
      await page.locator("[name='slot 3']").tap();
      expect(await page.evaluate(() => app.session.loadout.bar[3])).toBe("fire_bolt");
      await close(page);

      await page.evaluate(async () => (await import("/www/play/menus/book.js")).openBook(app.session, 5));
      await fits("book");
      await expect(page.locator(".spell .figures").first()).toBeVisible();
      await page.locator(".spell").first().tap();
      expect(await page.evaluate(() => app.session.loadout.bar[5])).toBe("fire_bolt");

      await tap(page, "action.menu");
      await tap(page, "action.map");
      for (const act of [1, 2, 3, 4, 5]) {
        await tap(page, `act.${act}`);
        await fits(`map${act}`);
      }
      await page.locator(".stop").last().tap();
      await expect(page.locator(".detail")).toContainText("136");
      await close(page);

      await tap(page, "action.menu");
      await tap(page, "action.plans");
      await fits("plans");
      await close(page);

      await tap(page, "action.menu");
      await tap(page, "saves.title");
      await tap(page, "saves.copy");
      await expect(page.locator("dialog .slot")).toHaveCount(2);
      await fits("saves");
      await tap(page, "name.change");
      await fits("name");
      await close(page);
      await page.locator("dialog .slot .round:last-child:enabled").tap();
      await fits("confirm");
      for (let open = 3; open > 0; open--) await close(page);

      await page.evaluate(async () => {
        const mode = game.world.mode();
        game.world.mode = () => ({ ...mode, phase: "lost" });
        (await import("/www/play/menus/outcome.js")).openOutcome(app.session);
        delete game.world.mode;
      });
      await fits("outcome");
      await player.enter(() => tap(page, "pause.quit"));
      await fits("title", "#title");
    });

    test("a busy day's HUD fits, and so do the bag, the recipes, the home and its stash", FULL, async ({ page }) => {
      const [player, fits] = [await Player.of(page), await phoneOf(page)];
      await player.open("./?play=campaign&level=5");
      await tap(page, "action.menu");
      await tap(page, "action.plans");
      await tap(page, "plan.palisade");
      const items = ["life_potion_1", "mana_potion_1", "fire_bomb", "elixir_might", "staff_4", "helm_1", "essence"];
      const { wood } = (await player.state()).materials;
      await player.host([
        { type: "take", from: "hero", item: "wood", count: wood },
        { type: "giveExperience", to: "hero", amount: 20 },
        { type: "giveStatus", actor: "hero", status: "blessing_fury", ticks: 1500 },
        ...items.map((item) => ({ type: "give", to: "hero", item, count: 2 })),
      ]);
      await player.host({ type: "drop", actor: "hero", item: "staff_4", count: 1 }, 30);
      for (const part of [".goal-bar", ".plan-bar", ".quick", ".offer", ".drop-label", ".blessings li"])
        await expect.soft(page.locator(part).first()).toBeVisible();
      await fits("day", HUD);

      await page.locator(".to-bag").tap();
      await page.locator(".of-bag [data-rarity=rare]").first().tap();
      await fits("bag", ".bag");
      await page.locator(".recipe").first().tap({ force: true });
      await fits("recipes", ".bag");
      await page.locator(".shut-bag").tap();

      await player.host({ type: "learn", actor: "hero", skill: "warmth" });
      await page.locator(".to-skills").tap();
      await page.locator(".node[name=warmth]").tap();
      await expect(page.locator("[name=unlearn]")).toBeVisible();
      await fits("unlearn");
      await close(page);

      await player.host({ type: "travel", actor: "hero", level: "home" }, 30);
      await expect(page.locator(".way-back")).toBeVisible();
      await fits("home", HUD);
      const [x, y, z] = await page.evaluate(() => game.world.pieces().find(({ kind }) => kind === "stash").cell);
      await player.host({ type: "teleport", actor: "hero", at: [x + 0.5, y + 0.5, z] }, 30);
      await fits("prompt", HUD);
      await page.locator(".to-bag").tap();
      await expect(page.locator(".of-chest")).toBeVisible();
      await fits("stash", ".bag");
    });

    test("the sandbox's menus and the training ground fit", FULL, async ({ page }) => {
      const [player, fits] = [await Player.of(page), await phoneOf(page)];
      await player.open("./?play=sandbox&sources");
      await tap(page, "action.menu");
      await tap(page, "action.sandbox");
      await fits("workshop");
      await close(page);
      await page.evaluate(async () => (await import("/www/play/build/library.js")).openLibrary(app));
      await fits("library");
      await close(page);
      await page.evaluate(async (words) => {
        const [{ showAlert, showNote }, { command }] = await Promise.all(
          ["alerts", "parts"].map((name) => import(`/www/play/menus/${name}.js`)),
        );
        showAlert("one", words["save.unavailable"], command(words["save.export"]));
        showNote("two", words["save.mayBeCleared"], command(words["save.export"]));
      }, words);
      await fits("notes", "#alerts");
      await player.open("./?play=training");
      await fits("training", ".toolbar");
    });

    test("a room's menus fit, and its chat needs no Enter", FULL, async ({ page, server, open }) => {
      const fits = await phoneOf(page);
      await page.addInitScript(() => (StorageManager.prototype.persisted = async () => true));
      await page.goto(server.url);
      await tap(page, "net.title");
      await fits("lobby");
      await page.locator("dialog [name=warden]").tap();
      await fits("invitation", "dialog.invitation");
      const guest = await open(await page.getByLabel(words["net.link"]).inputValue());
      await guest.getByRole("dialog").locator("input").first().fill("Bartholomew of the Far Hills");
      await guest.locator("dialog [name=sorceress]").click();
      await guest.locator(".party").waitFor();
      await close(page);
      await page.locator(".party").getByRole("button", { name: words["action.chat"] }).tap();
      await page.keyboard.insertText("Hold the gate");
      await fits("chat", ".chat");
      await tap(page, "net.chat.send");
      await expect(page.locator(".chat .lines")).toContainText("Hold the gate");
      await send(guest, { type: "ready" });
      await fits("vote", ".vote");
      await fits("room", HUD);

      const ping = page.locator(".party").getByRole("button", { name: words["action.ping"] });
      const marked = guest.evaluate(() => new Promise((done) => app.session.options.room.on("ping", done)));
      await ping.tap();
      await expect(page.getByText(words["net.ping.where"])).toBeVisible();
      await fits("ping", HUD);
      const place = await page.evaluate(() => {
        const { x, y, z } = game.world.actor(game.player);
        Object.assign(globalThis, { casts: [] });
        game.on("castStarted", (event) => casts.push(event));
        return { at: [x + 1, y - 1], pixel: game.project([x + 1, y - 1, z]) };
      });
      await page.touchscreen.tap(...place.pixel);
      expect((await marked).at.slice(0, 2)).toEqual(place.at.map((axis) => expect.closeTo(axis, 0)));
      await expect(page.getByText(words["net.ping.where"])).toBeHidden();
      await page.locator(".vote button").first().tap();
      await page.waitForFunction(() => game.world.mode().phase === "night");
      expect(await page.evaluate(() => casts)).toEqual([]);
      await page.locator(".party").getByRole("button", { name: words["action.players"] }).tap();
      await fits("players");
      await tap(page, "net.ban");
      await fits("ban");
      await close(page);
      await close(page);
      await expect(page.getByRole("dialog")).toHaveCount(0);
    });
  });
}

studioTest.describe("on a tablet", () => {
  studioTest.use({ viewport: TABLETS[0], hasTouch: true, isMobile: true });

  studioTest("the studio's six tools fit", FULL, async ({ page, ui }) => {
    await expect(page.locator("header nav button")).toHaveCount(6);
    for (const [index, tool] of (await page.locator("header nav button").all()).entries()) {
      await tool.tap();
      await ui.settle();
      for (const viewport of TABLETS) {
        await page.setViewportSize(viewport);
        const faults = await page.locator("#frame").evaluate(faultsOf, {});
        // A key frame is as wide as its frame.
        expect
          .soft(
            faults.filter((fault) => !/^button\.key .* x 44$/.test(fault)),
            `tool ${index + 1} at ${viewport.width}`,
          )
          .toEqual([]);
      }
    }
  });

  studioTest("a finger paints by dragging, reads a hint, and does what a key does", FULL, async ({ page, ui }) => {
    const session = await page.context().newCDPSession(page);
    const touch = async (type, target) => {
      const box = await target?.boundingBox();
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await ui.button("Cube").tap();
    await ui.settle();
    const sites = page.locator(".layer").last().locator("button");
    const titles = () => sites.evaluateAll((all) => all.map(({ title }) => title));
    const before = await titles();
    await touch("touchStart", sites.nth(0));
    for (const index of [1, 2]) await touch("touchMove", sites.nth(index));
    await touch("touchEnd");
    await ui.settle();
    expect((await titles()).flatMap((title, index) => (title === before[index] ? [] : [index]))).toEqual([0, 1, 2]);

    await touch("touchStart", ui.button("New"));
    await expect(page.getByRole("tooltip")).toContainText("Empties the draft");
    await touch("touchEnd");
    await ui.button("Keys").tap();
    await expect(page.locator(".counter")).toHaveText("1 change");
    await page.locator(".keys").getByRole("button", { name: "Undo" }).tap();
    await expect(page.locator(".counter")).toHaveText("0 changes");
  });
});
