import type { Host, HostEnding } from "../../src/hosts/host.ts";
import { shell } from "../../src/hosts/known/shell.ts";
import { HOUR, MINUTE } from "./clock.ts";
import type { World } from "./world.ts";

const REFUSALS: [HostEnding, ...HostEnding[]] = ["rate_limited", "rate_limited", "unreachable", "signed_out", "denied"];

/** Like Claude Code or Codex: it reports usage as it goes, and its provider may refuse it, at once or midway. */
function model(world: World, name: string, reportsCost: boolean): Host {
  const { random, clock } = world;
  return {
    name,
    program: null,
    reportsCost,
    fixes: shell.fixes,
    async run({ brief, launch, emit, conversation }) {
      const ending = world.mishap(0.08) ? random.pick(REFUSALS) : null;
      const resetsAt = clock.now + random.pick([-MINUTE, 5 * MINUTE, 2 * HOUR]);
      if (ending && random.chance(0.5)) return { ending, message: "Refused.", worked: false, resetsAt };
      const resumed = world.mishap(0.1) ? null : conversation;
      const id = resumed?.id ?? `${name} ${clock.now} ${random.between(0, 1e9)}`;
      world.count("conversation", resumed ? "resumed" : conversation ? "gone" : "new");
      const report = (tokens: number): void => {
        const cost_micros = reportsCost ? tokens * 10 : null;
        const usage = { input_tokens: tokens, cached_tokens: tokens - 400, output_tokens: 100, cost_micros };
        emit({ type: "usage", usage });
        emit({ type: "conversation", conversation: { id, usage } });
      };
      report(500);
      const { code } = await launch({ run: "agent", input: brief, onStdout() {} });
      report(random.between(500, 3000));
      return { ending: ending ?? (code === 0 ? "finished" : "failed"), message: "Over.", worked: true, resetsAt };
    },
  };
}

export function hostsOf(world: World): Host[] {
  return [shell, model(world, "priced", true), model(world, "unpriced", false)];
}

export const AGENTS = [
  { id: "ada", host: "priced", command: "agent", can: ["gpu"] },
  { id: "bo", host: "shell", command: "agent", can: ["db"] },
  { id: "cy", host: "unpriced", command: "agent", can: [] },
  { id: "rev", host: "priced", command: "agent", can: [] },
  { id: "max", host: "manual", can: ["db", "lab"] },
] as const;

export const AGENT_IDS = AGENTS.map(({ id }) => id);
