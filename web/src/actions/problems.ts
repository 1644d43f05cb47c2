// A form's errors, in the words of the form. The server words them for the terminal.
import { LIMITS } from "../../../src/kernel/limits.ts";
import { ApiError } from "../api/client.ts";
import type { Action, Field } from "./action.ts";

/** Leaves room for the `dry_run` that a preview adds. */
const MOST_BYTES = LIMITS.requestBytes - 32;
export const OVER_THE_LIMIT = `is over the ${LIMITS.requestBytes / 2 ** 20} MB that can be sent at once.`;
export const SEND_LESS = "Commit the long parts to the project, and name them in a shorter text.";

const nameOf = ({ label }: Field): string => `“${label.replace(" (optional)", "")}”`;

export function inFormsWords({ code, message, hint }: ApiError, { fields = [] }: Action): ApiError {
  // A whole command in a hint keeps its flags. The server calls a positional field "The text".
  const reword = (text: string): string =>
    text.replace(/loopx .*|--([a-z][a-z-]*)|^The (text|id)\b/g, (found, flag?: string, positional?: string) => {
      const field = fields.find(({ name }) => name === (flag?.replaceAll("-", "_") ?? positional));
      return field ? nameOf(field) : found;
    });
  const useful = hint.replace(/^See.*--help$|, or give - to read standard input/, "");
  return new ApiError({ code, message: reword(message), hint: reword(useful) });
}

/** The server may close the connection on a body that is too large, which would look as if it were gone. */
export function oversized({ fields = [] }: Action, input: Record<string, unknown>, body: string): ApiError | null {
  if (new Blob([body]).size <= MOST_BYTES) return null;
  const [longest] = fields.toSorted((a, b) => String(input[b.name]).length - String(input[a.name]).length);
  const message = `${longest ? nameOf(longest) : "This"} ${OVER_THE_LIMIT}`;
  return new ApiError({ code: "too_large", message, hint: SEND_LESS });
}
