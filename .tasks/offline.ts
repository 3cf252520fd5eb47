// What the tasks know about `.offline/`, the workspace folder whose packages
// take the place of JSR's.

export const OFFLINE = ".offline";
/**
 * Tells the stand-ins apart from real packages that someone put there. It also
 * records that JSR did not answer when it was last asked.
 */
export const STAND_IN_MARKER = `${OFFLINE}/STAND-INS`;

export function exists(path: string): boolean {
  try {
    Deno.statSync(path);
    return true;
  } catch {
    return false;
  }
}
