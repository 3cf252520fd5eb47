// The terminal in raw mode. Apart, since it loads the whole full screen.

export { EffectRunner } from "./effect_runner.ts";
export {
  currentDisplay,
  currentWindow,
  hasTerminal,
  noTerminal,
  runFullScreen,
} from "./full_screen.ts";
export { serveScreenJobs } from "./job_worker.ts";
