// A pack's game in a room: the lobby offers it and its heroes, and the bag works there.
import { CAMP } from "./camp.js";
import { expect, test } from "./rooms/tooling.js";

test.use({ pack: CAMP });

test("a pack's game is hosted from the lobby, its link offers its heroes, and the server crafts", {
  tag: "@full",
}, async ({ server, open }) => {
  const ann = await open(server.url);
  await ann.getByRole("button", { name: "Play together" }).click();
  const lobby = ann.getByRole("dialog");
  await expect(lobby.locator(".tabs button")).toHaveText(["Campaign", "Sandbox", "Camp"]);
  await lobby.getByRole("button", { name: "Camp", exact: true }).click();
  await lobby.getByRole("button", { name: "Camper" }).click();
  const link = await ann.getByLabel("The room's link").inputValue();
  await ann.getByRole("button", { name: "Play", exact: true }).click();

  await ann.keyboard.press("KeyI");
  await ann.getByRole("button", { name: "Forage × 2" }).click();
  await ann.getByRole("button", { name: "Berry × 5" }).click();
  await ann.getByRole("button", { name: "Drop" }).click();
  const confirmed = () => ann.evaluate(() => app.session.options.room.world.drops());
  await expect.poll(confirmed).toMatchObject([{ item: "berry", count: 5 }]);

  const bob = await open(link);
  await expect(bob.getByRole("dialog").locator(".hero b")).toHaveText(["Camper"]);
});
