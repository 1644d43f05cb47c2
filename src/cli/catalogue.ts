import * as v from "valibot";
import { parseInput } from "../app/input.ts";
import { OPERATIONS } from "../app/operations.ts";
import { choice, required } from "../operations/fields.ts";
import type { Operation } from "../operations/operation.ts";
import { FACES, type Face } from "./faces.ts";

const fields = { shell: required(choice(["bash", "zsh", "fish"]), "SHELL", "bash, zsh or fish") };

const completion: Face = {
  name: "completion",
  summary: "Print the script that makes Tab complete commands, flags and ids; its first lines say how to install it",
  example: "bash",
  positional: ["shell"],
  fields,
  async show(terminal, input) {
    const schema = v.strictObject(fields);
    const { shell } = parseInput({ ...completion, schema }, input) as v.InferOutput<typeof schema>;
    const script = (await import("./completion/scripts.ts")).SCRIPTS[shell];
    terminal.succeed({ script }, () => script);
  },
};

/** Every command of the command line. */
export const COMMANDS: (Operation | Face)[] = [...OPERATIONS, ...FACES, completion];
