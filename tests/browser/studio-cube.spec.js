// The cube tool, from painted sites to what stands in a game.
import { expect } from "@playwright/test";
import { test } from "./studio.js";

test("sockets are painted on several kinds and saved, and a fresh game builds by them", { tag: "@full" }, async ({
  page,
  ui,
}) => {
  const attachment = (kind) => page.getByLabel("Attachments").getByTitle(kind, { exact: true });
  const standing = () => page.evaluate(() => studio.preview.game.world.pieces().filter(({ cell }) => cell[2] > 0));
  await ui.press("3", "/");
  await page.keyboard.type("railing");
  await ui.press("Enter");
  await ui.type(page.getByLabel("Name a new kind"), "Parapet", "Enter");
  await ui.button("Attaches").click();
  await expect(attachment("foundation")).toBeVisible();
  await expect(attachment("roof")).toHaveCount(1);
  const waysBefore = await attachment("ceiling").textContent();

  // A railing provides nothing. This one and the built-in one are to carry things on top.
  await page.getByLabel("Also paint Railing").check();
  await ui.press("Escape", "p");
  await ui.button("Site top front").click();
  await expect(attachment("ceiling")).not.toHaveText(waysBefore);
  await ui.press("Control+z");
  await expect(attachment("ceiling")).toHaveText(waysBefore);
  await ui.press("Control+y");
  await ui.button("Untick").click();

  // On the stage, and with the piece turned: it may also hang from a wall's side, and takes the middle of its cell.
  await ui.press("r", "n");
  await ui.type(page.getByLabel("Socket"), "jamb");
  await ui.type(page.getByLabel("Loss"), 35);
  await page.locator('.site[data-site="-1,-1,0"]').click();
  await ui.press("o");
  await ui.button("Site centre").click();
  await expect(ui.button("Yaw 0, mirrored")).not.toHaveClass("same");
  await ui.button("Neighbours").click();
  await expect(page.getByLabel("Neighbours").locator("div", { hasText: /^Right/ })).toContainText("Its left: occupied");

  await ui.button("Attaches").click();
  await attachment("ceiling").click();
  await page.getByRole("button", { name: /^Above, yaw 0.*hangs on it, loss 20/ }).click();
  await ui.settle();
  expect(await standing()).toMatchObject([
    { kind: expect.stringContaining("parapet"), cell: [0, 0, 2], yaw: 1 },
    { kind: expect.stringContaining("ceiling"), cell: [0, 0, 3] },
  ]);

  await ui.open();
  const { name, bytes } = await ui.save();
  await ui.freshGame({ [name]: bytes }, { content: `/mod/${name}` });
  const verdicts = await page.evaluate(() => {
    const { world } = game;
    for (const [x, kind] of ["parapet", "railing", "wall"].entries()) {
      world.send({ type: "place", kind: "foundation", cell: [10 * x, 0, 0] });
      world.send({ type: "place", kind, cell: [10 * x, 0, 1] });
    }
    world.step();
    const check = (kind, cell, mirror = false) => {
      const verdict = world.checkPlacement({ kind, cell, mirror });
      return verdict.stability ?? verdict.reason;
    };
    return {
      onTop: [0, 10].map((x) => check("ceiling", [x, 0, 2])),
      inTheMiddle: [0, 10].map((x) => check("pillar", [x, 0, 1])),
      besideAWall: [check("parapet", [21, 0, 1]), check("parapet", [19, 0, 1]), check("parapet", [19, 0, 1], true)],
      railingBesideAWall: check("railing", [21, 0, 1]),
    };
  });
  expect(verdicts).toEqual({
    onTop: [80, 80],
    inTheMiddle: ["occupied", 100],
    besideAWall: [65, "noSocket", 65],
    railingBesideAWall: "noSocket",
  });
});
