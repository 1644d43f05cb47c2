import { type Content, type ModelApi, TOKENS_PER_ANSWER, textOf } from "./model-api.ts";

interface Body {
  model: string;
  tools?: unknown[];
  messages: { role: string; content: string | { type: string; text?: string; content?: Content }[] }[];
}

export const anthropicApi: ModelApi = {
  path: /^\/v1\/messages$/,

  read(text) {
    const { model, tools, messages }: Body = JSON.parse(text);
    const contents = messages.filter(({ role }) => role === "user").map(({ content }) => content);
    const blocks = contents.flatMap((content) => (typeof content === "string" ? [] : content));
    return {
      model,
      offersTools: Boolean(tools?.length),
      prompt: contents.map(textOf).join("\n"),
      toolOutputs: blocks.filter(({ type }) => type === "tool_result").map(({ content }) => textOf(content)),
    };
  },

  answer({ say, run, call = run ? { tool: "Bash", input: { command: run } } : undefined }, id, model) {
    const { input, cacheRead, cacheWrite, output } = TOKENS_PER_ANSWER;
    const usage = {
      input_tokens: input - cacheRead - cacheWrite,
      cache_read_input_tokens: cacheRead,
      cache_creation_input_tokens: cacheWrite,
      output_tokens: 1,
    };
    const blocks: { start: object; delta: object }[] = [];
    if (say) blocks.push({ start: { type: "text", text: "" }, delta: { type: "text_delta", text: say } });
    if (call) {
      blocks.push({
        start: { type: "tool_use", id: `toolu_${id}`, name: call.tool, input: {} },
        delta: { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
      });
    }
    return [
      {
        type: "message_start",
        message: { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage },
      },
      ...blocks.flatMap(({ start, delta }, index) => [
        { type: "content_block_start", index, content_block: start },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      {
        type: "message_delta",
        delta: { stop_reason: call ? "tool_use" : "end_turn" },
        usage: { output_tokens: output },
      },
      { type: "message_stop" },
    ];
  },

  refusal(refusal) {
    const error = (status: number, type: string, message: string) => ({ status, error: { type, message } });
    switch (refusal.refuse) {
      case "bad_key":
        return error(401, "authentication_error", "invalid x-api-key");
      case "no_credit":
        return error(400, "invalid_request_error", "Your credit balance is too low to access the Anthropic API.");
      case "server_error":
        return error(500, "api_error", "Internal server error");
      case "unknown_model":
        return error(404, "not_found_error", "model: mistyped");
      case "context_full":
        return error(400, "invalid_request_error", "prompt is too long: 250000 tokens > 200000 maximum");
      case "too_many_requests":
        return error(429, "rate_limit_error", "Too many requests");
      case "usage_limit":
        return {
          ...error(429, "rate_limit_error", "Usage limit reached"),
          headers: {
            "anthropic-ratelimit-unified-status": "rejected",
            "anthropic-ratelimit-unified-reset": String(Math.floor(refusal.resetsAt / 1000)),
            "anthropic-ratelimit-unified-representative-claim": "five_hour",
          },
        };
    }
  },
};
