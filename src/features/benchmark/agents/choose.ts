import { NO_USAGE } from "../../../kernel/records.ts";
import { UsageError } from "../../../kernel/refusal.ts";
import type { Runtime } from "../../../turn/runtime.ts";
import { TrialFault } from "../environments/environment.ts";
import type { JobConfig } from "../records.ts";
import { type Consent, solutionOf } from "../task.ts";
import { runParcel } from "../testbed.ts";
import { artifactsIn } from "./inner-runtime.ts";
import { playLoop } from "./loop.ts";
import { guestOf, sharedFolder } from "./mounted-host.ts";
import { playOnce } from "./plain.ts";
import type { Player } from "./trial-agent.ts";

export const BUILT_IN = ["oracle", "nop"];

const ALONE = { borrowed: [], needsModel: false, shared: () => [] };
const FREE = { usage: NO_USAGE, turns: 0, fault: null };

function oracle(consent: Consent): Player {
  return {
    ...ALONE,
    async play({ step, signal, write, ...site }) {
      const as = { agent: true, user: step.agent.user };
      const { code } = await runParcel(site, solutionOf(step, consent), as, { signal, onStdout: write });
      return {
        ...FREE,
        fault: code ? new TrialFault("NonZeroAgentExitCodeError", `The solution exited with ${code}.`) : null,
      };
    },
  };
}

export function playerFor(rt: Runtime, config: JobConfig, consent: Consent): Player {
  if (config.agent === "nop") return { ...ALONE, play: async () => FREE };
  if (config.agent === "oracle") return oracle(consent);
  const host = rt.hosts.find(({ name }) => name === config.agent);
  if (!host)
    throw new UsageError(
      `There is no agent "${config.agent}".`,
      `Use one of: ${[...BUILT_IN, ...rt.hosts.map(({ name }) => name)].join(", ")}.`,
    );
  const guest = guestOf(host, config, rt.env);
  const isLoop = config.mode === "loop";
  return {
    borrowed: guest.borrowed,
    copied: guest.settings.map(([from]) => from),
    // A script that calls a model is known by the --model that it is given.
    needsModel: host.name !== "shell" || config.model !== null,
    shared: (scratch) => [sharedFolder(scratch), ...(isLoop ? [artifactsIn(scratch)] : [])],
    play: (round) => (isLoop ? playLoop(rt, guest, config, round) : playOnce(guest, round)),
  };
}
