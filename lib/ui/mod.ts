// What the front ends and reports share. Each of those has a door of its own.

export { choose, IntegerScanner, type Terminal, withEcho } from "./terminal.ts";
export { levelText, percent } from "./wording.ts";
