import { expect, test } from "vitest";
import { makeScene } from "./scene.ts";
import { openWorkspace } from "./workspace.ts";

/** A theme changes only colours, so axe's other rules would see the same page twice. */
const RULES = { light: undefined, dark: ["color-contrast", "link-in-text-block"] };

/** Set SHOTS to a folder to get a picture of each page, too. */
test("every page passes axe, has readable colours in both themes, and fits a phone", async (context) => {
  const { p, pages } = await makeScene();
  const w = await openWorkspace(context, p);
  const kinds = ["acceptance", "question", "protected", "stuck", "quota"];
  expect(Object.keys(pages)).toEqual(expect.arrayContaining(kinds.map((kind) => `gate-${kind}`)));

  async function inspect(name) {
    for (const width of [1280, 390]) {
      await w.page.setViewportSize({ width, height: 800 });
      for (const colorScheme of ["light", "dark"]) {
        await w.page.emulateMedia({ colorScheme });
        const where = `${name}-${width}-${colorScheme}`;
        if (process.env.SHOTS) await w.page.screenshot({ path: `${process.env.SHOTS}/${where}.png` });
        expect.soft(await w.faults(RULES[colorScheme]), where).toEqual([]);
      }
      expect.soft(await w.page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
    }
    await w.page.setViewportSize({ width: 1280, height: 800 });
  }

  for (const [name, path] of Object.entries(pages)) {
    await w.visit(path);
    await inspect(name);
  }
  await w.visit(pages["gate-protected"]);
  await w.sees("-test -f src/tax.js");
  await w.page.keyboard.press("a");
  await w.sees(/Gate g\d+ approved/, w.dialog);
  await inspect("dialog");
  await w.confirm("approved", "is approved");
  await w.sees("column total_cents does not exist", w.page.locator(".log"));
  await inspect("receipt");
  await w.page.keyboard.press("?");
  await inspect("settings");

  await w.visit(pages.live);
  await w.sees("Reading src/price.js", w.page.getByRole("region", { name: "Live log" }));
  await w.visit("/goals/checkout/graph");
  await w.page.getByRole("link", { name: /Fix the discount/ }).click();
  await w.sees("Done, verified");
});
