import type { Conclusion } from "./event-stream.ts";

/** An agent's names for its built-in tools. Any other tool, such as a subagent, may have done the work. */
export interface ToolNames {
  working: string[];
  reading: string[];
}

/** Tells a turn that was refused every means of working from one that was only refused some call. */
export class ToolCalls {
  readonly #agent: string;
  readonly #names: ToolNames;
  readonly #refused = new Set<string>();
  #hasWorked = false;

  constructor(agent: string, names: ToolNames) {
    this.#agent = agent;
    this.#names = names;
  }

  record(tool: string, wasRefused: boolean): void {
    if (wasRefused && this.#names.working.includes(tool)) this.#refused.add(tool);
    if (!wasRefused && !this.#names.reading.includes(tool)) this.#hasWorked = true;
  }

  /** How the turn ends, once the model has stopped with this message. */
  conclusion(message: string | null): Conclusion {
    if (this.#hasWorked || this.#refused.size === 0) return { ending: "finished", message };
    return { ending: "denied", message: `${this.#agent} was not allowed to use ${[...this.#refused].join(", ")}.` };
  }
}
