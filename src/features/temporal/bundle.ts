// This is built as a file of its own, which Temporal loads into its sandbox.
export { loopxChore, loopxGoal } from "./workflows.ts";
