// Chooses between the real @std packages and the stand-ins. It imports no
// package, since none may be within reach yet.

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
  for (const { name } of Deno.readDirSync(STAND_INS)) {
    Deno.mkdirSync(`${OFFLINE}/${name}`, { recursive: true });
    if (!exists(STAND_IN_MARKER)) Deno.writeTextFileSync(STAND_IN_MARKER, "");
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

if (exists(`${OFFLINE}/cli`) && !exists(STAND_IN_MARKER)) {
  console.error(`Using the packages that you put in ${OFFLINE}/.`);
} else if (await jsrAnswers()) {
  if (exists(OFFLINE)) Deno.removeSync(OFFLINE, { recursive: true });
} else {
  copyStandIns();
  console.error(
    `JSR is out of reach: using stand-ins for @std in ${OFFLINE}/.`,
  );
}
