// The parts that the schemas of several agents' events share.
import * as v from "valibot";

/** A count that reads as 0 when it is absent or malformed, so that it hides no other part of the usage. */
export const Tokens = v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);
export const Dollars = v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)), 0);
export const TextBlock = v.object({ type: v.literal("text"), text: v.string() });
export const Problem = v.object({ message: v.string() });
export const ToolInput = lenient(v.record(v.string(), v.unknown()));

/** A part of an event that reads as undefined when it is absent or has changed shape, so that the rest still counts. */
export function lenient<Schema extends v.GenericSchema>(schema: Schema) {
  return v.fallback(v.optional(schema), undefined);
}

/** The part of a tool's input that says most about the call. */
export function subjectOf(input: Record<string, unknown> = {}): string {
  const subject = input.command ?? input.pattern ?? input.file_path ?? input.filePath ?? input.path ?? input.url;
  return typeof subject === "string" ? subject : JSON.stringify(input);
}

/** Reads JSON that an agent's program stored or printed. Null if there is none, or if it has another shape. */
export function fromJson<Schema extends v.GenericSchema>(schema: Schema, json: Buffer | string | undefined) {
  const parsed = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson(), schema), json?.toString());
  return parsed.success ? parsed.output : null;
}
