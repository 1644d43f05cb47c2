import type { Message, SharedGate } from "../../src/features/extensions/protocol.ts";

/** A message for people to read. */
export type Notice = Exclude<Message, { type: "todos" }>;

export const openedGate = (message: Message): SharedGate | null =>
  message.type === "event" && message.event === "gate_opened" ? message.gate : null;

export const isTest = (message: Message): boolean => message.type === "event" && message.event === "test";

/** Its text, with whatever of a new gate's question and options the text leaves out. Each is cut by itself. */
export function paragraphsOf(notice: Notice): string[] {
  const { question = "", options = [] } = openedGate(notice) ?? {};
  const choice = options.every((option) => notice.text.includes(option)) ? "" : `Options: ${options.join(", ")}`;
  return [notice.text.includes(question) ? "" : question, notice.text, choice].filter((text) => text.trim());
}
