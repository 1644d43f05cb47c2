import { test } from "vitest";
import { playFleet } from "./fleet.ts";

const { todos } = JSON.parse(process.env.CHAOS);

test(`${todos} todos land once each, under temporal`, (context) => playFleet(context, "temporal"));
