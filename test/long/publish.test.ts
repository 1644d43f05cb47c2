import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { needs, scratchPath } from "../support/project.ts";
import { publishable } from "../support/publishing.ts";
import { signWithKey } from "../support/signing.ts";

const HOME = ["", "Users", "maria", "shop"].join("/");
const wordsOf = ({ error }) => `${error.message} ${error.hint}`;

test("elsewhere, the branch is pushed over SSH with the owner's settings, and the text is given", async () => {
  const { p, bare } = await publishable({ onGitHub: false });
  p.write(
    {
      "ssh.sh":
        '#!/bin/sh\nfor last; do :; done\necho "$*" >> "$OUT/ssh"; exec sh -c "$(echo "$last" | sed "s/^git-/git /")"',
    },
    p.root,
  );
  p.git("config", "core.sshCommand", join(p.root, "ssh.sh"));
  p.git("config", "ssh.variant", "simple");
  p.git("config", "push.followTags", "true");
  p.git("remote", "set-url", "origin", `git.example.com:${bare}`);
  p.commit({ mine: "" }, "Not pushed yet");
  p.git("tag", "-am", "Private", "private");
  p.finish();
  const { gate } = await p.publish();
  expect(gate.question).toContain('1 commit of yours that the base lacks: "Not pushed yet"');
  p.approve();
  expect(p.text("run", "--until-idle")).toMatch(/Pushed the branch loopx\/g to origin.*evidence show e\d+/);
  expect(p.told("ssh")).toContain("git-receive-pack");
  expect(p.pushed("%ae %ce %s")).toEqual(
    ["Expand", "Parse", "Not pushed yet"].map((s) => `owner@example.com owner@example.com ${s}`),
  );
  expect([p.remote("tag"), p.pushed("%H")[2]]).toEqual(["", p.git("rev-parse", "main")]);
  expect(p.status()).toMatchObject({ status: "done", done_by: "owner", publication: { state: "pushed" } });
  expect(wordsOf(await p.publish())).toContain("has all of the goal's work");

  const before = p.pushed("%H");
  p.ok("goal", "comment", "More");
  p.run();
  p.approve();
  await p.open();
  expect(p.pushed("%H").slice(1)).toEqual(before);
});

test("a leak in an earlier commit offers a squash, and is then in nothing that leaves", async () => {
  const { p } = await publishable({ onGitHub: false });
  p.answer("t2", { commit_message: `Tidy\n\nSee ${HOME}` });
  p.finish({ Leak: `echo ${HOME} > notes`, Tidy: "rm notes" });
  expect(wordsOf(await p.publish())).toMatch(/"Leak" leaks at notes:1 \(home-path\).*--squash/);
  expect([p.status().status, p.gates()]).toEqual(["done", []]);
  await p.open("--squash");
  expect(p.remote("log", "--all", "-p")).not.toContain("maria");
});

test("a commit that the owner drops after approving is not pushed", async () => {
  const { p } = await publishable({ onGitHub: false });
  p.commit({ mine: "" }, "Private");
  p.finish();
  await p.publish();
  p.approve();
  p.git("reset", "--hard", "HEAD~1");
  p.ok("goal", "sync");
  await p.go();
  expect([p.remote("branch", "--list", "loopx/g"), p.gates()[0].question]).toEqual([
    "",
    expect.not.stringContaining("Private"),
  ]);
});

test("the owner's sign-off and their own words stay, and no redaction lets an agent's close an issue", async () => {
  const { p } = await publishable({ onGitHub: false });
  p.answer("t2", { commit_message: "Fixes [state]/workspaces/a/b/#12 @\u200bkim" });
  p.finish();
  p.git("rebase", "--signoff", "main", "loopx/g");
  p.git("switch", "main");
  await p.open();
  expect(p.pushed("%B").join()).not.toMatch(/Fixes #12|@kim/);
  expect(p.pushed("%(trailers:keyonly,separator=%x20)")[1]).toBe(
    "LoopX-Goal LoopX-Todo LoopX-Turn Signed-off-by LoopX-Agent",
  );
});

test("a squash keeps what people wrote and credits them, and the body says what they changed", async () => {
  const { p } = await publishable({ onGitHub: false });
  p.finish();
  p.git("switch", "loopx/g");
  p.git("rm", "file-t1");
  p.git("commit", "--author", "Kim <kim@example.com>", "-m", "Use @scope/pkg\n\nFixes #5");
  p.git("switch", "main");
  const { gate } = await p.publish("--squash");
  expect(gate.question).toMatch(/changed by hand afterwards.*`file-t1`/);
  p.approve();
  await p.go();
  expect(p.pushed("%b").join("\n")).toContain(
    "- Use @scope/pkg\n\n  Fixes #5\n\nCo-authored-by: Kim <kim@example.com>\nLoopX-Goal",
  );
});

test("a no with a reason does not leave the goal done over words that no turn has seen", async () => {
  const { p } = await publishable({ onGitHub: false });
  p.finish();
  const { gate } = await p.publish();
  p.ok("gate", "reject", gate.id, "--reason", "The parser is wrong");
  await p.go();
  expect(p.gates()).toMatchObject([{ kind: "acceptance", question: expect.stringContaining("The parser is wrong") }]);
});

describe("what cannot work says the next step, and loses nothing", () => {
  test("before the gate", async () => {
    const { p, hub } = await publishable();
    p.goal();
    expect(wordsOf(await p.publish())).toMatch(/is not done.*loopx run/);
    p.run();
    p.approve();
    expect(wordsOf(await p.publish("--remote", "up"))).toMatch(/no remote "up".*--remote origin/);
    expect(wordsOf(await p.publish("--base", "dev"))).toMatch(/no branch dev.*--base main/);
    expect(wordsOf(await p.publish("--branch", "main"))).toContain("never pushes to that");
    expect(wordsOf(await p.publish("--branch", "a:b"))).toContain("no name for a branch");
    hub.archived = true;
    expect(wordsOf(await p.publish())).toContain("archived");
    delete p.env.GITHUB_TOKEN;
    expect((await p.publish()).error.code).toBe("no_token");
    p.git("remote", "set-url", "origin", join(p.root, "gone.git"));
    expect(wordsOf(await p.publish())).toContain("gone.git");
    p.git("remote", "remove", "origin");
    expect(wordsOf(await p.publish())).toMatch(/no remote.*git remote add/);
    expect(p.status()).toMatchObject({ status: "done", publication: null });
  });

  test("a protected branch, and a no at the gate", async () => {
    const { p, hub } = await publishable();
    p.finish();
    await p.publish();
    p.ok("gate", "reject", p.gates()[0].id);
    expect(p.status()).toMatchObject({ status: "done", done_by: "owner" });
    hub.protectedBranches = ["loopx/g"];
    await p.open();
    expect(p.gates()).toMatchObject([{ cause: "publish_failed", question: expect.stringMatching(/GH006.*--branch/s) }]);
    await p.open("--branch", "rules");
    expect([p.gates(), hub.pulls.map(({ head }) => head)]).toEqual([[], ["acme:rules"]]);
    expect(wordsOf(await p.publish())).toMatch(/has a pull request already: http.*loopx run/);
  });

  test("a hook that refuses the push is not gone around, and a comment becomes work", async () => {
    const { p, hub } = await publishable();
    const hook = '#!/bin/sh\nread _ id _; git cat-file -e "$id:file-t3" || { echo "lint timed out"; exit 1; }';
    p.write({ "hook.sh": hook }, p.root);
    p.git("config", "core.hooksPath", join(p.root, "hooks"));
    scratchPath(join(p.root, "hooks"));
    p.git("-c", `alias.link=!ln -s '${p.root}/hook.sh' '${p.root}/hooks/pre-push'`, "link");
    p.finish();
    await p.open();
    expect([p.gates()[0].question, hub.pulls]).toEqual([expect.stringContaining("lint timed out"), []]);
    p.ok("goal", "comment", "Add what the hook wants");
    await p.go();
    p.approve();
    await p.go();
    expect(p.pushed()).toEqual(["Address 1 review comment", "Expand", "Parse"]);
  });

  test("a locked key", async (context) => {
    needs(context, "ssh-keygen");
    const { p } = await publishable({ onGitHub: false });
    p.finish();
    const key = signWithKey(p, "a passphrase");
    expect(wordsOf(p.json("goal", "merge", "--squash"))).toMatch(/could not sign.*ssh-add/);
    await p.open();
    expect(p.gates()[0].question).toMatch(/could not sign.*ssh-add/s);
    key.unlock();
    p.approve();
    await p.go();
    expect(p.pushed("%G? %s")).toEqual(["G Expand", "G Parse"]);
    p.ok("goal", "merge", "--squash", "--message", "feat: rules\r\n\r\nFixes #3");
    expect(p.git("log", "-1", "--format=%G? %B")).toBe("G feat: rules\n\nFixes #3");
  });

  test("a branch with other commits is never overwritten, and a pull request for the goal's own is followed", async () => {
    const { p, hub, bare } = await publishable();
    p.finish();
    p.git("push", "-q", bare, "loopx/g~1:refs/heads/loopx/g");
    hub.pulls.push({
      number: 8,
      title: "Mine",
      head: "acme:loopx/g",
      base: "main",
      state: "open",
      comments: [],
      lines: [],
      reviews: [],
    });
    const theirs = hub.commitFile("theirs", "x", { branch: "loopx/g" });
    expect(wordsOf(await p.publish())).toMatch(/other commits, and a pull request for it: http.*--branch/s);
    p.remote("update-ref", "refs/heads/loopx/g", "loopx/g~1");
    expect((await p.publish()).gate.question).toContain("has a pull request already");
    p.approve();
    await p.go();
    expect([hub.pulls.length, p.pushed(), p.status().publication.url]).toEqual([
      1,
      ["Expand", "Parse"],
      expect.stringContaining("/pull/8"),
    ]);
    expect(p.pushed("%H")).not.toContain(theirs);
  });
});

test("a crash after each request that changes something still gives one pull request, of one signed commit", async (context) => {
  needs(context, "ssh-keygen");
  const { p, hub } = await publishable();
  signWithKey(p);
  p.finish();
  await p.publish("--squash");
  p.approve();
  for (const path of ["git-receive-pack", "/pulls"]) {
    const run = p.background("run");
    hub.intercept = (request, proceed) =>
      request.method === "POST" && request.path.endsWith(path) ? run.kill("SIGKILL") && proceed() : undefined;
    await run.done;
  }
  hub.intercept = null;
  await p.go();
  expect([hub.pulls.length, p.pushed("%G?"), p.status().publication.state]).toEqual([1, ["G"], "open"]);
});

describe("while the pull request is open", () => {
  test("a maintainer's edit of the goal's own line needs no turn, and later work goes on top of it", async () => {
    const { p, hub } = await publishable();
    p.finish();
    await p.open();
    hub.commitFile("file-t1", "A suggestion\n", { branch: "loopx/g" });
    const before = p.pushed("%H");
    await p.go();
    expect([p.git("show", "loopx/g:file-t1"), p.runs(), p.gates()]).toEqual(["A suggestion", 2, []]);
    expect(p.status().base).toBe(p.git("rev-parse", "main"));
    p.add("More");
    await p.go();
    p.approve();
    await p.go();
    expect([p.pushed("%H").slice(1), p.pushed()[0]]).toEqual([before, "More"]);
    expect(p.ok("governance", "--verify").exit).toBe(0);
  });

  test("the owner's own squash and fix go out as one more commit, and a comment takes back an approval", async () => {
    const { p } = await publishable();
    p.finish();
    await p.open();
    const before = p.pushed("%H");
    p.git("switch", "loopx/g");
    p.git("reset", "--soft", "main");
    p.commit({ "file-t1": "Mine" }, "All in one");
    p.git("switch", "main");
    await p.go();
    p.approve();
    p.ok("goal", "comment", "file-t1:1 Not like that");
    await p.go();
    expect([p.pushed("%H"), p.gates()[0].cause]).toEqual([before, "ready_to_publish"]);
    p.approve();
    await p.go();
    expect([p.pushed("%H").slice(1), p.remote("show", "loopx/g:file-t1")]).toEqual([before, "Mine"]);
    expect(p.pushed("%b").join("\n")).toContain("- All in one\n- Address 1 review comment");
  });

  test("a close asks the owner, whose no leaves the goal done, and free to be published anew", async () => {
    const { p, hub } = await publishable();
    p.finish();
    await p.open();
    hub.close();
    await p.go();
    p.ok("gate", "reject", p.gates()[0].id);
    expect([p.status().status, p.ok("monitor", "list").monitors]).toEqual(["done", []]);
    await p.open();
    expect(hub.pulls.map(({ state }) => state)).toEqual(["closed", "open"]);
    p.ok("monitor", "remove", p.status().monitors[0].id);
    expect(p.status()).toMatchObject({ status: "done", publication: { state: "abandoned" } });
  });

  test("someone else's edit of a test is not approved, and the agent has no token", async () => {
    const { p, hub } = await publishable();
    p.finish();
    await p.open();
    hub.commitFile("tests/a.sh", "true # theirs\n", { branch: "loopx/g" });
    hub.comment("LGTM, thanks!");
    hub.comment("Gone by the time that it is answered", { path: "file-t1" });
    p.answer("work", { summary: "Done" });
    p.script("t3", 'env > "$OUT/env"');
    await p.go();
    expect(p.gates()[0].question).toContain("you have not approved: tests/a.sh");
    expect(p.told("env")).toMatch(/^(?!.*GITHUB_TOKEN).*LOOPX_TURN/s);
    expect(p.status().publication.ignored).toMatchObject([{ why: "it asks for nothing" }]);
    hub.pulls[0].lines.pop();
    p.approve();
    await p.go();
    expect([p.gates(), hub.replies, p.pushed().length]).toEqual([[], [], 4]);
  });

  test("a commit that a maintainer took off the branch does not go out again unseen", async () => {
    const { p } = await publishable();
    p.finish();
    await p.open();
    p.add("More");
    await p.go();
    p.approve();
    p.remote("update-ref", "refs/heads/loopx/g", "loopx/g~1");
    for (let polls = 0; polls < 2; polls++) await p.go();
    expect([p.pushed(), p.gates()[0].cause]).toEqual([["Parse"], "ready_to_publish"]);
  });

  test("what the owner pulls from the base is public already, leaks and all", async () => {
    const { p, hub, bare } = await publishable();
    p.finish();
    await p.open("--squash");
    hub.commitFile("upstream", HOME);
    p.git("pull", "-q", bare, "main");
    p.ok("goal", "sync");
    await p.go();
    p.approve();
    await p.go();
    expect([p.runs(), p.remote("diff", "--name-only", "main...loopx/g")]).toEqual([2, "file-t1\nfile-t2"]);
  });

  test("an agent gets one try at a leak, and then the owner is asked", async () => {
    const { p } = await publishable();
    p.finish();
    await p.open();
    p.script(p.add("Leak"), `echo ${HOME} > notes`);
    await p.go();
    expect([p.runs(), p.gates()[0].cause]).toEqual([4, "leak_found"]);
  });

  test("a check that fails later on the same commit gets a todo too, and a merge names what it leaves undone", async () => {
    const { p, hub } = await publishable();
    p.finish();
    await p.open();
    p.answer("work", { summary: "It is flaky" });
    for (const [name, id] of [
      ["lint", "t3"],
      ["tests", "t4"],
    ]) {
      p.script(id, `rm file-${id}`);
      hub.failCheck(name);
      await p.go();
      await p.go();
      expect(p.todo(id).text).toContain(`> ${name}`);
    }
    p.ok("goal", "note", "Keep the API");
    hub.merge();
    await p.go();
    expect([p.runs(), p.text("history")]).toEqual([
      4,
      expect.stringMatching(/has been merged. No turn has seen.*Keep the API/),
    ]);
  });

  test("after a no to a push that failed, the earlier approval sends nothing", async () => {
    const { p, hub } = await publishable();
    p.finish();
    await p.open();
    p.add("More");
    await p.go();
    hub.protectedBranches = ["loopx/g"];
    p.approve();
    await p.go();
    p.ok("gate", "reject", p.gates()[0].id);
    hub.protectedBranches = [];
    p.ok("goal", "resume");
    await p.go();
    expect([p.pushed().length, p.gates()[0].cause]).toEqual([2, "ready_to_publish"]);
  });
});

test("a standing goal goes on from its merged pull request, and publishes only what is new", async () => {
  const { p, hub } = await publishable();
  p.goal("--check", "sh tests/a.sh", "--standing");
  for (const text of ["First", "Second"]) {
    p.add(text);
    await p.go();
    await p.open();
    expect(p.pushed("%s", hub.pulls.at(-1).head.split(":")[1])).toEqual([text]);
    hub.merge({ squash: true });
    await p.go();
    expect([p.status().status, p.ok("goal", "diff").files]).toEqual(["active", []]);
  }
  expect(hub.pulls.map(({ body }) => body.match(/First|Second/g))).toEqual([["First"], ["Second"]]);
});

test("an in-place goal has nothing to publish", async () => {
  const { p } = await publishable({ onGitHub: false });
  p.goal("--in-place");
  p.refused("wrong_state", "goal", "publish");
});
