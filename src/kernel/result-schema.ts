// The result file as a JSON Schema, for agents to read. `result.ts` does the parsing, and a test keeps the two alike.
import { LIMITS } from "./limits.ts";

type Schema = Record<string, unknown>;

const text = (description: string): Schema => ({ type: "string", description });
const count = (description: string): Schema => ({ type: "integer", minimum: 0, description });
const list = (items: Schema, maxItems?: number): Schema => ({ type: "array", items, maxItems });
const object = (description: string, properties: Record<string, Schema>, ...required: string[]): Schema => ({
  type: "object",
  description,
  properties,
  ...(required.length > 0 && { required }),
  additionalProperties: false,
});

function todoSchema(): Schema {
  return object("A piece of the todo or, in a planning turn, a step of the plan", {
    id: text("Only in a planning turn: a todo that the goal has already, in place of a text"),
    text: text("A title on the first line, then what to do"),
    check: text("A command that must pass for this todo to be done"),
    priority: { enum: [0, 1, 2, 3, 4], description: "0 goes first; the default is 2" },
    needs: list(text("A capability that its agent must have")),
    after: list(count("The position in this list, from 0, of a todo that must be done first")),
    criteria: list({
      anyOf: [count("A position in plan.criteria, from 0"), text("The id of a criterion, such as c1")],
    }),
  });
}

export function resultJsonSchema(): Schema {
  const { todosPerTurn, criteriaPerTurn } = LIMITS;
  const amendment = {
    id: text("A todo that an agent made, and that has not started"),
    cancel: { type: "boolean" },
    text: text("Its new text, if it is not cancelled"),
    why: text("The reason, for the owner"),
  };
  const properties = {
    outcome: { enum: ["done", "progress", "blocked", "waiting"], description: "The default is done" },
    summary: text("What changed and why. Later turns and the owner read it."),
    commit_message: text("The message of the commit for all of the todo's work that has not landed yet"),
    notes: list(text("A decision or a finding that later turns must know"), todosPerTurn),
    todos: list(todoSchema(), todosPerTurn),
    plan: object("A planning turn's answer. Any other turn may revise the approach.", {
      approach: text("Markdown: the design, the decisions, and what is left out. It replaces the whole approach."),
      criteria: list(text("One sentence that must be true when the work is done"), criteriaPerTurn),
    }),
    amend: list(object("A change to a later todo. It applies only if the turn lands.", amendment, "id"), todosPerTurn),
    met: list(
      object(
        "A criterion that this turn made true, with the tests that show it",
        {
          id: text("Such as c1"),
          tests: list(text("Any part of a test's name. Every test that matches counts.")),
          answer: text("Your reply, if the criterion is a review comment"),
        },
        "id",
      ),
      criteriaPerTurn,
    ),
    question: object(
      "Stops the todo until the owner answers",
      { text: text("The question"), options: list(text("A possible answer")) },
      "text",
    ),
    wait: object("Ends the turn until a long job ends, or a command passes", {
      run: text("The job's command"),
      until: text("A command to poll"),
      every: text("How often to poll, such as 5m"),
      timeout: text("How long to wait, such as 2d"),
    }),
    handoff: object(
      "Passes the todo on",
      { to: text("An agent, or owner"), note: text("What they should know") },
      "to",
    ),
    review: object(
      "A reviewer's verdict",
      { approve: { type: "boolean" }, reasons: list(text("One finding")) },
      "approve",
    ),
    inspection: list(
      object(
        "An inspector's finding",
        {
          id: text("A criterion, such as c1"),
          text: text("In place of an id: a sentence that should be true, and that no criterion covers"),
          met: { type: "boolean" },
          evidence: text("What you ran, and what you saw"),
        },
        "met",
      ),
      LIMITS.planItems,
    ),
    evidence: list(text("The path of a file to keep"), todosPerTurn),
    usage: object("Only for an agent whose host reports no usage", {
      input_tokens: count("All input, cached or not"),
      cached_tokens: count("The part of the input that was read from a cache"),
      output_tokens: count("Output, with reasoning"),
      cost_usd: { type: "number", minimum: 0 },
    }),
  };
  const about = "What an agent says about its LoopX turn. Every field is optional, and a text may have 64 KB.";
  return { $schema: "http://json-schema.org/draft-07/schema#", ...object(about, properties) };
}
