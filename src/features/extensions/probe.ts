// Makes one real call of each kind that an extension provides.

import * as v from "valibot";
import { LIMITS, TIMING } from "../../kernel/limits.ts";
import { isoTime, plural } from "../../kernel/text.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import { type ExtensionTask, extensionTasks } from "../../store/extension-tasks.ts";
import { READY } from "./inbox.ts";
import { callProgram } from "./program.ts";
import type { Answer, Message } from "./protocol.ts";
import type { Enablement } from "./registry.ts";
import { taskId } from "./store.ts";
import { HEALTHY, kindsOf } from "./tasks.ts";

type Probe = { name: string; ok: boolean; detail: string };

const TIMEOUT_MS = 15_000;

function testMessage({ manifest: { provides } }: Enablement): Message {
  const text = "This is a test from LoopX.";
  const common = { key: `test-${Date.now().toString(36)}`, at: isoTime(Date.now()), title: "LoopX test", text };
  if (provides.includes("events")) return { ...common, type: "event", event: "test", goal_id: null, gate: null };
  return provides.includes("reports")
    ? { ...common, type: "report", markdown: text }
    : { ...common, type: "todos", todos: [] };
}

async function connect(rt: ProjectRuntime, enablement: Enablement): Promise<Answer> {
  const ready = new AbortController();
  const onLine = (line: unknown): void => void (v.is(READY, line) && ready.abort());
  const until = { ...rt, signal: AbortSignal.any([rt.signal, ready.signal]) };
  const answer = await callProgram(until, enablement, { call: "listen" }, { onLine, timeoutMs: TIMEOUT_MS });
  if (ready.signal.aborted) return { ok: true };
  return answer.ok ? { ok: false, error: "It never said that it was ready." } : answer;
}

function attempt(rt: ProjectRuntime, enablement: Enablement, kind: ExtensionTask["kind"]): Promise<Answer> {
  if (kind === "listen") return connect(rt, enablement);
  if (kind === "deliver")
    return callProgram(rt, enablement, { call: kind, messages: [testMessage(enablement)] }, { timeoutMs: TIMEOUT_MS });
  const question = { objective: "A test", todo: "How does the owner like work done?", max_bytes: LIMITS.contextBytes };
  return callProgram(rt, enablement, { call: kind, ...question }, { timeoutMs: TIMING.contextTimeoutMs });
}

export async function tryExtension(rt: ProjectRuntime, enablement: Enablement): Promise<Probe[]> {
  const checks = [];
  for (const kind of kindsOf(enablement)) {
    const answer = await attempt(rt, enablement, kind);
    const id = taskId(enablement.manifest.id, kind);
    // A delivery that failed keeps its error until it goes through, but need wait no longer.
    if (answer.ok)
      await rt.db.write((sql) => extensionTasks.update(sql, id, kind === "deliver" ? { retry_at: null } : HEALTHY));
    const items = plural((answer.ok && answer.items?.length) || 0, "item");
    const success = { deliver: "It took a test message.", listen: "It connected.", context: `It gave ${items}.` }[kind];
    checks.push({ name: kind, ok: answer.ok, detail: answer.ok ? success : answer.error });
  }
  return checks;
}
