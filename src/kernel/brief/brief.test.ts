import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTPUT_BYTES, writeBrief } from "./brief.ts";
import { clip, clipStart, excerpt } from "./text.ts";

const many = (what) => Array.from({ length: 50 }, (_, at) => `${what} number ${at}, which says a little about it`);
const noisy = `${"ok passing\n".repeat(5000)}not ok the cause\n${"  at frame\n".repeat(5000)}1 failed`;

function fullest(more = {}) {
  return {
    turn_id: "r123456789",
    mode: "replan",
    deadline: "2030-01-01T00:00:00.000Z",
    goal: {
      objective: "Get the parser tests passing",
      check: "npm test",
      scope: ["src/**"],
      protected: ["test/**"],
      protect: [],
      ask_before: [],
      check_at_tip: "green",
    },
    todo: { id: "t10000", text: "Fix the lexer", check: "npm test -- lexer", scope: ["src/lexer/**"] },
    parent: "Rewrite the front end",
    resumes_after_children: true,
    has_kept_work: true,
    conflicts: ["src/lexer/a.ts"],
    failure: `check_failed: The check failed.\n${excerpt(noisy, OUTPUT_BYTES)}`,
    remarks: [],
    more: [],
    peers: ["reviewer", "coder (can gpu)"],
    handoff: null,
    woke: null,
    review: null,
    decisions: many("Decision"),
    owner_notes: many("Note"),
    unseen: { decisions: 0, owner_notes: 0 },
    agent_notes: many("Hint"),
    summaries: many("Summary"),
    result_path:
      "/home/someone/.local/state/loopx/parser-3k2j4h5g6f7d8/workspaces/get-the-parser-tests/w1/work/.loopx/result.json",
    ...more,
  };
}

test("with short texts a brief stays under 4 KB however long the history, and keeps the newest of each", () => {
  const brief = writeBrief(fullest());
  expect(Buffer.byteLength(brief)).toBeLessThan(4096);
  for (const words of [
    "not ok the cause",
    "1 failed",
    "Decision number 49",
    "Note number 49",
    "Hint number 49",
    "Summary number 49",
  ]) {
    expect(brief).toContain(words);
  }
});

test("the owner's long words are never cut", () => {
  const long = "Please mind this. ".repeat(500);
  const brief = writeBrief(fullest({ owner_notes: [`First ${long}`, `Second ${long}`] }));
  expect(brief).toContain(`- First ${long}\n- Second ${long}`);
});

test("clipping keeps within its bytes, and never splits a character", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.integer({ min: 4, max: 30 }), (text, most) => {
      const [start, end] = [clip(text, most), clipStart(text, most)];
      expect(Math.max(Buffer.byteLength(start), Buffer.byteLength(end))).toBeLessThanOrEqual(most);
      expect(text.startsWith(start.replace(/…$/, "")) && text.endsWith(end.replace(/^…/, ""))).toBe(true);
    }),
    { seed: 3 },
  );
});
