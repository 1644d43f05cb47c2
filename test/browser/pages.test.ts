import { expect, test } from "vitest";
import { makeScene } from "./scene.ts";
import { openWorkspace } from "./workspace.ts";

test("every page passes axe, has readable colours in both themes, and fits a phone", async (context) => {
  const { p, pages } = await makeScene();
  const w = await openWorkspace(context, p);
  const kinds = ["acceptance", "question", "protected", "stuck", "quota"];
  expect(Object.keys(pages)).toEqual(expect.arrayContaining(kinds.map((kind) => `gate-${kind}`)));

  for (const [name, path] of Object.entries(pages)) {
    await w.visit(path);
    await w.inspect(name);
  }
  await w.visit(pages["gate-protected"]);
  await w.sees("test -f src/tax.js", w.page.locator(".diff-code-delete"));
  await w.page.keyboard.press("a");
  await w.sees(/Gate g\d+ approved/, w.dialog);
  await w.inspect("dialog");
  await w.confirm("approved", "is approved");
  await w.sees("column total_cents does not exist", w.page.locator(".log"));
  await w.inspect("receipt");
  await w.page.keyboard.press("?");
  await w.inspect("settings");

  await w.visit(pages.live);
  await w.sees("Reading src/price.js", w.page.getByRole("region", { name: "Live log" }));
  await w.visit("/goals/checkout/graph");
  await w.page.getByRole("link", { name: /Fix the discount/ }).click();
  await w.sees("Done, verified");
});
