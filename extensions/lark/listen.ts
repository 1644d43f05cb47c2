import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import type { Reply } from "../../src/features/extensions/protocol.ts";
import { answerFor, Failure } from "../shared/failure.ts";
import { print, type RequestTo } from "../shared/program.ts";
import { App } from "./app.ts";
import { sendReply } from "./chat.ts";
import { heardIn } from "./heard.ts";
import { loadSdk, stayConnected } from "./socket.ts";

/** Lark waits three seconds for an acknowledgement. */
const RECORD_MS = 2500;
const LONGEST_RETRY_MS = 5000;

const Bot = v.object({ bot: v.object({ open_id: v.string() }) });

/** The decision is on record by now, so a reply that cannot be posted stops nothing. */
async function post(app: App, id: string, text: string): Promise<void> {
  try {
    await sendReply(app, id, text).catch(async (error: unknown) => {
      await sleep(Math.min(answerFor(error).retry_after_ms ?? 0, LONGEST_RETRY_MS));
      await sendReply(app, id, text);
    });
  } catch (error) {
    console.error(`A reply was not posted. ${answerFor(error).error}`);
  }
}

export async function listen({ settings, data }: RequestTo<"listen">, lines: AsyncIterable<string>): Promise<void> {
  const app = new App(settings, "Hearing decisions");
  const chatId = settings.chat_id;
  if (!chatId) throw new Failure("Hearing decisions needs the chat_id setting.");
  const recorded = new EventEmitter().setMaxListeners(0);

  const connect = async (): Promise<never> => {
    const sdk = await loadSdk();
    const botId = (await app.call("bot/v3/info", Bot)).bot.open_id;
    return stayConnected(sdk, app, {
      onReady: () => print({ ready: true }),
      async onMessage(event) {
        const heard = heardIn({ chatId, botId, data }, event);
        if (!heard) return;
        print(heard);
        await once(recorded, heard.id, { signal: AbortSignal.timeout(RECORD_MS) });
      },
    });
  };

  // A reply is posted even if it is too late for the acknowledgement, since the repeat that follows gets none.
  async function postReplies(): Promise<void> {
    let posted = Promise.resolve();
    for await (const line of lines) {
      const { id, reply }: Reply = JSON.parse(line);
      recorded.emit(id);
      if (reply) posted = posted.then(() => post(app, id, reply));
    }
    await posted;
  }

  await Promise.race([connect(), postReplies()]);
}
