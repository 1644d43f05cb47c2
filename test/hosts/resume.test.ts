// Claude Code and Codex go on with a conversation, and each turn is charged for its own part.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { NO_USAGE } from "../../src/kernel/records.ts";
import { readIn } from "./run-host.ts";
import { setUp, usageOfAnswers, WRITE } from "./set-up.ts";

const LIST = { run: "ls" };
const GONE = { id: "11111111-1111-4111-8111-111111111111", usage: usageOfAnswers("claude", 9) };

describe.concurrent.each(["claude", "codex"] as const)("%s", (name) => {
  test("after a usage limit it resumes with the new brief, and only what is new is charged", async (context) => {
    const { play, workspace } = await setUp(context, name, [], { retries: false });
    const first = await play([LIST, { refuse: "usage_limit", resetsAt: Date.now() + 3_600_000 }], { brief: "OLD" });
    expect(first.result.ending).toBe("rate_limited");
    expect(first.usages.at(-1)).toEqual(usageOfAnswers(name, 1));

    const second = await play([WRITE], { brief: "NEW", request: { conversation: first.conversation } });
    expect(second.result.ending).toBe("finished");
    expect(second.prompt).toMatch(/OLD.*NEW/s);
    expect(readIn(workspace, "hello.txt")).toBe("hello\n");
    expect(second.usages.at(-1)).toEqual(usageOfAnswers(name, 2));
    expect(second.conversation).toEqual({ id: first.conversation?.id, usage: usageOfAnswers(name, 3) });
  });

  test("after a stop it resumes, and is charged rightly even if its last totals were never stored", async (context) => {
    const { play } = await setUp(context, name);
    const stopped = await play([LIST, { run: "touch started; sleep 600" }], { brief: "OLD", stopAt: "started" });
    expect(stopped.usages.at(-1)).toEqual(usageOfAnswers(name, 2));
    const conversation = { id: stopped.conversation?.id ?? "", usage: NO_USAGE };
    const { prompt, usages } = await play([], { request: { conversation } });
    expect(prompt).toContain("OLD");
    expect(usages.at(-1)).toEqual(usageOfAnswers(name, 1));
  });

  test("where its files are out of reach, the conversation's totals are subtracted", async (context) => {
    const { play } = await setUp(context, name);
    const { conversation } = await play([LIST], { request: { checkout: null } });
    const { usages } = await play([], { request: { checkout: null, conversation } });
    expect(usages.at(-1)).toEqual(usageOfAnswers(name, 1));
  });

  test("a resumed turn that the provider refuses is free, and keeps its conversation", async (context) => {
    const { play } = await setUp(context, name, [], { retries: false });
    const { conversation } = await play([]);
    const refused = await play([{ refuse: "too_many_requests" }], { request: { conversation } });
    expect(refused).toMatchObject({ result: { ending: "rate_limited", worked: false }, usages: [], conversation });
  });

  test("a conversation that is gone is replaced at no charge", async (context) => {
    const { play } = await setUp(context, name);
    const { result, usages, conversation } = await play([], { request: { conversation: GONE } });
    expect(result.ending).toBe("finished");
    expect(usages.at(-1)).toEqual(usageOfAnswers(name, 1));
    expect(conversation).toEqual({ id: expect.not.stringContaining(GONE.id), usage: usageOfAnswers(name, 1) });
  });

  test("a conversation that is damaged is replaced", async (context) => {
    const { play, home } = await setUp(context, name);
    const { conversation } = await play([], { brief: "OLD" });
    const files = readdirSync(home, { recursive: true, encoding: "utf8" });
    const file = files.find((path) => path.endsWith(`${conversation?.id}.jsonl`)) ?? "";
    writeFileSync(join(home, file), "not JSON\n");
    const { result, prompt, usages } = await play([], { request: { conversation } });
    expect(result.ending).toBe("finished");
    expect(prompt).not.toContain("OLD");
    expect(usages.at(-1)).toEqual(usageOfAnswers(name, 1));
  });

  test("an owner who keeps no sessions has none to resume", async (context) => {
    const { play } = await setUp(context, name);
    const first = await play([], { brief: "OLD" });
    const args = [{ claude: "--no-session-persistence", codex: "--ephemeral" }[name]];
    const second = await play([], { agent: { args }, request: { conversation: first.conversation } });
    expect(second).toMatchObject({ result: { ending: "finished" }, conversation: null });
    expect(second.prompt).not.toContain("OLD");
    expect(second.usages.at(-1)).toEqual(usageOfAnswers(name, 1));
  });

  test("the owner's own choice of a conversation wins, and its past is not charged", async (context) => {
    const { play } = await setUp(context, name);
    const owners = await play([LIST], { brief: "OWNERS" });
    const { conversation } = await play([], { brief: "OTHER" });
    const args = [{ claude: "--resume", codex: "resume" }[name], owners.conversation?.id ?? ""];
    const { prompt, usages } = await play([], { agent: { args }, request: { conversation } });
    expect(prompt.match(/OWNERS|OTHER/g)).toEqual(["OWNERS"]);
    expect(usages.at(-1)).toEqual(usageOfAnswers(name, 1));
  });
});

test("claude's budget covers only the turn that resumes", async (context) => {
  const { play } = await setUp(context, "claude");
  const { conversation } = await play([LIST, LIST, LIST]);
  const { result, usages } = await play(Array(9).fill(LIST), { budgetMicros: 2000, request: { conversation } });
  expect(result.ending).toBe("over_budget");
  expect(usages.at(-1)).toEqual(usageOfAnswers("claude", 3));
});
