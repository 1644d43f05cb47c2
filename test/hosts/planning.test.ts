// A planned goal through the `loopx` command, with the pinned binaries on a scripted model.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { needs } from "../support/project.ts";
import { adder, answer, CLAIM, endings, FILES, pathIn, rewrite, startGoal } from "./goal.ts";
import type { Answer, Conversation } from "./model-api.ts";

const SPEC = "Sums must be exact, even on leap days.";
const OWNERS_ANSWER = "Also write a guide";
const MEND = { text: "Mend the operator", criteria: [0] };
const SUM = "2 and 3 make 5";
const GUIDE = "The guide shows a sum";
const FIRST = { plan: { approach: "Change one character.", criteria: [SUM] }, todos: [MEND] };
const SECOND = {
  plan: { approach: "Keep the adder on one line, and explain it.", criteria: [SUM, GUIDE] },
  todos: [MEND, { text: "Explain the adder", after: [0], criteria: [1] }],
};

/** Codex has no tool for reading but its shell. */
const READ = {
  claude: (file_path): Answer => ({ call: { tool: "Read", input: { file_path } } }),
  codex: (path): Answer => ({ run: `cat "${path}"` }),
};

describe.each(["claude", "codex"] as const)("%s", (host) => {
  test.for([
    ["without a sandbox", []],
    ["under --sandbox", ["--sandbox"]],
  ] as const)("plans from a spec, is answered, plans again, works and inspects, %s", async ([, flags], context) => {
    if (flags.length > 0) needs(context, "bwrap");
    // The spec is outside the project, so the context folder is the only way to it.
    const folder = mkdtempSync(join(tmpdir(), "loopx-spec-"));
    context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    writeFileSync(join(folder, "sums.md"), `${SPEC}\n`);

    const turns: ((prompt: string) => Answer[])[] = [
      (prompt) => [
        READ[host](pathIn(prompt, "sums.md")),
        { run: `${rewrite("*").run} && touch draft.txt && ls` },
        answer(prompt, FIRST),
      ],
      (prompt) => [{ run: "cat add.js; ls" }, answer(prompt, SECOND)],
      () => [rewrite("+")],
      () => [{ run: "echo 2 + 3 = 5 > guide.md" }],
      (prompt) => {
        const inspection = [...prompt.matchAll(/^- (c\d+): /gm)].map(([, id]) => ({
          id,
          met: true,
          evidence: "I read it",
        }));
        return [
          READ[host](pathIn(prompt, "change.diff")),
          { run: "touch scratch.txt" },
          answer(prompt, { inspection }),
        ];
      },
    ];
    /** The last request of each turn, with only what that turn added to a conversation that it resumed. */
    const seen: Conversation[] = [];
    let replies: Answer[] = [];
    let start = { prompt: 0, outputs: 0 };
    function script(request: Conversation): Answer {
      if (replies.length === 0) {
        start = { prompt: request.prompt.lastIndexOf("# LoopX turn"), outputs: request.toolOutputs.length };
        replies = [...(turns.shift()?.(request.prompt) ?? []), CLAIM];
      }
      const [prompt, toolOutputs] = [request.prompt.slice(start.prompt), request.toolOutputs.slice(start.outputs)];
      if (replies.length === 1) seen.push({ ...request, prompt, toolOutputs });
      return replies.shift() ?? CLAIM;
    }
    const { p, run } = await startGoal(host, script, ["--spec", join(folder, "sums.md"), "--plan", ...flags]);

    expect(await run("--until-idle")).toMatchObject({ exit: 3, turns: 1 });
    expect(seen[0]?.prompt).not.toContain(SPEC);
    expect(seen[0]?.toolOutputs.slice(0, 2)).toEqual([
      expect.stringContaining(SPEC),
      expect.stringContaining("draft.txt"),
    ]);
    expect(p.gates()).toMatchObject([{ kind: "plan" }]);

    p.ok("gate", "answer", p.gates()[0].id, OWNERS_ANSWER);
    expect(await run("--until-idle")).toMatchObject({ exit: 3, turns: 1 });
    for (const words of [OWNERS_ANSWER, FIRST.plan.approach, SUM, MEND.text]) expect(seen[1]?.prompt).toContain(words);
    expect(seen[1]?.toolOutputs[0]).toContain(adder("-"));
    expect(seen[1]?.toolOutputs[0]).not.toContain("draft.txt");

    p.ok("gate", "approve", p.gates()[0].id);
    expect(await run("--until-idle")).toMatchObject({ exit: 0, turns: 3 });
    const words = [SECOND.plan.approach, FIRST.plan.approach, SUM, GUIDE];
    expect(seen.slice(2, 4).map(({ prompt }) => words.filter((each) => prompt.includes(each)))).toEqual([
      [SECOND.plan.approach, SUM],
      [SECOND.plan.approach, GUIDE],
    ]);

    expect(seen[4]?.toolOutputs[0]).toContain("+2 + 3 = 5");
    expect(endings(p)).toEqual(["plan", "plan", "work", "work", "inspect"].map((mode) => [mode, "done", null]));
    expect(p.turns().flatMap(({ denied }) => denied)).toEqual([]);
    const { id, status, gates, confirmations } = p.status();
    expect(confirmations).toEqual([{ by: host, count: 2, own: 2 }]);
    expect([status, gates]).toEqual(["done", []]);
    expect(p.ok("criterion", "list", "--status", "claimed").criteria.map(({ text }) => text)).toEqual([SUM, GUIDE]);
    expect(p.landed(id)).toEqual([...Object.keys(FILES), "guide.md"].sort());
    expect(p.git("show", `loopx/${id}:add.js`)).toBe(adder("+").trim());
  });
});
