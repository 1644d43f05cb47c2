import { homedir } from "node:os";
import type { ProjectRuntime } from "../../project/runtime.ts";
import type { Duty } from "../../store/duties.ts";
import type { BackgroundTask, LoopHooks } from "../../turn/hooks.ts";
import type { Feature } from "../feature.ts";
import { contextFrom } from "./context.ts";
import { holding, isFree, recordAnswer } from "./duties.ts";
import { listen } from "./inbox.ts";
import { deliver, hasMail } from "./outbox.ts";
import { EVERYDAY } from "./program.ts";
import type { PublicView } from "./public-view.ts";
import { type Enablement, enablements } from "./registry.ts";
import { allDuties } from "./store.ts";

export function loopHooks(recipes: readonly Feature[]): LoopHooks {
  const publicViewOf = async (rt: ProjectRuntime): Promise<PublicView> =>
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
      return sources.length === 0 ? [] : contextFrom(sources, ctx, await publicViewOf(ctx.rt), goal, todo);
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
