import { test } from "vitest";
import { playFleet } from "./fleet.ts";

const { todos } = JSON.parse(process.env.CHAOS);

test(`${todos} todos land once each, under postgres`, (context) => playFleet(context, "postgres"));
