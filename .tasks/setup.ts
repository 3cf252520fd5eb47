// Chooses between the real @std packages and the stand-ins. It imports no
// package, since none may be within reach yet.
//
// With --once, a JSR that was out of reach before is not asked again. Most
// tasks start that way, so that they do not wait for it each time.

import { exists, OFFLINE, STAND_IN_MARKER } from "./offline.ts";

const STAND_INS = "tests/offline";
const TIME_LIMIT_MS = 3000;

async function jsrAnswers(): Promise<boolean> {
  try {
    const response = await fetch("https://jsr.io/@std/cli/meta.json", {
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    // A school's filter may answer in JSR's place, with a page of its own.
    return response.ok && "versions" in await response.json();
  } catch {
    return false;
  }
}

/** Tasks may start side by side, and one must not read a file that another is writing. */
function copyIfChanged(from: string, to: string): void {
  const text = Deno.readTextFileSync(from);
  if (exists(to) && Deno.readTextFileSync(to) === text) return;
  Deno.writeTextFileSync(to, text);
}

function copyStandIns(): void {
  Deno.mkdirSync(OFFLINE, { recursive: true });
  if (!exists(STAND_IN_MARKER)) Deno.writeTextFileSync(STAND_IN_MARKER, "");
  for (const { name } of Deno.readDirSync(STAND_INS)) {
    Deno.mkdirSync(`${OFFLINE}/${name}`, { recursive: true });
    for (const file of Deno.readDirSync(`${STAND_INS}/${name}`)) {
      // Under its real name, Deno would take the original for a package too.
      const target = file.name.replace("package.deno.json", "deno.json");
      copyIfChanged(
        `${STAND_INS}/${name}/${file.name}`,
        `${OFFLINE}/${name}/${target}`,
      );
    }
  }
}

function hasRealPackages(): boolean {
  return exists(OFFLINE) &&
    [...Deno.readDirSync(OFFLINE)].some(({ isFile }) => !isFile) &&
    !exists(STAND_IN_MARKER);
}

const asksOnce = Deno.args.includes("--once");
if (hasRealPackages()) {
  if (!asksOnce) {
    console.error(`Using the packages that you put in ${OFFLINE}/.`);
  }
} else if (asksOnce && exists(STAND_IN_MARKER)) {
  // A pull may have changed them.
  copyStandIns();
} else if (await jsrAnswers()) {
  if (exists(STAND_IN_MARKER)) Deno.removeSync(OFFLINE, { recursive: true });
} else {
  copyStandIns();
  console.error(
    `Deno's package site, jsr.io, did not answer. The programs will use stand-ins\n` +
      `for its packages (in ${OFFLINE}/). To try the site again, run "deno task setup".`,
  );
}
