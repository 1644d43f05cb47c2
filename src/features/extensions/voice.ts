import type { LoopEvent } from "../../kernel/events.ts";
import type { Gate, Todo } from "../../kernel/records.ts";
import type { SharedGate, SharedTodo } from "./protocol.ts";

/** How the project's state is put for the outside world. All that it gives has been through the boundary scan. */
export interface Voice {
  scrub(text: string): string;
  event(event: LoopEvent, gate: Gate | null): { title: string; text: string; gate: SharedGate | null };
  todo(todo: Todo): SharedTodo;
  report(sinceMs: number): Promise<{ title: string; text: string; markdown: string }>;
  status(): Promise<string>;
}
