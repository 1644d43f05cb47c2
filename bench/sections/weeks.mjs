// What a loop costs while it waits, and whether it grows. Both are read from /proc, so they need Linux.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryMb } from "../measure.mjs";

const IDLE_SECONDS = 30;
const TURNS = 2000;

const cpuMs = (pid) => Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
const residentMb = (pid) => memoryMb(`/proc/${pid}/status`, "VmRSS");
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

async function withWorker(project, work) {
  const { pid } = project.json("run", "--detach").worker;
  try {
    return await work(pid);
  } finally {
    project.loopx("worker", "stop");
  }
}

export async function idle({ newProject }) {
  const project = newProject();
  project.growTo(1000);
  project.loopx("gate", "open", "Go on?");
  const usedMs = await withWorker(project, async (pid) => {
    const total = () => readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + cpuMs(`${pid}/task/${task}`), 0);
    await sleep(2000);
    const before = total();
    await sleep(IDLE_SECONDS * 1000);
    return total() - before;
  });
  const detail = `${usedMs.toFixed(0)} ms of CPU in ${IDLE_SECONDS} s`;
  return [{ name: "a waiting run's share of a core", value: usedMs / IDLE_SECONDS / 10, unit: "%", target: 1, detail }];
}

export async function memory({ newProject }) {
  const project = newProject();
  project.growTo(TURNS + 100);
  project.agent('echo "$LOOPX_TURN" > work.txt');
  const done = () => project.json("status").goals[0].todo_counts.done;
  const samples = await withWorker(project, async (pid) => {
    const found = [];
    for (let turns = done(); turns < TURNS; turns = done()) {
      found.push({ turns, mb: residentMb(pid) });
      await sleep(2000);
    }
    return found;
  });
  const during = (from, to) => mean(samples.filter(({ turns }) => turns >= from && turns < to).map(({ mb }) => mb));
  const [early, late] = [during(TURNS / 4, TURNS / 2), during((3 * TURNS) / 4, TURNS)];
  assert(early > 0 && late > 0);
  const detail = `${late.toFixed(0)} MB in the last quarter, ${early.toFixed(0)} MB in the second`;
  return [{ name: "growth over 2,000 turns", value: late / early, unit: "×", target: 1.1, detail }];
}
