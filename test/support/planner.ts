// A project whose agent plans from a file that the test writes, and otherwise works.
import { makeProject } from "./project.ts";

export const PLAN = {
  plan: { approach: "Weeks start on Monday.", criteria: ["Rules parse", "Rules expand"] },
  todos: [
    { text: "Parse", criteria: [0] },
    { text: "Expand", after: [0], criteria: [1] },
    { text: "Document", after: [1] },
  ],
};

/** A turn answers with what `p.answer` last gave for its todo or, failing that, for its mode. */
const SCRIPT = `cp -r "$LOOPX_CONTEXT" "$OUT/context-$LOOPX_TURN"; cp "$OUT/brief" "$OUT/brief-$LOOPX_TODO"
  echo "$LOOPX_TURN" > "file-$LOOPX_TODO"
  for name in "$LOOPX_MODE" "$LOOPX_TODO"; do [ ! -e "$OUT/$name.json" ] || cp "$OUT/$name.json" "$LOOPX_RESULT"; done
  [ ! -e "$OUT/$LOOPX_TODO.sh" ] || . "$OUT/$LOOPX_TODO.sh"`;

export function scripted(files = { "tests/a.sh": "true\n" }, agents = ["a"]) {
  const p = makeProject(files);
  for (const id of agents) p.agent(SCRIPT, id);
  p.write({ "inspect.json": '{"inspection":[]}' }, p.out);
  return Object.assign(p, {
    answer: (name, result) => p.write({ [`${name}.json`]: JSON.stringify(result) }, p.out),
    /** More for the agent to do on this todo. */
    script: (todo, text) => p.write({ [`${todo}.sh`]: text }, p.out),
    context: (turn, name) => p.told(`context-${turn.id}/${name}`),
    plan: () => p.ok("goal", "plan").goal_plan,
    /** Each standing todo as "text after dependencies", in order. */
    outline: () =>
      p.plan().todos.flatMap(({ text, after, status }) => (status === "cancelled" ? [] : [text, ...after].join(" "))),
    criteria: () => p.ok("criterion", "list").criteria,
  });
}

/** The plan is t2, t3 and t4, with c1 and c2, and waits at g1. */
export function proposed(...flags) {
  const p = scripted();
  p.answer("plan", PLAN);
  p.goal("--check", "sh tests/a.sh", "--plan", ...flags);
  p.turn();
  return p;
}
