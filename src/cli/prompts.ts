// Questions on a terminal. This is built as a file of its own, like every large library: see scripts/build.mjs.
import * as clack from "@clack/prompts";

export const { cancel, intro, note, outro } = clack;
export const { step } = clack.log;

function answered<Value>(value: Value): Exclude<Value, symbol> {
  if (clack.isCancel(value)) throw new DOMException("Cancelled", "AbortError");
  return value as Exclude<Value, symbol>;
}

export async function agree(message: string, initialValue: boolean): Promise<boolean> {
  return answered(await clack.confirm({ message, initialValue }));
}

/** `problemWith` says what is wrong with an answer, so that it is asked for again. */
export async function ask(
  message: string,
  initialValue = "",
  problemWith?: (answer: string) => string | undefined,
): Promise<string> {
  return answered(await clack.text({ message, initialValue, validate: (answer) => problemWith?.(answer ?? "") })) ?? "";
}

export async function choose(message: string, options: { value: string; label: string }[]): Promise<string> {
  return answered(await clack.select<string>({ message, options }));
}
