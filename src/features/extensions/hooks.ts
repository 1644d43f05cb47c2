import { homedir } from "node:os";
import type { Duty } from "../../store/extension-tasks.ts";
import type { BackgroundTask, Feature as LoopHooks } from "../../turn/feature.ts";
import type { Runtime } from "../../turn/runtime.ts";
import type { RecipeFeature } from "../feature.ts";
import { contextFrom } from "./context.ts";
import { listen } from "./inbox.ts";
import { deliver, hasMail } from "./outbox.ts";
import { EVERYDAY } from "./program.ts";
import type { PublicView } from "./public-view.ts";
import { type Enablement, enablements } from "./registry.ts";
import { allDuties } from "./store.ts";
import { holding, isFree, recordAnswer } from "./tasks.ts";

export function loopHooks(recipes: readonly RecipeFeature[]): LoopHooks {
  const publicViewOf = async (rt: Runtime): Promise<PublicView> =>
    (await import("./public-view.ts")).publicViewOf(rt, recipes);

  const backgroundTaskFor = ({ id, kind, extension }: Duty, enablement: Enablement | undefined): BackgroundTask => ({
    id,
    lasting: kind === "listen",
    run: (rt) =>
      holding(rt, id, async (duty) => {
        if (enablement) return (kind === "listen" ? listen : deliver)(rt, await publicViewOf(rt), duty, enablement);
        const error = `It was enabled for another folder or user. To go on here: loopx extension enable ${extension}`;
        return recordAnswer(rt, id, { ok: false, error });
      }),
  });

  return {
    async backgroundTasks(rt, sql) {
      const free = (await allDuties(sql)).filter((duty) => duty.kind !== "context" && isFree(duty, sql.now, rt));
      const backgroundTasks: BackgroundTask[] = [];
      for (const duty of free) {
        const enablement = enablements(rt.project).get(duty.extension);
        // It is left to the machine on which it was enabled.
        if (!enablement && rt.project.connection) continue;
        if (!enablement || duty.kind === "listen" || (await hasMail(sql, duty, enablement)))
          backgroundTasks.push(backgroundTaskFor(duty, enablement));
      }
      return backgroundTasks;
    },
    async briefing(ctx, goal, todo) {
      const sources = [...enablements(ctx.rt.project).values()].filter(({ manifest }) =>
        manifest.provides.includes("context"),
      );
      if (sources.length === 0) return [];
      const { scrub } = await publicViewOf(ctx.rt);
      return contextFrom(sources, ctx, { objective: scrub(goal.objective), todo: scrub(todo.text) });
    },
    withheld({ project, hosts, env }, goal) {
      const names = [...enablements(project).values()].flatMap(({ manifest }) => Object.keys(manifest.variables));
      // An extension may share a model's key with a host, which cannot work without it.
      const isHosts = (name: string): boolean =>
        hosts.some((host) =>
          host.sandboxAccess?.(env, env.HOME || homedir()).variables.some((start) => name.startsWith(start)),
        );
      return names.filter((name) => !EVERYDAY.test(name) && !goal.sandbox_env.includes(name) && !isHosts(name));
    },
  };
}
