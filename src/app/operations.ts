import { monitorPoll } from "../controller/monitor-poll.ts";
import { run } from "../controller/run.ts";
import { workerInstall } from "../controller/service.ts";
import { multiAgentLaunch } from "../controller/tmux.ts";
import { workerList, workerLogs, workerStop } from "../controller/workers.ts";
import { benchmarkResume, benchmarkRun, benchmarkValidate } from "../features/benchmark/index.ts";
import { benchmarkReport } from "../features/benchmark/report/operation.ts";
import { canaryPremerge } from "../features/canary/index.ts";
import {
  extensionDisable,
  extensionEnable,
  extensionInstall,
  extensionList,
  extensionTest,
} from "../features/extensions/operations.ts";
import { issueFixStart } from "../features/issue-fix/index.ts";
import { todoExport, todoImport } from "../features/plan-import/operations.ts";
import { presentationReport, presentationStaticSite } from "../features/reports/index.ts";
import { researchFinish, researchStart, researchStatus } from "../features/research/operations.ts";
import { heartbeatPrompt, workflowSkills } from "../features/skills/index.ts";
import { agentAdd, agentList, agentRemove } from "../operations/agents.ts";
import { backup, restore } from "../operations/backups.ts";
import { check } from "../operations/boundary.ts";
import { todoClaim, todoComplete, todoRelease, todoRenew } from "../operations/claims.ts";
import { doctor } from "../operations/doctor.ts";
import { evidenceAdd, evidenceList, evidenceShow } from "../operations/evidence.ts";
import { gateAnswer, gateApprove, gateList, gateOpen, gateReject, gateShow } from "../operations/gates.ts";
import {
  goalCancel,
  goalDiff,
  goalEdit,
  goalList,
  goalMerge,
  goalNote,
  goalPause,
  goalResume,
  goalSync,
} from "../operations/goals.ts";
import { governanceOf } from "../operations/governance.ts";
import { todoHandoff } from "../operations/handoff.ts";
import { monitorAdd, monitorList, monitorRemove } from "../operations/monitors.ts";
import type { Operation } from "../operations/operation.ts";
import { goalBoard, goalGraph, goalRecap, goalSpend, turnRecent } from "../operations/overviews.ts";
import { promotionGate, readyScore } from "../operations/promotion.ts";
import { quotaRequest, quotaSet, quotaShouldRun, quotaShow } from "../operations/quota.ts";
import { startGoal } from "../operations/start.ts";
import { goalShow, history, status } from "../operations/status.ts";
import { connectProject, storeMove } from "../operations/stores.ts";
import { todoAdd, todoCancel, todoList, todoRetry, todoShow, todoUpdate } from "../operations/todos.ts";
import { turnList, turnLog, turnRunOnce, turnShow, turnStop, turnUndo } from "../operations/turns.ts";

const governance = governanceOf((): Pick<Operation, "name" | "callers">[] => OPERATIONS);

/** Every operation, in the order that help shows them. */
export const OPERATIONS = [
  ...[startGoal, run, status, history],
  ...[goalList, goalShow, goalEdit, goalNote, goalPause, goalResume, goalCancel, goalDiff, goalSync, goalMerge],
  ...[goalBoard, goalGraph, goalSpend, goalRecap],
  ...[
    todoAdd,
    todoList,
    todoShow,
    todoUpdate,
    todoCancel,
    todoRetry,
    todoClaim,
    todoComplete,
    todoRenew,
    todoRelease,
    todoHandoff,
  ],
  ...[todoImport, todoExport],
  ...[gateList, gateShow, gateApprove, gateReject, gateAnswer, gateOpen],
  ...[agentAdd, agentList, agentRemove],
  ...[quotaShouldRun, quotaShow, quotaSet, quotaRequest],
  ...[turnRunOnce, turnList, turnRecent, turnShow, turnLog, turnStop, turnUndo],
  ...[monitorAdd, monitorList, monitorRemove, monitorPoll],
  ...[workerList, workerLogs, workerStop, workerInstall, multiAgentLaunch],
  ...[evidenceList, evidenceShow, evidenceAdd],
  ...[researchStart, researchStatus, researchFinish, issueFixStart],
  ...[benchmarkRun, benchmarkValidate, benchmarkResume, benchmarkReport],
  ...[readyScore, promotionGate, governance],
  ...[extensionList, extensionInstall, extensionEnable, extensionDisable, extensionTest],
  ...[workflowSkills, heartbeatPrompt],
  ...[presentationReport, presentationStaticSite],
  ...[check, canaryPremerge],
  ...[connectProject, doctor, backup, restore, storeMove],
];

export type AnyOperation = (typeof OPERATIONS)[number];
