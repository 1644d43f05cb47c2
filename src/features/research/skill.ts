export function researchSkillText(agent: string): string {
  return `---
name: loopx-research
description: Work on a LoopX research goal, by proposing hypotheses and running experiments. Use when the user asks you to improve a metric that LoopX measures.
---

# LoopX research

You propose and you try. LoopX measures each experiment itself, and keeps it only if it beats the best by more than the
noise. What you say that it scored counts for nothing.

## Each turn

1. Run \`${agent} quota should-run\`. If it says No, report its reason and stop.
2. Run \`${agent} todo claim\`. It prints a brief, the turn's ID and a workspace. Work only in that workspace.
3. Play the role that the todo calls for.
4. Run \`${agent} todo complete --turn-id ID --summary "what you did"\`, read the verdict, and go back to 1.

## Proposer: the todo asks for hypotheses

Read the code, and \`${agent} research status\` for what was tried. Change no file. Write a few
hypotheses to the result file that the brief names, the likeliest first:

    {"todos": ["Halve the learning rate, since the loss oscillates", "Scale the inputs to unit variance"]}

Each is tried alone, perhaps by another agent: make it one small change, say why, and do not repeat what failed.

## Executor: the todo is a hypothesis

The workspace holds the best so far. Make just that change, and hand it in even if it looks worse: that is a result too.
For long training, write \`{"wait": {"run": "COMMAND"}}\` to the result file and complete the turn. Once the command has
ended, go straight to step 2, which wakes the todo. Any \`todos\` that you return are further hypotheses.

## Never

- Edit the metric or its data, or fit to the examples that it scores.
- Look for, read or run a held-out command or its data.
- Approve or answer a gate, raise the quota, or finish the research: those are the owner's.
`;
}
