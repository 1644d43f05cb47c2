// What a real PostgreSQL server, which waits for its disk, allows a fleet.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { median } from "../measure.mjs";
import { loadSource } from "../source.mjs";

const TURNS = 1600;
const RUNS = 3;
const IDLE_GOALS = 10;

async function seconds(works) {
  const startedAt = performance.now();
  await Promise.all(works.map((work) => work()));
  return (performance.now() - startedAt) / 1000;
}

/** Returns the time, and all that each connection sent. */
async function throughLedger({ open, claimAndSettle }, url, clients, goals) {
  const dbs = await Promise.all(Array.from({ length: clients }, () => open(url)));
  const sent = new Map();
  const { query } = pg.Client.prototype;
  pg.Client.prototype.query = function (message) {
    if (!sent.has(this)) sent.set(this, []);
    sent.get(this).push(message);
    return query.call(this, message);
  };
  let taken = 0;
  const time = await seconds(
    dbs.map((db, index) => async () => {
      while (taken < TURNS)
        assert.equal((await claimAndSettle(db, `m${index}`, `g${taken++ % goals}`)).outcome, "done");
    }),
  ).finally(() => Object.assign(pg.Client.prototype, { query }));
  await Promise.all(dbs.map((db) => db.close()));
  return { time, sent: [...sent.values()] };
}

async function throughPg(url, sent) {
  const clients = sent.map(() => new pg.Client(url));
  await Promise.all(clients.map((client) => client.connect()));
  return seconds(
    clients.map((client, index) => async () => {
      for (const message of sent[index]) await client.query(message);
    }),
  ).finally(() => Promise.all(clients.map((client) => client.end())));
}

/** One message may hold several statements. */
function traffic(name, messages, times = 1) {
  const statements = messages.join("; SELECT").split(/;\s+(?=SET|SELECT|INSERT|DELETE|WITH|NOTIFY|COMMIT)/).length;
  return {
    name,
    value: statements / times,
    unit: "",
    detail: `in ${(messages.length / times).toFixed(0)} round trips`,
  };
}

async function rates(bundle, server) {
  const { open, populate, query, urlOf } = bundle;
  const create = async (database, template = "template1") => {
    await query(server.url, `DROP DATABASE IF EXISTS ${database} WITH (FORCE)`);
    await query(server.url, `CREATE DATABASE ${database} TEMPLATE ${template}`);
    await query(server.url, "CHECKPOINT");
    return urlOf({ port: server.port, database });
  };
  const rows = [];
  let sent;
  for (const goals of [1, 100]) {
    const db = await open(await create("start"));
    await populate(db, goals, TURNS / goals).finally(() => db.close());
    for (const clients of [1, 8, 64]) {
      const [ledger, bare] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        const recorded = await throughLedger(bundle, await create("run", "start"), clients, goals);
        const url = await create("run", "start");
        sent = recorded.sent;
        ledger.push((2 * TURNS) / recorded.time);
        bare.push((2 * TURNS) / (await throughPg(url, sent)));
        const [{ count }] = await query(url, "SELECT count(*) FROM loopx_bench.turns WHERE outcome = 'done'");
        assert.equal(Number(count), TURNS, "the bare clients must do the same work");
      }
      rows.push({
        name: `${clients} on ${goals === 1 ? "one goal" : `${goals} goals`}, over bare pg`,
        value: median(ledger) / median(bare),
        unit: "×",
        ...(goals > 1 && { target: 0.5, atLeast: true }),
        detail: `${median(ledger).toFixed(0)} transactions a second, beside ${median(bare).toFixed(0)}`,
      });
    }
  }
  const messages = sent.flat().map((message) => message.text ?? message);
  return [...rows, traffic("statements to claim and settle", messages, TURNS)];
}

/** Of the installed command, by the server's own log. */
async function wholeCommands({ query }, server, project) {
  const logged = () =>
    readFileSync(join(server.folder, "log"), "utf8")
      .split(/^(?=\S)/m)
      .flatMap((entry) => /LOG: {2}(?:statement|execute \w+): (.*)/s.exec(entry)?.[1] ?? []);
  const during = async (work) => {
    const before = logged().length;
    await work();
    return logged().slice(before);
  };
  await query(server.url, "ALTER DATABASE postgres SET log_statement = 'all'");
  project.growTo(10);
  project.agent('echo "$LOOPX_TURN" > work.txt');
  project.loopx("store", "move", "--to", server.url);
  project.loopx("turn", "run-once");
  const turn = await during(() => assert.equal(project.json("turn", "run-once").turn.outcome, "done"));

  project.loopx("gate", "open", "Go on?");
  for (let number = 1; number < IDLE_GOALS; number++) {
    project.loopx("start-goal", "Wait", "--goal-id", `g${number}`);
    project.loopx("gate", "open", "Go on?", "--goal-id", `g${number}`);
  }
  project.loopx("run", "--detach");
  await sleep(2000);
  const waiting = await during(() => sleep(6000)).finally(() => project.loopx("worker", "stop"));
  const reads = waiting
    .join("\0")
    .split(/\0(?=BEGIN)/)
    .map((read) => read.split("\0"));
  const [look] = reads.toSorted((a, b) => b.length - a.length);
  return [traffic("statements in a whole run-once", turn), traffic(`in one look of run at ${IDLE_GOALS} goals`, look)];
}

export async function fleet({ newProject }) {
  const bundle = loadSource("bench/source/fleet.ts").exports;
  const server = await bundle.startPostgres({ durable: true });
  try {
    return [...(await rates(bundle, server)), ...(await wholeCommands(bundle, server, newProject()))];
  } finally {
    server.remove();
  }
}
