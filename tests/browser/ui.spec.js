// The interface parts on a maker's page, which has only an import map and a strict content security policy.
import { expect } from "@playwright/test";
import { test as base } from "./training.js";

const POLICY = "script-src 'self' 'nonce-map' 'wasm-unsafe-eval'; style-src 'none'; require-trusted-types-for 'script'";
const PAGE = `<!doctype html>
<link rel="icon" href="data:,">
<script type="importmap" nonce="map">
  { "imports": { "runemason": "/www/shell/index.js", "runemason/ui": "/www/ui/index.js" } }
</script>
<p><input aria-label="Name"></p><div id="stage"></div><aside></aside>`;
const MARKUP = '<img src="x">';

const test = base.extend({
  draws: false,
  viewport: { width: 1000, height: 900 },
  page: async ({ page }, use) => {
    const headers = { "content-security-policy": POLICY };
    await page.route("**/bare.html", (route) => route.fulfill({ contentType: "text/html", headers, body: PAGE }));
    await page.goto("bare.html");
    await page.evaluate(async () => {
      const container = document.getElementById("stage");
      Object.assign(container.style, { width: "920px", height: "560px", marginLeft: "40px" });
      const [{ createGame }, ui] = await Promise.all([import("runemason"), import("runemason/ui")]);
      Object.assign(globalThis, { ui, game: await createGame({ container, paused: true }) });
      game.setCamera({ zoom: 0.6 });
    });
    await use(page);
  },
});

const step = (page, count) => page.evaluate((count) => game.step(count).map(({ type }) => type), count);
const kinds = (page) => page.evaluate(() => game.world.pieces().map(({ kind }) => kind));

async function clickAt(page, at) {
  const [{ x, y }, pixel] = [
    await page.locator("#stage > canvas").boundingBox(),
    await page.evaluate((at) => game.project(at), at),
  ];
  await page.mouse.click(x + pixel[0], y + pixel[1]);
}

test("the HUD shows the hero, casts, builds by pointer, undoes, and gives everything back", async ({ page }) => {
  await page.evaluate(() => (globalThis.hud = ui.mountHud(game)));
  expect(await page.locator("runemason-hud").boundingBox()).toEqual(await page.locator("#stage").boundingBox());
  const mana = page.getByRole("meter", { name: "Mana" });
  const full = await page.evaluate(() => game.world.actor(game.player).maxMana);
  await expect(mana).toHaveAttribute("aria-valuenow", String(full));
  await page.getByRole("button", { name: "Fire Bolt" }).click();
  expect(await step(page, 12)).toContain("castStarted");
  await expect(mana).not.toHaveAttribute("aria-valuenow", String(full));
  await step(page, 25);

  // What is typed in the page's own field is not a shortcut.
  await page.getByLabel("Name").pressSequentially("b");
  await expect(page.getByLabel("Name")).toHaveValue("b");
  await page.getByLabel("Name").blur();
  await page.keyboard.press("KeyB");
  await expect(page.getByRole("region", { name: "Pieces" })).toBeVisible();
  const stock = page.locator(".materials dd").first();
  const before = Number(await stock.textContent());
  const { kind, tiers } = await page.evaluate(() => game.world.pieceKinds()[0]);
  await page.keyboard.press("Digit1");
  await clickAt(page, [1.5, -1.5, 0]);
  expect(await step(page, 2)).not.toContain("castStarted");
  expect(await kinds(page)).toEqual([kind]);
  await expect(stock).toHaveText(String(before - Object.values(tiers[0].cost).find(Boolean)));

  // The host builds on top, so undo asks first.
  await page.evaluate(() => {
    const [{ kind, cell }] = game.world.pieces();
    game.world.send({ type: "place", kind, cell: [cell[0], cell[1], cell[2] + 1] });
  });
  await step(page, 2);
  const question = page.getByRole("alertdialog", { name: "1 other piece would fall" });
  await page.keyboard.press("Control+z");
  await question.getByRole("button", { name: "Leave it standing" }).click();
  await step(page, 2);
  expect(await kinds(page)).toEqual([kind, kind]);
  await page.keyboard.press("Control+z");
  await question.getByRole("button", { name: "Undo" }).click();
  await step(page, 25);
  expect(await kinds(page)).toEqual([]);

  // It is destroyed with a piece in hand.
  await page.evaluate(() => [hud.destroy(), hud.destroy()]);
  await expect(page.locator("#stage > *")).toHaveCount(1);
  await clickAt(page, [1.5, -1.5, 0]);
  await step(page, 30);
  await page.keyboard.press("KeyB");
  await page.keyboard.press("Digit1");
  expect(await step(page, 2)).toContain("castStarted");
  expect(await kinds(page)).toEqual([]);
});

test("single parts take a maker's words, icons and keys, keep text as text, and end with the game", async ({
  page,
}) => {
  await page.evaluate(async (markup) => {
    const tiers = { wood: { life: 10, cost: { wood: 1 }, shape: "deck" } };
    const garden = await (await fetch("/examples/building-set/garden.pack.json")).json();
    Object.assign(garden.pieces.deck, { title: markup, tiers });
    const translate = (key) => ({ life: "Leben", "material.wood": markup })[key];
    const icon = (type, id) => (type === "skill" && id === "fire_bolt" ? markup : undefined);
    const options = { translate, icon };
    globalThis.told = [];
    globalThis.menu = ui.buildMenu(game, {
      ...options,
      keys: { build: "KeyG" },
      onBuilding: (isOn) => told.push(isOn),
    });
    const parts = [ui.vitals, ui.skillBar, ui.materials].map((part) => part(game, options));
    document.querySelector("aside").append(...[...parts, menu].map(({ element }) => element));
    await game.restart({ content: garden });
    menu.refresh();
  }, MARKUP);
  await expect(page.getByRole("meter", { name: "Leben" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Fire Bolt" })).toContainText(MARKUP);
  for (const key of ["KeyB", "KeyG", "Escape"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => told)).toEqual([true, false]);

  await page.evaluate(() => menu.choose("deck"));
  await expect(page.getByRole("button", { name: MARKUP })).toContainText(`1 ${MARKUP}`);
  await clickAt(page, [1.5, -1.5, 0]);
  await step(page, 2);
  expect(await kinds(page)).toEqual(["deck"]);
  await expect(page.locator("img")).toHaveCount(0);

  await page.evaluate(() => game.destroy());
  await expect(page.locator("aside > *, #stage > *")).toHaveCount(0);
});
