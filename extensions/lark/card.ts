import type { SharedGate } from "../../src/features/extensions/protocol.ts";
import { oneLine } from "../../src/kernel/text.ts";
import { fit } from "../shared/fit.ts";
import { type Notice, openedGate, paragraphsOf } from "../shared/notice.ts";
import { inert } from "./inert.ts";

/** A request may be 20 KB for a custom bot. For an app it may be 30 KB, but there the card is escaped once more. */
const CARD_BYTES = 14_000;
const TITLE_BYTES = 200;

const plainText = (text: string) => ({ tag: "plain_text", content: inert(text) });

function howToDecide({ id }: SharedGate, hearsReplies: boolean): string {
  const commands = `loopx gate approve ${id}, loopx gate reject ${id} or loopx gate answer ${id} "…"`;
  const reply = "An owner can reply to this card, mentioning the bot, with approve, reject or an answer.";
  return hearsReplies ? `${reply}\nIn a terminal: ${commands}` : `To decide, in a terminal: ${commands}`;
}

function colourOf(notice: Notice): string {
  if (notice.type === "report") return "blue";
  if (notice.event === "gate_opened") return "orange";
  return notice.event === "goal_done" ? "green" : "grey";
}

/** As JSON. LoopX's own words are below a rule, where no agent's text can go. */
export function cardFor(notice: Notice, project: string, hearsReplies: boolean): string {
  const gate = openedGate(notice);
  const notes = [...(gate ? [howToDecide(gate, hearsReplies)] : []), `LoopX · ${project}`];
  return fit(CARD_BYTES, (cut) =>
    JSON.stringify({
      header: { template: colourOf(notice), title: plainText(oneLine(cut(notice.title), TITLE_BYTES) || "LoopX") },
      elements: [
        ...paragraphsOf(notice).map((text) => ({ tag: "div", text: plainText(cut(text)) })),
        { tag: "hr" },
        ...notes.map((note) => ({ tag: "note", elements: [plainText(note)] })),
      ],
    }),
  );
}

/** The same notice without any of its words. */
export function withheld(notice: Notice): Notice {
  const gate = openedGate(notice);
  const command = gate ? `loopx gate show ${gate.id}` : "loopx status";
  const words = { title: "A message from LoopX", text: `Lark's content rules refused its text. See ${command}.` };
  if (notice.type === "report") return { ...notice, ...words };
  return { ...notice, ...words, gate: gate && { ...gate, question: "", options: [] } };
}
