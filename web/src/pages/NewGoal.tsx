import { useQuery } from "@tanstack/react-query";
import { ActionForm } from "../actions/ActionForm.tsx";
import { useActions } from "../actions/Actions.tsx";
import { action } from "../actions/action.ts";
import { HOSTS } from "../actions/agents.ts";
import { CHECK_HELP, DIRECTORY } from "../actions/goals.ts";
import { send } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import type { Agent, Output } from "../api/types.ts";
import { navigate, useTitle } from "../lib/router.tsx";
import { Loading } from "../ui/Loaded.tsx";
import { PageHead } from "../ui/parts.tsx";

function startGoal(proposal: Output<"start-goal"> | undefined, agents: Agent[]) {
  const names = new Set([...agents.map(({ id }) => id), "claude", "codex"]);
  const options = [...names].map((name): [string, string] => [name, HOSTS[name] ?? name]);
  return action("start-goal", {
    title: "New goal",
    verb: "Start the goal",
    input: {},
    fields: [
      { name: "text", label: "What do you want done?", kind: "area", required: true },
      {
        name: "check",
        label: "Check",
        kind: "code",
        initial: proposal?.goal.check ?? "",
        help: `${CHECK_HELP} With none, you judge the work at the end.`,
      },
      {
        name: "agent",
        label: "Agent",
        kind: "list",
        options: [["", agents.length > 0 ? "Any of your agents" : "Choose later"], ...options],
        initial: proposal?.goal.agents[0],
      },
      {
        name: "max_turns",
        label: "Most turns",
        initial: String(proposal?.quota.limits.turns ?? ""),
        help: "A turn is one attempt by one agent. Work stops at this many.",
      },
      { name: "max_usd", label: "Most dollars (optional)" },
      DIRECTORY,
      { name: "goal_id", label: "Short name", kind: "code", advanced: true },
      {
        name: "scope",
        label: "Only these paths may change",
        kind: "list",
        help: "Such as src/**, docs/**.",
        advanced: true,
      },
      { name: "ask_before", label: "Ask before these paths change", kind: "list", advanced: true },
      {
        name: "setup",
        label: "Setup",
        kind: "code",
        help: "Prepares a workspace. Left empty, it follows from the lockfile.",
        advanced: true,
      },
      { name: "standing", label: "Never finish: wait for more todos", kind: "toggle", advanced: true },
      { name: "sandbox", label: "Run agents and checks in a sandbox", kind: "toggle", advanced: true },
    ],
    done: ({ goal }) => `Goal ${goal.id} is started.`,
    leadsTo: ({ goal }) => `/goals/${goal.id}`,
  });
}

export function NewGoalPage() {
  useTitle("New goal");
  const { finish } = useActions();
  const agents = useRead("agent list", {}).data?.agents ?? [];
  // A guided dry run tells what the project's files suggest. If it fails, the form's own preview will say why.
  const proposal = useQuery({
    queryKey: ["immutable", "proposal"],
    queryFn: () => send<Output<"start-goal">>("start-goal", { text: "A goal", guided: true, dry_run: true }),
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <div className="narrow stack">
      <PageHead title="New goal" />
      {proposal.isFetched ? (
        <ActionForm action={startGoal(proposal.data, agents)} onDone={finish} onCancel={() => navigate("/")} />
      ) : (
        <Loading />
      )}
    </div>
  );
}
