// @ts-nocheck: tests carry no annotations
import { assert, assertEquals } from "@std/assert";
import { existsSync } from "node:fs";
import { posix } from "node:path";
import { CODE_BLOCK, PAGES, textOf } from "../support/manual.ts";
import { permittedTest } from "../support/permissions.ts";
import { ROOT } from "../support/run.ts";

const proseOf = (page) => textOf(page).replace(CODE_BLOCK, "");

/** The anchors that GitHub gives to the headings of a page. */
const anchorsOf = (page) =>
  Array.from(
    proseOf(page).matchAll(/^#+ (.*)/gm),
    ([, heading]) =>
      heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-"),
  );

/** The links and pictures of a page that point into the project. */
const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/\]\(([^):]+)\)/g), ([, link]) => {
    const [path, anchor] = link.split("#");
    const file = path ? posix.join(posix.dirname(page), path) : page;
    return { page, link, file, anchor };
  });

permittedTest("every link in the manual leads to a file and a heading", () => {
  const links = PAGES.flatMap(linksOf);
  assert(links.some(({ anchor }) => anchor));
  const broken = links.filter(({ file, anchor }) =>
    !existsSync(ROOT + file) || anchor && !anchorsOf(file).includes(anchor)
  );
  assertEquals(broken.map(({ page, link }) => `${page}: ${link}`), []);
});
