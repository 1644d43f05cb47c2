import { goalChanged } from "../../presentation/goals.ts";
import type { Recipe } from "../../turn/recipe.ts";
import { type RecipeFeature, withRenderer } from "../feature.ts";
import { researchFinish, researchStart, researchStatus } from "./operations.ts";
import { researchSkillText } from "./skill.ts";
import { RESEARCH } from "./study.ts";
import { showResearch, showResearchStarted } from "./terminal.ts";

export const research = {
  name: RESEARCH,
  operations: [
    withRenderer(researchStart, showResearchStarted),
    withRenderer(researchStatus, showResearch),
    withRenderer(researchFinish, goalChanged("is done, with the best so far", "loopx goal merge")),
  ],
  before: "ready-score",
  notCompleted: ["research start: goal_id"],
  help: { research: { task: "Start work", about: "Improve a metric by experiments" } },
  recipe: async (): Promise<Recipe> => (await import("./recipe.ts")).research,
  report: () => import("./report.ts"),
  skill: researchSkillText,
  demo: { about: "to watch a small model being tuned", load: async () => (await import("./demo.ts")).RING },
} satisfies RecipeFeature;
