// The one list of features. To remove a feature, delete its folder and take it out of this file.

import { benchmark } from "../features/benchmark/index.ts";
import { canary } from "../features/canary/index.ts";
import { demos } from "../features/demos/index.ts";
import { extensions } from "../features/extensions/index.ts";
import type { Feature } from "../features/feature.ts";
import { issueFix } from "../features/issue-fix/index.ts";
import { planImport } from "../features/plan-import/index.ts";
import { reports } from "../features/reports/index.ts";
import { research } from "../features/research/index.ts";
import { skills } from "../features/skills/index.ts";
import { temporal } from "../features/temporal/index.ts";
import { upgrade } from "../features/upgrade/index.ts";

/** The features that show or install what recipes contribute are given this list. */
export const RECIPES = [research, issueFix] as const;

const DECLARED = [
  planImport,
  ...RECIPES,
  benchmark,
  extensions(RECIPES),
  skills(RECIPES),
  reports(RECIPES),
  canary,
  temporal,
  upgrade,
  demos(RECIPES),
] as const;

export const FEATURES: readonly Feature[] = DECLARED;

export type FeatureOperation = Extract<(typeof DECLARED)[number], { operations: unknown }>["operations"][number];
