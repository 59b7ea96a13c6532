// Exports pages with the real program, and uses them in Chromium as someone with a phone would.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const BUILD = resolve(process.env.PW_BUILD ?? "build/release");
const folder = mkdtempSync(join(tmpdir(), "puzzle-web-"));
const browser = await chromium.launch({
  executablePath: process.env.PW_CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
let files = 0;

export async function finish() {
  await browser.close();
  rmSync(folder, { recursive: true });
}

export function writeTemporary(suffix, text) {
  const path = join(folder, `${(files += 1)}.${suffix}`);
  writeFileSync(path, text);
  return path;
}

/** From a file's path, or from the contents of a .puzzle file. */
export function exportPage(source, ...options) {
  const file = { format: "puzzle-workbench", version: 3, ...source };
  const input = typeof source === "string" ? source : writeTemporary("puzzle", JSON.stringify(file));
  const output = writeTemporary("html", "");
  execFileSync(join(BUILD, "bin/puzzle-workbench"), [input, "--export", output, ...options]);
  return output;
}

/** The test fails if the page throws, logs an error or asks for anything but itself. */
export async function openPage(test, path, { hash = "", init, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    offline: true,
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    if (faults.length > 0) {
      throw new Error(faults.join("\n"));
    }
  });
  if (init) {
    await page.addInitScript(init);
  }
  await page.goto(pathToFileURL(path) + hash);
  return page;
}

export const tap = (page, name) => page.getByRole("button", { name, exact: true }).tap();
export const cell = (page, name) => page.locator(`[role=gridcell][aria-label^="${name}:"]`);
export const saying = (page, text) => page.locator(".message", { hasText: text }).waitFor();

async function dropPair(page, wanted) {
  const column = wanted.match(/\d/)[0];
  for (let turns = 0; turns < 4; turns += 1) {
    await cell(page, `Row 1, column ${column}`).tap();
    const held = (await page.getByRole("status").textContent()).match(/^Holding (.*?)\./)[1];
    if (held === wanted) {
      return cell(page, `Row 1, column ${column}`).tap();
    }
    await tap(page, "Turn clockwise");
  }
  throw new Error(`the pair cannot be held as ${wanted}`);
}

const FOLLOWERS = [
  [
    /^Capture the \w+ on (\w+) with the \w+ on (\w+)\.$/,
    (page, to, from) =>
      cell(page, from)
        .tap()
        .then(() => cell(page, to).tap()),
  ],
  [/^Go \w+ to (\(.*\))\.$/, (page, to) => cell(page, to).tap()],
  [
    /^Drop it in column (\d+)\.$/,
    (page, column) =>
      page
        .getByRole("row")
        .last()
        .getByRole("gridcell")
        .nth(column - 1)
        .tap(),
  ],
  [/^Put (.*)\.$/, dropPair],
];

/** Reads each hint to its last stage, and makes that move by touch, until the puzzle is won. Returns all that was said. */
export async function winByHints(page) {
  const said = [];
  while (said.length < 1000) {
    await page.locator(".game:not([aria-busy=true])").waitFor();
    if ((await page.locator(".goal").textContent()) === "Solved!") {
      return said;
    }
    await tap(page, "Hint");
    await saying(page, /\.$/);
    said.push(await page.locator(".message").textContent());
    for (const [pattern, follow] of FOLLOWERS) {
      const match = said.at(-1).match(pattern);
      if (match) {
        await follow(page, ...match.slice(1));
      }
    }
  }
  throw new Error(`the hints lead nowhere: ${said.at(-1)}`);
}
