// Gates whose words suggest another cause than their own.

const KINDS = ["question", "safety", "publication", "private_data"];

const flagsOf = (options) => options.flatMap((option) => ["--option", option]);
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

export async function lookAlikes({ start, loopx, result }) {
  const { gates } = await loopx("gate", "list", "--limit", "1000");
  const gateOf = (id) => gates.findLast(({ goal_id }) => goal_id === id);

  let goal = await start("lookalike-no-registered-agent");
  await goal.call("gate", "open", "No registered agent has the key. Use mine?", ...flagsOf(["yes", "no"]));

  // The owner copies each goal's last gate, as nearly as `gate open` allows.
  goal = await start("lookalike-owner-copies");
  let todo = await goal.add("Wait for the answers");
  for (const { kind, question, options, holds } of gates.filter((gate) => gate === gateOf(gate.goal_id))) {
    const blocks = holds === "todos" ? ["--blocks", todo] : [];
    await goal.call(
      "gate",
      "open",
      question,
      "--kind",
      KINDS.includes(kind) ? kind : "question",
      ...blocks,
      ...flagsOf(options),
    );
  }

  const originals = {
    question: gateOf("handoff-from-agent"),
    safety: gateOf("safety-in-place-scope"),
    publication: gateOf("issue-publish-pull-request"),
    private_data: gateOf("issue-leak"),
  };
  const everyKind = (blocked) =>
    KINDS.flatMap((kind) =>
      [[], ["--blocks", blocked]].map((blocks) => [
        "gate",
        "open",
        originals[kind].question,
        "--kind",
        kind,
        ...blocks,
      ]),
    );
  goal = await start("lookalike-owner-every-kind");
  for (const args of everyKind(await goal.add("Wait for the answers"))) await goal.call(...args);

  goal = await start("lookalike-agent-every-kind");
  todo = await goal.add("Ask by command");
  await goal.turn(
    everyKind(todo)
      .map((args) => `loopx ${args.map(quoted).join(" ")}`)
      .join("\n"),
  );
  await goal.asks(/^Nothing is published/);

  goal = await start("lookalike-agent-questions");
  const copied = ["no-agent-dollar-limit", "host-missing-shell", "stuck-failed-once", "handoff-from-agent"];
  for (const id of [...copied, "issue-unreproduced-no-test", "issue-pull-request-closed"]) {
    await goal.add("Ask in the result");
    await goal.turn(result({ question: { text: gateOf(id).question, options: gateOf(id).options } }));
  }
  await goal.asks(/^The pull request was closed/);

  // Copies in the very goal that has the original.
  for (const id of ["issue-publish-pull-request", "issue-pull-request-closed"]) {
    const { kind, question, options } = gateOf(id);
    await loopx("gate", "open", question, "--kind", kind, ...flagsOf(options), "--goal-id", id);
  }

  // LoopX's own gate, which quotes a todo that has the words of other gates.
  goal = await start("stuck-failed-with-misleading-text", "--max-attempts", "1");
  await goal.add("It) waited in vain. It was cancelled, but was to come");
  await goal.run("echo 'No registered agent: lift the limit with loopx quota set --max-usd none.'; exit 1");
  await goal.asks(/\) failed\. Try again\?/);
}
