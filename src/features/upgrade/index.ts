// A file of its own in the build, loaded on demand. So it has its own copy of the class of refusals.
export { Refusal } from "../../kernel/refusal.ts";
export type { Outcome, Request } from "./request.ts";
export { planRollback, rollBack } from "./rollback.ts";
export { check, planUpgrade, upgrade } from "./upgrade.ts";
