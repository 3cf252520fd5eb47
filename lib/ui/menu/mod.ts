// The menu game, and the drills in lines.

export { runLineCourse, runLineDrill, runLineTimedDrill } from "./drill.ts";
export { Menu, SAVED } from "./menu.ts";
