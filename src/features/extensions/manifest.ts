// Reads an extension.toml.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { EVENT_TYPES } from "../../kernel/events.ts";
import { LIMITS } from "../../kernel/limits.ts";
import { Refusal } from "../../kernel/refusal.ts";
import { choice, newId } from "../../operations/fields.ts";
import { API_VERSION, CAPABILITIES } from "./protocol.ts";

export const MANIFEST = "extension.toml";

const words = v.string("must be text in quotes");
const needed = v.optional(v.boolean("must be true or false"), false);
const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'must be a list, such as ["a"]');

export const eventType = v.pipe(
  words,
  v.check(
    (type) => type === "all" || EVENT_TYPES.includes(type),
    (issue) => `must be all, or one of ${EVENT_TYPES.join(", ")}; not ${issue.received}`,
  ),
);

const SCHEMA = v.strictObject({
  api: v.literal(API_VERSION, (issue) => `is ${issue.received}, and this LoopX speaks only ${API_VERSION}`),
  // The id names a folder, and some file systems ignore case.
  id: v.pipe(words, newId, v.regex(/^[^A-Z]*$/, "must be in lower case")),
  version: words,
  description: v.optional(words, ""),
  command: v.union(
    [v.pipe(words, v.nonEmpty("is empty")), v.pipe(listOf(words), v.nonEmpty("is empty"))],
    "must be a command line, or a list of words",
  ),
  provides: v.pipe(listOf(choice(CAPABILITIES)), v.nonEmpty("is empty")),
  events: v.optional(listOf(eventType), ["all"]),
  settings: v.optional(
    v.record(
      words,
      v.strictObject({
        description: v.optional(words, ""),
        required: needed,
        default: v.optional(v.pipe(v.union([words, v.number(), v.boolean()]), v.transform(String))),
        choices: v.optional(listOf(words)),
      }),
    ),
    {},
  ),
  variables: v.optional(
    v.record(
      v.pipe(words, v.regex(/^[A-Za-z_]\w*$/, "is no name for a variable")),
      v.strictObject({ description: v.optional(words, ""), required: needed }),
    ),
    {},
  ),
});

export type Manifest = v.InferOutput<typeof SCHEMA>;

export async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, MANIFEST);
  const refuse = (why: string): Refusal =>
    new Refusal("invalid_input", `${path}: ${why}`, "The fields are in the manual, under Extensions.");
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined)
    throw new Refusal("not_found", `${folder} has no ${MANIFEST}.`, "Name the extension's folder.");
  if (size > LIMITS.textBytes) throw refuse("it is over the limit of 64 KB.");
  const { parseToml } = await import("../../boundary/toml.ts");
  const parsed = v.safeParse(SCHEMA, parseToml(readFileSync(path), path), { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const shape =
    issue.expected === "never" ? "is not known" : issue.input === undefined ? "is missing" : "must be a table";
  throw refuse(`${v.getDotPath(issue)} ${issue.type === "strict_object" ? shape : issue.message}.`);
}
