import type { Answer, Message } from "../../src/features/extensions/protocol.ts";
import { answerFor, Failure } from "./failure.ts";
import { print } from "./program.ts";

/** LoopX ends a call after 60 seconds, and a message that was under way then would be sent twice. */
const LAST_START_MS = 40_000;

/** Sends in order, and stops at the first message that does not go through. */
export async function deliverEach(messages: Message[], send: (message: Message) => Promise<void>): Promise<Answer> {
  let delivered = 0;
  try {
    for (const message of messages) {
      if (performance.now() > LAST_START_MS) throw new Failure("The rest must wait for the next call.");
      await send(message);
      delivered += 1;
      print({ delivered });
    }
    return { ok: true };
  } catch (error) {
    return { ...answerFor(error), delivered };
  }
}
