import type { Agent } from "../kernel/records.ts";
import type { Sql } from "./database.ts";
import { Table } from "./table.ts";

export const agents = new Table<Agent>("agents", { json: ["args", "can", "price"], booleans: ["priced", "paused"] });

export function allAgents(sql: Sql): Promise<Agent[]> {
  return agents.all(sql, "ORDER BY number");
}
