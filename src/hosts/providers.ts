// What the agents that work with any model provider have in common.
import type { Usage } from "../kernel/records.ts";
import type { Conclusion } from "./event-stream.ts";
import type { HostEnding } from "./host.ts";

/** Prefixes of the variables that hold providers' keys. Keys to more than a model, like GITHUB_TOKEN, are left out. */
export const PROVIDER_VARIABLES = [
  ...["ANTHROPIC_", "OPENAI_", "AZURE_OPENAI_", "GEMINI_", "GOOGLE_GENERATIVE_AI_", "DEEPSEEK_", "OPENROUTER_"],
  ...["AI_GATEWAY_", "CEREBRAS_", "FIREWORKS_", "GROQ_", "KIMI_", "MINIMAX_", "MISTRAL_", "MOONSHOT_", "OPENCODE_"],
  ...["XAI_", "ZAI_"],
];

/** These messages override the HTTP status, because providers send them with a 400 or a 429. */
const NO_ACCESS =
  /insufficient_quota|credit balance is too low|insufficient balance|API key not valid|API_KEY_INVALID/i;
const ENDING_OF_PROSE: [RegExp, HostEnding][] = [
  [/rate.?limit|usage limit|too many requests|quota|resource.{0,10}exhausted/i, "rate_limited"],
  [/(no|invalid|incorrect|missing).{0,12}api.?key|api.?key is (missing|invalid)/i, "signed_out"],
  [/unauthori[sz]ed|authentication (required|failed)|not logged in/i, "signed_out"],
  [/overloaded|server.{0,8}error|service unavailable|bad gateway|timed out/i, "unreachable"],
  [/connection (error|lost|refused)|(cannot|unable to) connect|fetch failed|ECONN|ENOTFOUND|EAI_AGAIN/i, "unreachable"],
];

export function endingOfStatus(httpStatus: number): HostEnding {
  if ([401, 402, 403].includes(httpStatus)) return "signed_out";
  if (httpStatus === 429) return "rate_limited";
  return httpStatus === 408 || httpStatus >= 500 ? "unreachable" : "failed";
}

/** Use this only on the agent's own report of a failed request, because a tool's output may hold any words. */
export function endingOfError(text: string, httpStatus?: number): HostEnding {
  if (NO_ACCESS.test(text)) return "signed_out";
  if (httpStatus) return endingOfStatus(httpStatus);
  return ENDING_OF_PROSE.find(([prose]) => prose.test(text))?.[1] ?? "failed";
}

export function conclusionOfError(message: string, httpStatus?: number): Conclusion {
  return { ending: endingOfError(message, httpStatus), message };
}

/** An error that the agent retries is taken for an outage, unless its words or its status say more. */
export function conclusionOfRetry(message: string, httpStatus?: number): Conclusion {
  const ending = endingOfError(message, httpStatus);
  return { ending: ending === "failed" ? "unreachable" : ending, message };
}

/** `input` includes `cached`, which counts the tokens that were read from the cache. */
export interface Counts {
  input: number;
  cached: number;
  output: number;
  dollars?: number;
}

/** Agents report zero for what they could not count or price, so zero stands for unknown. */
export function usageOf({ input, cached, output, dollars = 0 }: Counts): Usage {
  return {
    input_tokens: input || null,
    cached_tokens: input > 0 ? Math.min(cached, input) : null,
    output_tokens: input + output > 0 ? output : null,
    cost_micros: dollars > 0 ? Math.round(dollars * 1e6) : null,
  };
}

/** Sums the usage of a turn's requests. */
export class UsageMeter {
  readonly #total = { input: 0, cached: 0, output: 0, dollars: 0 };

  add(request: Counts): Usage {
    for (const key of ["input", "cached", "output", "dollars"] as const) this.#total[key] += request[key] ?? 0;
    return usageOf(this.#total);
  }
}
