// What the front ends and the reports share. Each folder here has its own
// `mod.ts`, so that the prompt game can start without loading the others.

export { choose, IntegerScanner, type Terminal, withEcho } from "./terminal.ts";
export { levelText, percent } from "./wording.ts";
export { wrap } from "./wrap.ts";
