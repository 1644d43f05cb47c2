// How the client for GitHub groups reviews, and which comments it says to act on.
import { expect, test } from "vitest";
import { USER } from "../services/github.ts";
import { bodies, faultOf, numbered, SHOP, startWithPull } from "../services/github-client.ts";

const onLines = (...texts) => texts.map((body) => ({ path: "total.txt", body }));
const reasons = (comments) => Object.fromEntries(comments.map(({ body, ignored }) => [body, ignored]));
const lookups = (hub) => hub.requests.filter(({ path }) => path.endsWith("/permission"));

test("a review's text and lines share a key, and a comment outside any review has its own", async () => {
  const { hub, forge } = await startWithPull();
  hub.review("Text", { comments: onLines("One", "Two") });
  hub.comment("Alone");
  const comments = await forge.pullComments(SHOP, 8);
  expect(comments.map(({ review }) => review)).toEqual(["review-1", "review-1", "review-1", "comment-1"]);
});

test("a line comment keeps the line and commit that it was made on", async () => {
  const { hub, forge, head, commit, push } = await startWithPull();
  const path = "total.txt";
  const moved = hub.comment("Moved", { path, line: 4 });
  hub.comment("Removed", { path, line: 2, side: "LEFT" });
  hub.comment("Whole file", { path, line: null });
  Object.assign(hub.comment("Older server", { path }), { original_commit_id: undefined, side: undefined });
  Object.assign(moved, { line: 9, commit_id: await commit("four again") });
  await push();
  expect((await forge.pullComments(SHOP, 8)).map(({ at }) => at)).toEqual([
    { path, line: 4, commit: head, side: "new" },
    { path, line: 2, commit: head, side: "old" },
    null,
    { path, line: 1, commit: null, side: "new" },
  ]);
});

test.each([false, true])("a review comes whole whenever it is submitted, if seen pending is %s", async (isSeen) => {
  const { hub, client } = await startWithPull();
  const comments = onLines(...numbered(4));
  for (let before = 0; before < 7; before++) {
    Object.assign(hub.pulls[0], { reviews: [], lines: [] });
    const pending = isSeen && hub.review("Text", { state: "PENDING", comments });
    const submit = () => (pending ? hub.submit(pending) : hub.review("Text", { comments }));
    let count = 0;
    hub.intercept = () => void (count++ === before && submit());
    expect([0, 5]).toContain((await client().pullComments(SHOP, 8)).length);
    hub.intercept = null;
    if (count <= before) submit();
    expect(await client().pullComments(SHOP, 8)).toHaveLength(5);
  }
});

test("a comment that moves to the next page while pages are read comes once", async () => {
  const { hub, forge } = await startWithPull();
  hub.review("", { comments: onLines(...numbered(4)) });
  const { lines } = hub.pulls[0];
  hub.intercept = ({ path, query }) => {
    if (path.endsWith("/pulls/8/comments") && query.page === "2") lines.unshift({ ...lines[0], id: 99 });
  };
  expect(bodies(await forge.pullComments(SHOP, 8))).toEqual(numbered(4));
});

test("approvals, dismissed reviews, bots and deleted users are ignored, each with its reason", async () => {
  const { hub, forge } = await startWithPull();
  hub.review("Good", { state: "APPROVED", comments: onLines("Nit") });
  hub.review("", { state: "APPROVED" });
  hub.review("Withdrawn", { state: "DISMISSED", comments: onLines("Withdrawn line") });
  hub.comment("Beep", { author: "lint[bot]", association: "NONE" });
  hub.comment("Boo", { author: null, association: "NONE" });
  expect(reasons(await forge.pullComments(SHOP, 8))).toEqual({
    Good: "the review approves",
    Nit: null,
    Withdrawn: "the review was dismissed",
    "Withdrawn line": "the review was dismissed",
    Beep: "it is from a bot",
    Boo: "its author's account has been deleted",
  });
  expect(lookups(hub)).toEqual([]);
});

test("a private member counts if they can write, and each author is asked about once", async () => {
  const { hub, forge } = await startWithPull();
  hub.permissions = { ada: "admin", max: "maintain", tia: "triage" };
  for (const author of ["ada", "max", "tia", "sam", "ada", "sam"])
    hub.comment(author, { author, association: "CONTRIBUTOR" });
  const comments = await forge.pullComments(SHOP, 8);
  expect(reasons(comments)).toEqual({
    ada: null,
    max: null,
    tia: "tia cannot write to the repository",
    sam: "sam cannot write to the repository",
  });
  expect(comments.map((each) => each.by_maintainer)).toEqual([true, true, false, false, true, false]);
  expect(lookups(hub)).toHaveLength(4);
});

test("a refused lookup is explained, costs nothing once known, and the token's own user counts", async () => {
  const { hub, poll } = await startWithPull({ canPush: false });
  hub.comment("Member", { author: "sam", association: "CONTRIBUTOR" });
  hub.comment("Stranger", { author: "tia", association: "NONE" });
  hub.comment("Own", { author: USER, association: "NONE" });
  const { comments } = await poll();
  expect(reasons(comments)).toEqual({
    Member: "GitHub calls sam a contributor, and does not tell this token whether they can write",
    Stranger: "GitHub does not tell this token whether tia can write to the repository",
    Own: null,
  });
  const known = new Set(comments.filter(({ ignored }) => ignored).map(({ key }) => key));
  await poll(known);
  const { used } = hub;
  expect(bodies((await poll(known)).comments)).toEqual(["Own"]);
  expect(hub.used).toBe(used);
});

test("a missing route leaves the permission unknown, and an outage decides nothing", async () => {
  const { hub, forge } = await startWithPull({ token: "installation" });
  hub.comment("Member", { author: "sam", association: "CONTRIBUTOR" });
  const answerWith = (status) => {
    hub.intercept = ({ path }) => (path.endsWith("/permission") ? { status, body: {} } : undefined);
    return forge.pullComments(SHOP, 8);
  };
  expect((await answerWith(404))[0].ignored).toContain("does not tell");
  expect((await faultOf(answerWith(502))).fault).toBe("unreachable");
});
