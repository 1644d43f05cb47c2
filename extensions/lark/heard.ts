// From one of Lark's message events to what LoopX hears.
import * as v from "valibot";
import type { Heard } from "../../src/features/extensions/protocol.ts";
import { parseJson } from "../shared/http.ts";
import { gateOfCard } from "./gates.ts";

const FromPerson = v.object({
  sender: v.object({ sender_type: v.literal("user"), sender_id: v.object({ open_id: v.string() }) }),
  message: v.object({
    message_id: v.string(),
    parent_id: v.nullish(v.string()),
    chat_id: v.string(),
    message_type: v.picklist(["text", "post"]),
    content: v.string(),
    mentions: v.nullish(
      v.array(v.object({ key: v.string(), name: v.string(), id: v.object({ open_id: v.nullish(v.string()) }) })),
      [],
    ),
  }),
});

const Piece = v.object({ text: v.optional(v.string()), user_id: v.optional(v.string()) });
const Content = v.union([v.object({ text: v.string() }), v.object({ content: v.array(v.array(Piece)) })]);

/** A list or a bold word makes a message a `post`. In both kinds, a mention is a key such as `@_user_1`. */
function wordsOf(json: string): string {
  const content = parseJson(json);
  if (!v.is(Content, content)) return "";
  if ("text" in content) return content.text;
  return content.content.map((line) => line.map((piece) => piece.text ?? piece.user_id ?? "").join("")).join("\n");
}

export interface Place {
  chatId: string;
  botId: string;
  data: string;
}

/** Null unless a person wrote it in this chat. */
export function heardIn({ chatId, botId, data }: Place, event: unknown): Extract<Heard, { id: string }> | null {
  const parsed = v.safeParse(FromPerson, event);
  if (!parsed.success || parsed.output.message.chat_id !== chatId) return null;
  const { sender, message } = parsed.output;
  const text = wordsOf(message.content)
    .replace(/(@_user_\d+)( ?)/g, (whole, key: string, space: string) => {
      const mention = message.mentions.find((each) => each.key === key);
      if (!mention) return whole;
      return mention.id.open_id === botId ? "" : `@${mention.name}${space}`;
    })
    .trim();
  if (!text) return null;

  // "@Ana, what do you think?" under a card is no answer to its gate.
  const isForOthers = message.mentions.length > 0 && message.mentions.every(({ id }) => id.open_id !== botId);
  const gate_id = message.parent_id && !isForOthers ? gateOfCard(data, message.parent_id) : undefined;
  // Lark can send one message again under a new event id.
  return { id: message.message_id, from: sender.sender_id.open_id, text, gate_id };
}
