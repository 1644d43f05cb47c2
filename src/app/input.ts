import * as v from "valibot";
import type { Secrets } from "../boundary/secrets.ts";
import { Refusal, UsageError } from "../kernel/refusal.ts";
import type { Operation } from "../operations/operation.ts";

export function flagOf(field: string): string {
  return `--${field.replaceAll("_", "-")}`;
}

/** Refuses malformed input before anything is opened. */
export function parseInput(op: Pick<Operation, "name" | "schema" | "positional">, input: unknown): object {
  const parsed = v.safeParse(op.schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = String(issue.path?.[0]?.key ?? "input");
  const name = op.positional?.includes(field) ? `The ${field}` : flagOf(field);
  if (issue.type === "max_bytes") {
    throw new Refusal(
      "too_large",
      `${name} ${issue.message}.`,
      "Put the long part in a file in the project, and name the file.",
    );
  }
  const absent = issue.expected === "never" ? "is not known" : "is missing";
  throw new UsageError(
    `${name} ${issue.type === "strict_object" ? absent : issue.message}.`,
    `See: loopx ${op.name} --help`,
  );
}

/** A field's placeholder says how secrets are handled: a command with one is refused, and prose is redacted. */
const COMMANDS = ["CMD", "HOST ARGS"];
const PROSE = ["TEXT", "QUESTION"];

export function withoutSecrets({ fields }: Pick<Operation, "fields">, input: object, load: () => Secrets): object {
  let secrets: Secrets | undefined;
  const clean = (field: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((each) => clean(field, each));
    const { placeholder = "" } = fields[field] as { placeholder?: string };
    if (typeof value !== "string" || ![...COMMANDS, ...PROSE].includes(placeholder)) return value;
    secrets ??= load();
    const [found] = COMMANDS.includes(placeholder) ? secrets.hits(value) : [];
    if (!found) return secrets.redact(value);
    const message = `${flagOf(field)} holds a secret (${found.name}), which would be stored and shown in the list of processes.`;
    throw new UsageError(message, "Put it in a variable, and name that in single quotes: '… $MY_TOKEN'");
  };
  return Object.fromEntries(Object.entries(input).map(([field, value]) => [field, clean(field, value)]));
}
