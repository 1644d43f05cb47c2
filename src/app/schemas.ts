// An operation's input as JSON Schema, for OpenAPI and MCP.
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import type { Operation } from "../operations/operation.ts";

export interface InputSchema {
  type: "object";
  properties: Record<string, JsonSchema>;
  required: string[];
  additionalProperties: false;
}

export function inputSchemaOf({ fields }: Operation): InputSchema {
  const entries = Object.entries(fields) as unknown as [string, GenericSchema & { description: string }][];
  const properties = entries.map(([name, field]) => {
    // What JSON Schema cannot say is still checked when the call is made.
    const { $schema: _version, ...schema } = toJsonSchema(field, { errorMode: "ignore", typeMode: "input" });
    return [name, { ...schema, description: field.description }];
  });
  const required = entries.filter(([, { type }]) => type !== "optional").map(([name]) => name);
  return { type: "object", properties: Object.fromEntries(properties), required, additionalProperties: false };
}
