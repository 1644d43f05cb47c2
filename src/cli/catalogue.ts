import { OPERATIONS } from "../app/operations.ts";
import type { Operation } from "../operations/operation.ts";
import { FACES, type Face } from "./terminal-commands.ts";

/** Every command of the command line. */
export const COMMANDS: (Operation | Face)[] = [...OPERATIONS, ...FACES];
