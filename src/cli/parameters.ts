// A declaration's fields as a command line has them. Parsing, help, completion and the reference all read these.

import { flagOf } from "../app/input.ts";
import type { Operation } from "../operations/operation.ts";

export type Declared = Pick<Operation, "name" | "summary" | "example" | "fields" | "positional">;

export interface Parameter {
  name: string;
  /** The word that stands for the value in help. It is empty for a flag that takes none. */
  placeholder: string;
  description: string;
  isRequired?: boolean;
  isList?: boolean;
  isPositional?: boolean;
  choices?: string[] | undefined;
}

/** The parts of a valibot schema that are read here. */
interface Schema {
  type: string;
  wrapped?: Schema;
  item?: Schema;
  options?: string[];
}

export const GLOBAL_FLAGS: Parameter[] = [
  { name: "project", placeholder: "DIR", description: "The project (LOOPX_PROJECT, or the nearest one upward)" },
  { name: "goal_id", placeholder: "ID", description: "The goal, where more than one could be meant" },
  { name: "agent_id", placeholder: "ID", description: "The agent, where more than one could be meant" },
  { name: "json", placeholder: "", description: "Print one JSON object" },
  {
    name: "format",
    placeholder: "FORMAT",
    description: "text, or json for the same as --json; some commands have more",
    choices: ["text", "json"],
  },
  { name: "dry_run", placeholder: "", description: "Show what would happen, and change nothing" },
  { name: "as_agent", placeholder: "", description: "Call with an agent's authority, and none of the owner's" },
];

function parameterOf({ fields, positional }: Declared, name: string): Parameter {
  const field = fields[name] as unknown as Schema & Pick<Parameter, "placeholder" | "description">;
  const given = field.wrapped ?? field;
  const value = given.item ?? given;
  return {
    name,
    placeholder: field.placeholder,
    description: field.description,
    isRequired: field.type !== "optional",
    isList: given.type === "array",
    isPositional: positional?.includes(name) ?? false,
    choices: value.type === "picklist" ? value.options : undefined,
  };
}

export function argumentsOf(op: Declared): Parameter[] {
  return (op.positional ?? []).map((name) => parameterOf(op, name));
}

/** Returns the command's own flags, without the global ones. */
export function flagsOf(op: Declared): Parameter[] {
  const others = ["goal_id", "agent_id", ...(op.positional ?? [])];
  return Object.keys(op.fields).flatMap((name) => (others.includes(name) ? [] : parameterOf(op, name)));
}

/** `--check CMD` for a flag, and `TEXT` for an argument. */
export function termOf({ name, placeholder, isPositional, isList }: Parameter): string {
  return isPositional ? placeholder + (isList ? "..." : "") : `${flagOf(name)} ${placeholder}`.trim();
}
