// A bundle of its own, since only a goal with --test-report needs it. It streams, so a large report takes little memory.
export { SaxesParser } from "saxes";
