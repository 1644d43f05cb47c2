import { lazy, Suspense } from "react";
import { ActionButton } from "../actions/Actions.tsx";
import { startWorker, stopWorker } from "../actions/agents.ts";
import { publishGoal } from "../actions/delivery.ts";
import { pauseGoal } from "../actions/goals.ts";
import { addNote } from "../actions/notes.ts";
import { addTodo } from "../actions/todos.ts";
import { POLL_MS, useRead } from "../api/queries.ts";
import type { Goal, Output } from "../api/types.ts";
import { Link, useTitle } from "../lib/router.tsx";
import { firstLine } from "../lib/text.ts";
import { isChangeable, isUnfinished } from "../lib/words.ts";
import { PlanOffer } from "../plan/PlanOffer.tsx";
import { PlanTab } from "../plan/PlanTab.tsx";
import { ReviewTab } from "../review/ReviewTab.tsx";
import { TestsTab } from "../tests/TestsTab.tsx";
import { RecentTurns } from "../turn/RecentTurns.tsx";
import { LoadedPage, Loading } from "../ui/Loaded.tsx";
import { Ago, PageHead, Pill } from "../ui/parts.tsx";
import { Board } from "./Board.tsx";
import { Changes } from "./Changes.tsx";
import { History } from "./History.tsx";
import { NextStep } from "./NextStep.tsx";
import { Overview } from "./Overview.tsx";
import { PublicationLine } from "./Publication.tsx";
import { phaseWords } from "./phase.ts";

const Graph = lazy(() => import("./Graph.tsx"));
const Study = lazy(() => import("../research/Study.tsx"));

const TABS = {
  "": "Overview",
  plan: "Plan",
  todos: "Todos",
  graph: "Graph",
  turns: "Turns",
  tests: "Tests",
  review: "Review",
  changes: "Changes",
  history: "History",
};

function Tab({ goal, tab }: { goal: Output<"goal show">["goal"]; tab: string }) {
  if (tab === "plan") return <PlanTab goal={goal} />;
  if (tab === "todos") return <Board goal={goal} />;
  if (tab === "graph") return <Graph goal={goal} />;
  if (tab === "turns") return <RecentTurns of={{ goal_id: goal.id }} />;
  if (tab === "tests") return <TestsTab goal={goal} />;
  if (tab === "review") return <ReviewTab goalId={goal.id} />;
  if (tab === "changes") return <Changes goal={goal} />;
  if (tab === "history") return <History goalId={goal.id} />;
  return (
    <>
      {goal.recipe === "research" && <Study goalId={goal.id} />}
      <Overview goal={goal} />
    </>
  );
}

function WorkerButton({ goal }: { goal: Goal }) {
  const workers = useRead("worker list", {}, { everyMs: POLL_MS }).data?.workers;
  const worker = workers?.find(({ goal_id }) => (goal_id ?? goal.id) === goal.id);
  if (worker) return <ActionButton action={stopWorker(worker)} />;
  const offered = goal.next_step === "run";
  return (
    goal.status === "active" &&
    goal.has_agent &&
    !goal.runner_alive &&
    !offered && <ActionButton action={startWorker(goal.id)} />
  );
}

export function GoalPage({ id, tab }: { id: string; tab: string }) {
  const query = useRead("goal show", { goal_id: id }, { everyMs: POLL_MS });
  useTitle(query.data?.goal.objective ?? id);
  return (
    <LoadedPage query={query}>
      {({ goal }) => {
        const phase = phaseWords(goal);
        const unfinished = isUnfinished(goal);
        return (
          <>
            <PageHead
              title={firstLine(goal.objective)}
              above={
                <>
                  <span>Goal {goal.id}</span>
                  <span>
                    started <Ago at={goal.created_at} />
                  </span>
                </>
              }
            >
              {isChangeable(goal) && (
                <ActionButton action={addTodo(goal)} hotkey="t">
                  Add a todo
                </ActionButton>
              )}
              {unfinished && <ActionButton action={addNote(goal)}>Leave a note</ActionButton>}
              {goal.status === "active" && <ActionButton action={pauseGoal(goal)} />}
              {unfinished && <WorkerButton goal={goal} />}
            </PageHead>
            <div className={`notice standing ${phase.tone}`}>
              <Pill {...phase} />
              <p className="grow" role="status">
                {phase.sentence}
              </p>
              {goal.phase === "done" && !goal.in_place && <ActionButton action={publishGoal(goal)} />}
              <NextStep goal={goal} look="primary" />
            </div>
            {goal.publication && <PublicationLine publication={goal.publication} />}
            <PlanOffer goal={goal} isSought={tab === "plan"} />
            {goal.branch_lag && (
              <p className="notice warn">
                The branch {goal.branch} lags behind the goal: {goal.branch_lag}
              </p>
            )}
            <nav className="tabs" aria-label="Views of the goal">
              {Object.entries(TABS).map(([name, label]) => (
                <Link
                  key={name}
                  to={`/goals/${id}${name && `/${name}`}`}
                  aria-current={name === (tab in TABS ? tab : "") ? "page" : undefined}
                >
                  {label}
                </Link>
              ))}
            </nav>
            <Suspense fallback={<Loading />}>
              <Tab goal={goal} tab={tab} />
            </Suspense>
          </>
        );
      }}
    </LoadedPage>
  );
}
