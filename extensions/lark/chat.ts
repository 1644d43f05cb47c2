import { createHash } from "node:crypto";
import * as v from "valibot";
import type { Request } from "../../src/features/extensions/protocol.ts";
import { fit } from "../shared/fit.ts";
import { type Notice, openedGate } from "../shared/notice.ts";
import { pace } from "../shared/pace.ts";
import type { App } from "./app.ts";
import { cardFor, withheld } from "./card.ts";
import { rememberCard } from "./gates.ts";
import { inert } from "./inert.ts";
import { isRefusal } from "./response.ts";

const REPLY_BYTES = 14_000;
/** A company's rules can refuse a message for a phone number or an email address in it. */
const REFUSED_CONTENT = [230022, 230028];

const Sent = v.object({ data: v.object({ message_id: v.string() }) });

/** A chat takes five messages a second. */
const paced = pace(210);

export async function sendCard(app: App, { project, settings, data }: Request, notice: Notice): Promise<void> {
  const send = (shown: Notice) => {
    const content = cardFor(shown, project, true);
    const body = { receive_id: settings.chat_id, msg_type: "interactive", content, uuid: notice.key };
    return paced(() => app.call("im/v1/messages?receive_id_type=chat_id", Sent, body));
  };
  const sent = await send(notice).catch((error: unknown) => {
    // The same words would be refused for ever, and hold up every message behind them.
    if (isRefusal(error, REFUSED_CONTENT)) return send(withheld(notice));
    throw error;
  });
  const gate = openedGate(notice);
  if (gate) rememberCard(data, sent.data.message_id, gate.id);
}

export async function sendReply(app: App, messageId: string, text: string): Promise<void> {
  const content = fit(REPLY_BYTES, (cut) => JSON.stringify({ text: inert(cut(text)) }));
  const uuid = createHash("sha256").update(messageId).digest("hex").slice(0, 40);
  const path = `im/v1/messages/${encodeURIComponent(messageId)}/reply`;
  await paced(() => app.call(path, Sent, { msg_type: "text", content, uuid }));
}
