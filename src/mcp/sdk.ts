// The official MCP SDK. This is built as a file of its own, like every large library: see scripts/build.mjs.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";

export interface Toolbox {
  version: string;
  instructions: string;
  tools: Tool[];
  call(name: string, input: object, signal: AbortSignal): Promise<{ text: string; isError: boolean }>;
}

export async function serveOnStdio({ version, instructions, tools, call }: Toolbox): Promise<void> {
  const server = new Server({ name: "loopx", version }, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const { text, isError } = await call(params.name, params.arguments ?? {}, signal);
    return { content: [{ type: "text", text }], isError };
  });
  await server.connect(new StdioServerTransport());
}
