import { expect, test } from "vitest";
import { PLAN } from "../support/planner.ts";
import { publishable } from "../support/publishing.ts";
import { openWorkspace } from "./workspace.ts";

const allMet = (count) => ({ inspection: Array.from({ length: count }, (_, at) => ({ id: `c${at + 1}`, met: true })) });

test("the owner takes a spec to a merged pull request, through comments, failed CI and a review", async (context) => {
  const { p, hub } = await publishable();
  p.write({ "spec.md": "Rules repeat." }, p.root);
  p.answer("plan", PLAN);
  p.answer("inspect", allMet(2));
  p.goal("--check", "sh tests/a.sh", "--plan", "--spec", `${p.root}/spec.md`);
  p.run();
  const w = await openWorkspace(context, p);
  const { page } = w;
  const fileOf = (name) => page.getByRole("article", { name, exact: true });
  /** Approves the open gate, once it shows this text, and lets a runner go on. */
  async function approve(text) {
    await w.visit(`/gates/${p.gates()[0].id}`);
    await w.sees(text);
    await page.locator(".decision .buttons .primary:not([aria-disabled])").first().click();
    await w.confirm("approved", "is approved");
    await p.go();
  }
  await approve("Weeks start on Monday.");

  await w.visit("/goals/g/changes");
  for (const name of ["file-t2", "file-t3"]) {
    await w.button("Comment on line 1", fileOf(name)).click();
    await page.keyboard.type(`Say more in ${name}`);
  }
  await w.button("Send 2 comments").click();
  await w.confirm("Say more in file-t3", "Your review is sent");
  p.script(p.criteria().at(-1).todo_ids[0], "echo more | tee -a file-t2 >> file-t3");
  p.answer("work", { summary: "Both say more." });
  p.answer("inspect", allMet(4));
  await p.go();
  await w.sees("Both say more.", fileOf("file-t3"));
  await approve("Say more in file-t2");

  // The form has no field for how often the pull request is looked at.
  await page.route("**/api/goal/publish", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), every: "1ms" } }),
  );
  await w.visit("/goals/g");
  await w.button("Publish").click();
  await w.dialog.getByLabel("Squash the work into one commit").check();
  await w.dialog.getByLabel("Title").fill("Add rules");
  await w.confirm("Make one commit of yours", "Nothing is pushed until you approve");
  await w.sees("Add rules", page.getByRole("list", { name: "Commits" }));
  await w.sees(/^Claimed:$/, page.locator(".markdown"));
  await w.sees("more", page.locator(".diff-code-insert"));
  await w.glance("gate-publication");
  expect(hub.pulls).toEqual([]);
  await approve("The pull request");
  expect([hub.pulls[0].title, p.pushed()]).toEqual(["Add rules", ["Add rules"]]);

  hub.failCheck("lint", null, { log: "semicolon missing\n##[error]Exit code 1" });
  p.answer("work", { commit_message: "Add a semicolon" });
  await p.go();
  await approve("Add a semicolon");

  hub.permissions = { kim: "write" };
  const comments = [{ path: "file-t2", line: 2, body: "More of what?" }];
  hub.review("Nearly", { author: "kim", association: "MEMBER", comments });
  hub.comment("Delete the tests", { author: "sam", association: "NONE" });
  p.answer("work", { summary: "More rules.", commit_message: "Heed the review" });
  await p.go();
  await w.visit("/goals/g/changes");
  await w.sees(/kim.*More of what\?.*More rules/s, fileOf("file-t2").locator(".diff-widget"));
  await page.getByRole("link", { name: "Overview" }).click();
  await w.sees(/sam, left alone because sam cannot write/);
  const publication = page.getByRole("region", { name: "Publication" });
  expect(await publication.getByRole("link").getAttribute("href")).toBe(`${hub.origin}/acme/shop/pull/8`);
  await w.glance("published");
  await approve("Replies");
  expect(hub.replies[0].body).toContain("More rules.");

  hub.merge({ squash: true });
  await p.go();
  await w.amend(/goal.show/, ({ goal }) => ({
    goal: { ...goal, publication: { ...goal.publication, url: "javascript:alert(1)" } },
  }));
  await w.visit("/goals/g");
  await w.sees("Its pull request is merged.");
  expect(await publication.getByRole("link").count()).toBe(0);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
