// A bundle of its own, since few projects have a YAML file that LoopX must read.
import { parse } from "yaml";

export const parseYaml = (text: string): unknown => parse(text, { logLevel: "error", merge: true });
