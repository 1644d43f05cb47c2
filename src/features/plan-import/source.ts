// The bytes of a plan, from a file, standard input or the call itself, up to the limit.
import { createReadStream, statSync } from "node:fs";
import { LIMITS } from "../../kernel/limits.ts";
import { Refusal, UsageError } from "../../kernel/refusal.ts";
import type { Context } from "../../operations/operation.ts";

function refuseIfOver(bytes: number): void {
  if (bytes <= LIMITS.planBytes) return;
  const message = `The plan is over the limit of ${LIMITS.planBytes / 2 ** 20} MB for an imported plan.`;
  throw new Refusal("too_large", message, "Split it, or export only the unfinished tasks.");
}

function open(context: Context, file: string): AsyncIterable<Buffer> {
  if (file === "-") {
    if (context.stdin) return context.stdin();
    throw new UsageError("Only the command line has a standard input.", 'Give the plan as "content".');
  }
  const path = context.file(file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats)
    throw new Refusal("not_found", `There is no file ${path}.`, "Check its name, or give - to read standard input.");
  if (stats.isDirectory()) throw new Refusal("invalid_input", `${path} is a folder.`, "Name the plan's file in it.");
  refuseIfOver(stats.size);
  return createReadStream(path);
}

export async function planBytes(context: Context, file: string | undefined, content = ""): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The size is counted while reading, since a pipe has no size and may have no end.
  for await (const chunk of file === undefined ? [Buffer.from(content)] : open(context, file)) {
    size += chunk.length;
    refuseIfOver(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
