// Four machines on one backlog, while runners are killed and paused, and the servers crash under them.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { makeFleet } from "../support/fleet.ts";
import { needsPostgres, startPostgres } from "../support/postgres.ts";
import { endProcessesIn } from "../support/processes.ts";
import { needs } from "../support/project.ts";
import { startTemporal } from "../support/temporal.ts";
import { auditFleet, table } from "./audit.ts";
import { chance } from "./chance.ts";

const { todos, seed } = JSON.parse(process.env.CHAOS);
const { random, oneOf } = chance(seed);
const LEASE_MS = 4000;
/** No todo has landed for this long. */
const STALLED_MS = 180_000;

const AGENT = `mkdir -p "done/\${LOOPX_TODO%?}"; echo "$LOOPX_TURN" > "done/\${LOOPX_TODO%?}/$LOOPX_TODO"
  result '{"usage":{"input_tokens":100,"output_tokens":10,"cost_usd":0.25}}'; sleep 0.1`;

class Fleet {
  counts = {};
  /** Faults that are still to be undone. */
  spells = new Map();

  constructor(postgres, temporal) {
    const first = makeFleet(postgres.url, { env: { LOOPX_RUNNER_LEASE: `${LEASE_MS / 1000}s` } });
    first.agent(AGENT).goal("--check", "test -d done", "--max-turns", todos * 10);
    first.write({ plan: Array.from({ length: todos }, (_, n) => `- [ ] Part ${n + 1}\n`).join("") }, first.out);
    first.ok("todo", "import", `${first.out}/plan`, "--from", "markdown");
    // The last todo waits until every kind of fault has happened.
    first.ok("gate", "open", "May the goal end?", "--blocks", `t${todos}`);
    Object.assign(this, { postgres, temporal, first, machines: [first, first.join(), first.join(), first.join()] });
    for (const { root } of this.machines) onTestFinished(() => endProcessesIn(root));
  }

  /** As a service manager would. A runner may leave only when the goal is done, or if it began while a server was down. */
  async supervise() {
    const command = this.temporal ? ["worker", "temporal", "--address", this.temporal.address] : ["run"];
    for (const p of this.machines.filter((each) => !this.spells.has(each))) {
      if (p.runner?.exitCode === 0) continue;
      if (p.runner?.exitCode) {
        await p.runner.done;
        expect(p.runner.output).toMatch(/^Error: (PostgreSQL|Temporal) at \S+ (cannot be reached|has no namespace)/);
      }
      if (!p.runner || p.runner.exitCode) p.runner = p.background(...command);
    }
  }

  /** It leaves at least two machines at work. */
  async toRunner(signal, forMs) {
    if (this.spells.size > 1) await Promise.race(this.spells.values());
    await this.supervise();
    const p = oneOf(this.machines.filter((each) => !this.spells.has(each)));
    const { runner } = p;
    runner.kill(signal);
    const undo = () => (signal === "SIGSTOP" ? runner.kill("SIGCONT") : Object.assign(p, { runner: null }));
    this.spells.set(
      p,
      sleep(forMs)
        .then(undo)
        .then(() => this.spells.delete(p)),
    );
  }

  faults() {
    const { postgres, temporal } = this;
    const pastLease = () => LEASE_MS * (1.25 + random());
    return {
      "kills, with a restart at once": () => this.toRunner("SIGKILL", 0),
      "kills, with a restart after the lease": () => this.toRunner("SIGKILL", pastLease()),
      "pauses past the lease": () => this.toRunner("SIGSTOP", pastLease()),
      async "crashes of PostgreSQL"() {
        postgres.stop("immediate");
        await sleep(random() * LEASE_MS * 1.5);
        postgres.start();
      },
      ...(temporal && { "crashes of Temporal": () => temporal.kill().then(temporal.start) }),
    };
  }

  /** Returns the goal, once a few more todos have landed. */
  async progress() {
    const { first } = this;
    const [since, before] = [Date.now(), first.status().todo_counts.done];
    for (const wanted = 2 + random() * Math.min(20, todos / 8); ; ) {
      await this.supervise();
      await sleep(1000);
      const goal = first.status();
      for (const gate of goal.gates.filter(({ id }) => id !== "g1")) {
        expect(gate).toMatchObject({ kind: "stuck", question: expect.stringMatching(/interrupted|finished no todo/) });
        first.ok("gate", "approve", gate.id);
      }
      const { done, blocked } = goal.todo_counts;
      if (goal.status === "done" || done >= before + wanted || (blocked === 1 && done === todos - 1)) return goal;
      expect(Date.now() - since, `the fleet goes on. ${goal.reason}`).toBeLessThan(STALLED_MS);
    }
  }

  async play() {
    const faults = this.faults();
    const names = Object.keys(faults);
    for (let count = 0, shown = 0; ; count++) {
      const { status, todo_counts } = await this.progress();
      if (status === "done") break;
      if (todo_counts.done >= shown + 100) {
        shown = todo_counts.done;
        console.log(`Seed ${seed}: ${shown} of ${todos} todos`);
      }
      // Each once, and then mostly those of runners.
      const name = names[count] ?? oneOf([...names, ...names.slice(0, 3)]);
      await faults[name]();
      this.counts[name] = (this.counts[name] ?? 0) + 1;
      if (count === names.length - 1) this.first.ok("gate", "approve", "g1");
    }
    await Promise.all(this.spells.values());
    const runners = this.machines.flatMap(({ runner }) => runner ?? []);
    for (const runner of runners) runner.kill("SIGTERM");
    await Promise.all(runners.map(({ done }) => done));
    return { ...this.counts, ...(await auditFleet(this.first.join(), this.machines)) };
  }
}

export async function playFleet(context, part: "postgres" | "temporal") {
  needsPostgres(context);
  if (part === "temporal") needs(context, "temporal");
  const [postgres, temporal] = [await startPostgres(), part === "temporal" ? await startTemporal() : null];
  onTestFinished(() => Promise.all([postgres.remove(), temporal?.remove()]));
  const fleet = new Fleet(postgres, temporal);
  const figures = await fleet.play().catch((error) => {
    for (const { machine, runner } of fleet.machines) console.log(`${machine}:\n${runner?.output.slice(-1500)}`);
    console.log(`Seed ${seed} failed: ${error.message}`);
    throw error;
  });
  console.log([`\nFour machines, under ${part}:`, ...table(figures)].join("\n"));
}
