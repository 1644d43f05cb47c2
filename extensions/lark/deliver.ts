import type { Answer } from "../../src/features/extensions/protocol.ts";
import { deliverEach } from "../shared/deliver.ts";
import { Failure } from "../shared/failure.ts";
import { isTest, type Notice } from "../shared/notice.ts";
import type { RequestTo } from "../shared/program.ts";
import { App } from "./app.ts";
import { Table } from "./base.ts";
import { customBot } from "./bot.ts";
import { sendCard } from "./chat.ts";

export function deliver(request: RequestTo<"deliver">): Promise<Answer> {
  const { messages, project, settings } = request;
  const hasBase = settings.base || settings.table;
  const app =
    settings.chat_id || hasBase ? new App(settings, settings.chat_id ? "The chat_id setting" : "A Base") : null;
  const table = app && hasBase ? new Table(app, settings) : null;
  const show = app && settings.chat_id ? (notice: Notice) => sendCard(app, request, notice) : customBot(project);
  if (!show && !table)
    throw new Failure("There is nowhere to send to: set LARK_BOT_URL, or chat_id, or base and table.");

  return deliverEach(messages, async (message) => {
    if (message.type === "todos") return table?.upsert(project, message.todos);
    if (isTest(message)) await table?.addMissingColumns();
    await show?.(message);
  });
}
