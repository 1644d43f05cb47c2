import { userHome } from "../../process/user-home.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import type { ExtensionTask } from "../../store/extension-tasks.ts";
import type { BackgroundTask, LoopHooks } from "../../turn/hooks.ts";
import type { RecipeFeature } from "../feature.ts";
import { contextFrom } from "./context.ts";
import { listen } from "./inbox.ts";
import { deliver, hasUndelivered } from "./outbox.ts";
import { BASE_VARIABLES } from "./program.ts";
import type { PublicView } from "./public-view.ts";
import { type Enablement, enablements } from "./registry.ts";
import { allTasks } from "./store.ts";
import { isFree, recordAnswer, withLease } from "./tasks.ts";

export function loopHooks(recipes: readonly RecipeFeature[]): LoopHooks {
  const publicViewOf = async (rt: ProjectRuntime): Promise<PublicView> =>
    (await import("./public-view.ts")).publicViewOf(rt, recipes);

  const backgroundTaskFor = ({ id, kind, extension }: ExtensionTask, enablement?: Enablement): BackgroundTask => ({
    id,
    lasting: kind === "listen",
    run: (rt) =>
      withLease(rt, id, async (task) => {
        if (enablement)
          return (kind === "listen" ? listen : deliver)({ rt, view: await publicViewOf(rt), task, enablement });
        const error = `It was enabled for another folder or user. To go on here: loopx extension enable ${extension}`;
        return recordAnswer(rt, id, { ok: false, error });
      }),
  });

  return {
    async backgroundTasks(rt, sql) {
      const free = (await allTasks(sql)).filter((task) => task.kind !== "context" && isFree(task, sql.now, rt));
      const backgroundTasks: BackgroundTask[] = [];
      for (const task of free) {
        const enablement = enablements(rt.project).get(task.extension);
        // With a shared database, the machine on which the extension was enabled runs it.
        if (!enablement && rt.project.connection) continue;
        if (!enablement || task.kind === "listen" || (await hasUndelivered(sql, task, enablement)))
          backgroundTasks.push(backgroundTaskFor(task, enablement));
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
          host.sandboxAccess?.(env, userHome(env)).variables.some((start) => name.startsWith(start)),
        );
      return names.filter((name) => !BASE_VARIABLES.test(name) && !goal.sandbox_env.includes(name) && !isHosts(name));
    },
  };
}
