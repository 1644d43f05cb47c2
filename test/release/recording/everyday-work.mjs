// A project in everyday use: goals that are merged, live, paused, a study and cancelled.
import assert from "node:assert/strict";

const AGENT = `result() { printf '%s' "$1" > "$LOOPX_RESULT"; }
case "$LOOPX_TODO_TEXT" in
  Split*) [ -e landed.txt ] && result '{"summary":"Its part is in"}' || result '{"todos":[{"text":"Land é"}],"notes":["Counts from one"]}' ;;
  Land*) echo é > landed.txt; result '{"summary":"Landed","usage":{"input_tokens":900,"output_tokens":70,"cost_usd":0.12}}' ;;
  Fail*) [ -e half.txt ] && touch whole.txt || { [ "$LOOPX_MODE" = work ] && touch half.txt; } ;;
  Ask*) grep -q "→ keep" && touch asked.txt || result '{"question":{"text":"Keep the v1 API?","options":["keep","drop"]}}' ;;
  Wait*) result '{"wait":{"until":"false","every":"1d","timeout":"2d"}}' ;;
  *) echo 2 > score.txt ;;
esac
`;

export async function everydayWork({ commit, loopx, inGoal }) {
  const [merged, live, paused, study, dropped] = ["merged", "live", "paused", "study", "dropped"].map(inGoal);
  commit({ "agent.sh": AGENT, "score.txt": "1\n", "plan.md": "- [x] Old\n- [ ] New\n  - [ ] Its part\n" }, "Start");

  await merged("start-goal", "Raise the score", "--check", "grep -q 2 score.txt");
  await loopx("agent", "add", "a", "--host", "shell", "--command", "sh agent.sh", "--can", "cpu");
  await merged("run");
  await merged("goal", "merge");

  await live("start-goal", "Port the parser", "--check", "test -f whole.txt", "--max-tokens", "2M");
  await live("goal", "note", "Keep the messages");
  for (const args of [["Split it"], ["Ask about it"], ["Fail once", "--priority", "3", "--check", "test -f whole.txt"]])
    await live("todo", "add", ...args);
  for (let count = 0; count < 5; count++) await live("turn", "run-once");
  assert.equal((await live("turn", "list")).turns.at(-1).reason, "check_failed");
  await live("evidence", "add", "plan.md");

  await paused("start-goal", "Keep it fresh", "--standing", "--window", "1d", "--scope", "docs/**");
  await paused("todo", "add", "Wait for it");
  await paused("turn", "run-once");
  await paused("monitor", "add", "Look again", "--cron", "0 9 * * 1", "--timezone", "UTC");
  await paused("todo", "import", "plan.md");
  const imported = (await paused("todo", "list", "--status", "open")).todos.at(-1);
  await paused("todo", "handoff", imported.id, "--to", "owner", "--note", "Yours");
  await paused("gate", "reject", (await paused("quota", "request", "--turns", "5")).gate.id);
  await paused("goal", "pause");

  await study("research", "start", "Raise it further", "--metric", "cat score.txt", "--maximize", "--repeats", "1");
  await study("turn", "run-once");
  await dropped("start-goal", "Never mind");
  await dropped("goal", "cancel");

  return [
    ...["goal list", "agent list", "gate list --all", "history --limit 1000", "research status study"],
    ...["merged", "live", "paused"].flatMap((id) =>
      ["todo", "turn", "evidence"].map((noun) => `${noun} list --goal-id ${id}`),
    ),
    ...["monitor list --goal-id paused", "quota show --goal-id live", "goal diff live"],
    `evidence show ${(await live("evidence", "list")).evidence.at(-1).id}`,
  ];
}
