import { choice, optional } from "../../operations/fields.ts";
import { type Feature, type RecipeFeature, terminalCommand } from "../feature.ts";

export function demos(recipes: readonly RecipeFeature[]): Feature {
  const byRecipe = new Map(recipes.flatMap(({ name, demo }) => (demo ? [[name, demo]] : [])));
  const about = [...byRecipe].map(([name, demo]) => `${name}, ${demo.about}`).join("; ");
  const demo = terminalCommand({
    name: "demo",
    summary: "Watch a whole goal on a scratch project, with no model and no network",
    positional: ["recipe"],
    fields: { recipe: optional(choice([...byRecipe.keys()]), "RECIPE", about) },
    async show(terminal, { recipe = "" }) {
      const { runDemo } = await import("./run.ts");
      return runDemo(terminal, (await byRecipe.get(recipe)?.load()) ?? (await import("./receipt.ts")).RECEIPT);
    },
  });
  return { commands: [demo], help: { demo: { task: "Start work" } } };
}
