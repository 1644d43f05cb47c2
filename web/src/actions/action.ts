// An action is one operation, with what a person must be asked and told. One form runs them all.
import type { Input, Name, Output } from "../api/types.ts";

export interface Field<Key = string> {
  name: Key;
  label: string;
  /** `list` is typed with commas between its items. A `document` is an area that a file can fill. */
  kind?: "area" | "document" | "code" | "list" | "toggle";
  options?: [value: string, label: string][];
  initial?: string;
  /** What an edit sends when the field is emptied, if not `none`. */
  emptied?: string;
  required?: boolean;
  help?: string;
  /** Whether the field is folded away under "More options". */
  advanced?: boolean;
  /** The toggle without which this field is neither shown nor sent. */
  onlyWith?: Key;
}

interface Words {
  title: string;
  /** The label of the button that confirms the action. */
  verb: string;
  /** The action's consequences, where its events alone do not show them. */
  about?: string;
  danger?: boolean;
  /** Whether the fields start with the stored values. Only changes are then sent, and emptying a field clears it. */
  edits?: boolean;
  /** Whether it is about what the page shows, so that its dialog closes when the page changes. */
  needsPage?: boolean;
  /** Set if the operation has no flag that overrules a refusal. */
  cannotBeForced?: boolean;
  /** What may put a refusal right. Each is offered when the refusal names its command. */
  remedies?: Action[];
  /** The goal whose work it lets through, so that any comments that are still drafts are pointed out. */
  endsReviewOf?: string;
  /** Runs once the server has taken the action. */
  onSuccess?(): void;
  /** Has the last word on the input, where one field changes what else may be sent. */
  adjust?(input: Record<string, unknown>): Record<string, unknown>;
}

export interface Action extends Words {
  op: Name;
  input: object;
  fields?: Field[];
  /** The receipt's headline. */
  done(output: never): string;
  /** The page to go to afterwards. */
  leadsTo?(output: never): string;
}

export function action<N extends Name>(
  op: N,
  spec: Words & {
    input: Partial<Input<N>>;
    fields?: Field<keyof Input<N> & string>[];
    done(output: Output<N>): string;
    leadsTo?(output: Output<N>): string;
  },
): Action {
  return { op, ...spec };
}

export type Values = Record<string, string>;

export const valueIn = (values: Values, { name, initial }: Field): string => values[name] ?? initial ?? "";

export const fieldsInUse = (fields: Field[], values: Values): Field[] =>
  fields.filter(({ onlyWith }) => !onlyWith || values[onlyWith]);

export function inputOf({ input, fields = [], edits, adjust }: Action, values: Values): Record<string, unknown> {
  const given = fieldsInUse(fields, values).flatMap((field) => {
    const typed = valueIn(values, field).trim();
    if (typed === (edits ? (field.initial ?? "").trim() : "")) return [];
    const text = typed || (field.emptied ?? "none");
    // A comma inside braces belongs to its glob.
    const value =
      field.kind === "list" ? text.split(/\s*,\s*(?![^{]*\})/).filter(Boolean) : field.kind === "toggle" || text;
    return [[field.name, value]];
  });
  const whole = { ...input, ...Object.fromEntries(given) };
  return adjust?.(whole) ?? whole;
}

export function changedFields({ fields = [] }: Action, values: Values): Field[] {
  return fields.filter((field) => valueIn(values, field).trim() !== (field.initial ?? "").trim());
}

export function isComplete(action: Action, values: Values): boolean {
  const { fields = [], edits } = action;
  const changed = changedFields(action, values).length > 0;
  return (changed || !edits) && fields.every((field) => !field.required || valueIn(values, field).trim() !== "");
}
