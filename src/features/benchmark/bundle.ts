// This is built as a file of its own, since few tasks need a YAML parser.
export { parse } from "yaml";
