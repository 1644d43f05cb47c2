// The owner's decisions from a chat. The extension only says who wrote what; all the rules are here.

import * as v from "valibot";
import { Refusal } from "../../kernel/refusal.ts";
import { decideGate } from "../../ledger/decisions.ts";
import { findGate } from "../../ledger/find.ts";
import { withGoalLocked } from "../../ledger/ledger.ts";
import { anyText, id } from "../../operations/fields.ts";
import { repeat } from "../../process/timers.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import { secretsOf } from "../../project/secrets.ts";
import { type ChatCommand, parseChatCommand } from "./chat.ts";
import { callProgram } from "./program.ts";
import type { Heard, Reply } from "./protocol.ts";
import { enablements } from "./registry.ts";
import { markHandled } from "./store.ts";
import { type LeasedTask, recordAnswer } from "./tasks.ts";

const HELP = "Say: /loopx status, /loopx approve g1, /loopx reject g1, or /loopx answer g1 WORDS";
const LOOK_EVERY_MS = 1000;

export const READY = v.object({ ready: v.literal(true) });
const MESSAGE = v.object({ id, from: id, text: anyText, gate_id: v.optional(id) });

type Decision = ChatCommand & { type: "decide" };
type ChatMessage = Exclude<Heard, { ready: true }>;

/** The message is marked as handled in the transaction that decides the gate, so it counts exactly once. */
async function decide(rt: ProjectRuntime, key: string, actor: string, command: Decision): Promise<string | null> {
  const words = command.words && secretsOf(rt).redact(command.words);
  try {
    return await rt.db.write(async (sql) => {
      if (!(await markHandled(sql, key))) return null;
      const { id, goal_id } = await findGate(sql, command.gateId);
      await withGoalLocked(sql, actor, goal_id, (tx) => decideGate(tx, id, command.decision, words));
      return `Gate ${id} is ${command.decision}.`;
    });
  } catch (error) {
    if (!(error instanceof Refusal) || ["storage_failed", "unavailable"].includes(error.code)) throw error;
    // A refused message is marked too, or a redelivery could decide a gate that has opened since.
    await rt.db.write((sql) => markHandled(sql, key), key);
    return error.code === "invalid_input" ? `${error.message} Reply approve or reject.` : error.message;
  }
}

async function replyTo({ rt, view, task: { extension } }: LeasedTask, said: ChatMessage): Promise<string | null> {
  const command = parseChatCommand(said.text, said.gate_id);
  // The list is read afresh, so that removing an owner takes effect at once.
  if (!command || !enablements(rt.project).get(extension)?.owners.includes(said.from)) return null;
  const key = `${extension} ${said.id}`;
  if (command.type === "decide") {
    const reply = await decide(rt, key, `owner (${extension}: ${said.from})`, command);
    return reply && view.scrub(reply);
  }
  if (!(await rt.db.write((sql) => markHandled(sql, key), key))) return null;
  return command.type === "status" ? view.status() : HELP;
}

/** Runs until the controller ends, the program fails, or the owner changes the extension's settings. */
export async function listen({ rt: outer, view, task, enablement }: LeasedTask): Promise<void> {
  const ending = new AbortController();
  const rt = { ...outer, signal: AbortSignal.any([outer.signal, ending.signal]) };
  const stopLooking = repeat(LOOK_EVERY_MS, async () => {
    if (JSON.stringify(enablements(rt.project).get(task.extension)) !== JSON.stringify(enablement)) ending.abort();
  });
  let handled: Promise<void> = Promise.resolve();
  const onLine = (line: unknown, say: (reply: Reply) => void): void => {
    handled = handled.then(async () => {
      if (v.is(READY, line)) return recordAnswer(rt, task.id, { ok: true });
      const said = v.safeParse(MESSAGE, line);
      if (said.success) say({ id: said.output.id, reply: await replyTo({ rt, view, task, enablement }, said.output) });
    });
    handled.catch(() => ending.abort());
  };
  const answer = await callProgram(rt, enablement, { call: "listen" }, { onLine }).finally(stopLooking);
  await handled;
  await recordAnswer(
    rt,
    task.id,
    answer.ok ? { ok: false, error: "It stopped listening.", cutShort: rt.signal.aborted } : answer,
  );
}
