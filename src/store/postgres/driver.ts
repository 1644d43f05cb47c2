// A file of its own in the build, so that a project on SQLite never loads it.
export { Client, escapeLiteral, Pool, TypeOverrides } from "pg";
export { parse, toClientConfig } from "pg-connection-string";
