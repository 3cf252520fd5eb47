// What the front ends and reports share. Each of those has a door of its own.

export { choose } from "./choose.ts";
export { IntegerScanner } from "./scanner.ts";
export { type Terminal, withEcho } from "./terminal.ts";
export { levelText, percent } from "./wording.ts";
