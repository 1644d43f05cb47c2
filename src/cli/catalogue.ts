import { OPERATIONS } from "../app/operations.ts";
import type { Operation } from "../operations/operation.ts";
import { FACES, type Face } from "./faces.ts";

/** Every command of the command line. */
export const COMMANDS: (Operation | Face)[] = [...OPERATIONS, ...FACES];
