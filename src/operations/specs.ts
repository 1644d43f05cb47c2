// Reads the files that say what a goal is to build, so that the goal can keep its own copies.
import { parse } from "node:path";
import { LIMITS } from "../kernel/limits.ts";
import { Refusal } from "../kernel/refusal.ts";
import { plain } from "../kernel/text.ts";
import type { SpecDraft } from "../ledger/specs.ts";
import { secretsOf } from "../project/secrets.ts";
import { pack } from "../store/evidence.ts";
import { inputBytes, textOf } from "./input-files.ts";
import type { Context } from "./operation.ts";

function tooLarge(): Refusal {
  const message = `The spec is over the limit of ${LIMITS.specBytes / 2 ** 20} MB for all of a goal's specs together.`;
  return new Refusal("too_large", message, "Commit the long parts to the project, and name them in a shorter spec.");
}

/** The copies share one folder, where names may differ only in case. */
function freeName(file: string, taken: SpecDraft[]): string {
  const { name, ext } = parse(plain(file).replace(/\s/g, " "));
  for (let count = 1; ; count++) {
    const candidate = `${name}${count === 1 ? "" : `-${count}`}${ext}`;
    if (!taken.some((spec) => spec.name.toLowerCase() === candidate.toLowerCase())) return candidate;
  }
}

/** Returns undefined if the flags name no spec, and an empty list for `--spec none`. */
export async function readSpecs(
  context: Context,
  { spec, spec_text }: { spec?: string[] | undefined; spec_text?: string | undefined },
): Promise<SpecDraft[] | undefined> {
  if (spec === undefined && spec_text === undefined) return undefined;
  const { redact } = secretsOf(context);
  const drafts: SpecDraft[] = [];
  let mostBytes: number = LIMITS.specBytes;
  for (const file of [...new Set(spec), ...(spec_text === undefined ? [] : [undefined])]) {
    const bytes = await inputBytes(context, { noun: "spec", field: "spec_text", mostBytes, tooLarge }, file, spec_text);
    mostBytes -= bytes.length;
    const path = file === undefined || file === "-" || file.startsWith("/dev/") ? null : file;
    const text = await textOf(bytes, path ?? "the spec");
    // A PDF may be all ASCII, and is still no text that an agent can follow.
    const fault = text.trim() === "" ? "is empty" : text.startsWith("%PDF-") && "is a PDF";
    if (fault)
      throw new Refusal("invalid_input", `The spec ${path ? `${path} ` : ""}${fault}.`, "Give Markdown or plain text.");
    drafts.push({ name: freeName(path ?? "spec.md", drafts), content: pack(redact(text)) });
  }
  return drafts;
}
