// Reads a file that the caller names, or standard input, up to a limit.
import { createReadStream, statSync } from "node:fs";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import type { Context } from "./operation.ts";

export interface InputKind {
  /** Such as "plan". */
  noun: string;
  mostBytes: number;
  /** The field that takes the text itself. */
  field: string;
  tooLarge(): Refusal;
}

function open(context: Context, file: string, { noun, mostBytes, field, tooLarge }: InputKind): AsyncIterable<Buffer> {
  if (file === "-") {
    if (context.stdin) return context.stdin();
    throw new UsageError("Only the command line has a standard input.", `Give the ${noun} as "${field}".`);
  }
  const path = context.file(file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats)
    throw new Refusal("not_found", `There is no file ${path}.`, "Check its name, or give - to read standard input.");
  if (stats.isDirectory()) throw new Refusal("invalid_input", `${path} is a folder.`, `Name the ${noun}'s file in it.`);
  if (stats.size > mostBytes) throw tooLarge();
  return createReadStream(path);
}

export function refuseUnlessOnePlan(command: string, file: string | undefined, content: string | undefined): void {
  if ((file === undefined) !== (content === undefined)) return;
  throw new UsageError("Give one plan: a file, - for standard input, or --content.", `See: loopx ${command} --help`);
}

/** With no file, the bytes are those of `content`. */
export async function inputBytes(
  context: Context,
  kind: InputKind,
  file: string | undefined,
  content = "",
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The size is counted while reading, since a pipe has no size and may have no end.
  for await (const chunk of file === undefined ? [Buffer.from(content)] : open(context, file, kind)) {
    size += chunk.length;
    if (size > kind.mostBytes) throw kind.tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `name` is what a message calls the file. */
export async function textOf(bytes: Uint8Array, name: string): Promise<string> {
  const decoded = (await import("#text-file")).decodeText(bytes);
  if ("text" in decoded) return decoded.text;
  const hint = "Save it as UTF-8. From a PDF or a word processor, export it as Markdown or plain text.";
  throw new Refusal("invalid_input", `In ${name}, ${decoded.fault}.`, hint);
}
