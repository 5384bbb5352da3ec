// The React example, with the packed package, under Vite's dev server, where StrictMode mounts everything twice.
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "../../scripts/lib/shell.js";
import { makeConsumer, packTarball } from "../node/tooling/consumer.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { test } from "./fixtures.js";
import { serveWithVite } from "./picture/hosts.js";

test.use({ draws: false });

test("the React example has one canvas, hears hits, and leaves none behind", { tag: "@full" }, async ({ page }) => {
  const scratch = makeFolder();
  let site;
  try {
    const project = makeConsumer(scratch, packTarball);
    for (const file of ["index.html", "main.jsx", "GameView.jsx"]) {
      cpSync(join(ROOT, "examples/react", file), join(project, file));
    }
    for (const name of ["react", "react-dom"]) {
      symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name), "junction");
    }
    site = await serveWithVite(project);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

    await page.goto(site.url);
    const button = (name) => page.getByRole("button", { name });
    await button("Fire Bolt").click();
    await expect(page.locator("output")).not.toHaveText("0");
    await expect(page.locator("canvas")).toHaveCount(1);
    await button("Hide").click();
    await expect(page.locator("canvas")).toHaveCount(0);
    await button("Show").click();
    await expect(button("Fire Bolt")).toBeEnabled();
    await expect(page.locator("canvas")).toHaveCount(1);
    expect(errors).toEqual([]);
  } finally {
    await site?.close();
    removeFolder(scratch);
  }
});
