// An MCP server whose one tool, `ping`, answers with the folder that the server runs in.
require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const { id, method, params } = JSON.parse(line);
    if (id === undefined) return;
    const serverInfo = { name: "ping", version: "1" };
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
      "tools/list": { tools: [{ name: "ping", description: "Answers", inputSchema: { type: "object" } }] },
      "tools/call": { content: [{ type: "text", text: `pong from ${process.cwd()}` }] },
    }[method];
    const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
    console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
  });
