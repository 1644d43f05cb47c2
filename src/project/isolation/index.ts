import type { Goal } from "../../kernel/records.ts";
import { IN_PLACE } from "./in-place.ts";
import { ISOLATED } from "./isolated.ts";
import type { Isolation } from "./isolation.ts";

export function isolationOf({ in_place }: Pick<Goal, "in_place">): Isolation {
  return in_place ? IN_PLACE : ISOLATED;
}
