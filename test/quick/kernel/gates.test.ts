import { expect, test } from "vitest";
import { choicesOf, GATE_CAUSES } from "../../../src/kernel/gates.ts";
import { aGate } from "./records.ts";

const commands = (gate) => choicesOf(gate).map(({ command }) => command.replace("loopx ", "").replace(" g1", ""));
const [approve, reject, words] = ["gate approve", "gate reject", 'gate answer "…"'];

test.each([
  [{ type: "asked", kind: "question" }, {}, [words, approve, reject]],
  [
    { type: "asked", kind: "question" },
    { options: ["-v", "a b", "-v"] },
    ["gate answer -- -v", "gate answer 'a b'", words, reject],
  ],
  [{ type: "asked", kind: "safety" }, { options: ["later"] }, [approve, "gate answer later", words, reject]],
  [{ type: "no_able_agent" }, { blocks: ["t2", "t3"] }, ["agent add --help", "todo cancel t2", reject]],
  [{ type: "check_cannot_start" }, {}, [approve, "gate answer continue", reject]],
  [{ type: "quota_requested" }, {}, [approve, reject]],
])("the choices of %o with %o", (cause, fields, expected) => {
  expect(commands(aGate(cause, fields))).toEqual(expected);
});

test.each(Object.keys(GATE_CAUSES))("a gate of the cause %s can be decided, until it has been", (type) => {
  const gate = aGate({ type, kind: "question" });
  expect(choicesOf(gate).filter(({ input }) => input.gate === gate.id)).not.toEqual([]);
  expect(choicesOf({ ...gate, status: "approved" })).toEqual([]);
});
