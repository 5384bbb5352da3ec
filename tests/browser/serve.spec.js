// A maker's page under `runemason serve --watch`: it plays in a room with only an import map, and follows edits.
import { expect, test } from "@playwright/test";
import { serverNode } from "../../scripts/lib/room-server.js";
import { makeFolder, removeFolder, writeFiles } from "../node/tooling/folders.js";
import { ratPack, startServing } from "../node/tooling/serving.js";
import { COMMAND } from "../support/game-folder.js";

const pageTitled = (title) => `<!doctype html>
<link rel="icon" href="data:,">
<script type="importmap">{ "imports": {
  "runemason": "./node_modules/runemason/www/shell/index.js",
  "runemason/net": "./node_modules/runemason/www/shell/net.js"
} }</script>
<h1>${title}</h1>
<output></output>
<script type="module">
  import { createWorld } from "runemason";
  import { connect } from "runemason/net";
  const content = await (await fetch("packs")).json();
  const room = await connect({ url: location.origin, room: "keep", level: "flat", content });
  const world = await createWorld({ content, level: "flat" });
  const rat = world.actor(world.spawn({ actor: "rat", at: [0, 0] }));
  document.querySelector("output").value = room.state + " " + rat.hp;
</script>`;

test("an edit reloads the page, and an edited pack comes back in the room", { tag: "@full" }, async ({ page }) => {
  const folder = makeFolder({ "index.html": pageTitled("First"), "pack.json": ratPack(7) });
  const server = await startServing([serverNode(), COMMAND, "serve", "--watch", "--content", "pack.json"], folder);
  try {
    await page.goto(server.url);
    await expect(page.locator("output")).toHaveText("online 7");
    writeFiles(folder, { "index.html": pageTitled("Second") });
    await expect(page.locator("h1")).toHaveText("Second");
    await expect(page.locator("output")).toHaveText("online 7");
    writeFiles(folder, { "pack.json": ratPack(42) });
    await expect(page.locator("output")).toHaveText("online 42");
  } finally {
    await server.stop();
    removeFolder(folder);
  }
});
