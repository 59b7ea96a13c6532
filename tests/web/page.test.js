import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { BUILD, cell, exportPage, finish, openPage, saying, tap, winByHints, writeTemporary } from "./phone.js";

after(finish);

const CORNER = { kind: "chess", board: ["P..P", "....", "....", "R..."] };
const LINE = { kind: "chess", board: ["R.P.P"] };
const fitsTheScreen = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth <= innerWidth && innerWidth === 360);

for (const language of ["ja", "ko"]) {
  test(`${language}: a page of each game has no English, and fits a phone`, async (t) => {
    const puzzles = ["chess", "maze", "cascade", "nazo"].map((kind) => {
      const pack = JSON.parse(readFileSync(`resources/examples/${kind}-graded.puzzle`, "utf8"));
      return { ...pack.puzzles[1], name: "", notes: "", chapter: "" };
    });
    const page = await openPage(t, exportPage({ title: "0", puzzles }, "--language", language));
    assert.equal(await page.locator("html").getAttribute("lang"), language);
    const englishWords = () =>
      page.evaluate(() => {
        const labels = [...document.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
        return [document.querySelector("main").textContent, ...labels].join(" ").match(/[a-z]{3,}/g);
      });
    await page.locator(".contents").waitFor();
    assert.equal(await englishWords(), null);
    for (const index of puzzles.keys()) {
      await page.evaluate((number) => (location.hash = number), index + 1);
      await page.locator("h1", { hasText: `${index + 1}` }).waitFor();
      await page.keyboard.press("h");
      await saying(page, /./);
      assert.equal(await englishWords(), null);
      assert.ok(await fitsTheScreen(page));
      assert.equal(await page.locator("svg text + text").count(), 0, "parts of a label would be drawn over each other");
    }
  });
}

async function capture(page, from, to) {
  await cell(page, from).tap();
  await cell(page, to).tap();
}

for (const kind of ["chess", "maze", "cascade", "nazo"]) {
  test(`${kind}: a pack is small, a puzzle is won by touch, and the tick survives a reload`, async (t) => {
    const path = exportPage(`resources/examples/${kind}-graded.puzzle`);
    assert.ok(statSync(path).size <= 300_000, `${statSync(path).size} bytes`);
    const page = await openPage(t, path, { hash: "#8", reducedMotion: "no-preference" });
    const said = await winByHints(page);
    assert.ok(said.some((text) => text.endsWith("Ask again for the move.")));
    await saying(page, /^Solved, with \d+ hints/);
    assert.ok(await fitsTheScreen(page));
    await page.getByRole("link", { name: "Next", exact: true }).tap();
    await page.waitForURL(/#9$/);
    await page.reload();
    await page.getByRole("link", { name: "All puzzles" }).tap();
    await page.getByText("1 of 20 solved").waitFor();
    assert.equal(await page.getByRole("link", { name: "solved" }).getAttribute("href"), "#8");
    assert.ok(await fitsTheScreen(page));
  });
}

test("the page's rules play random games as the library does", async (t) => {
  const lines = execFileSync(join(BUILD, "tests/web-replays"), { encoding: "utf8", maxBuffer: 2 ** 28 });
  const games = lines.trim().split("\n").map(JSON.parse);
  const page = await openPage(t, exportPage({ puzzles: [LINE] }));
  const played = await page.evaluate(async (text) => {
    const { boardOf } = await import("player/game-screen.js");
    const turnsOf = (game) => {
      const line = game.moves.reduce((before, move) => [...before, before.at(-1).play(move)], [boardOf(game).start]);
      return line.map((position) => ({ key: position.key(), legal: position.legal(), won: position.won() }));
    };
    return JSON.stringify(JSON.parse(text).map(turnsOf));
  }, JSON.stringify(games));
  JSON.parse(played).forEach((turns, index) => assert.deepEqual({ ...games[index], turns }, games[index]));
  const endings = new Set(games.map(({ kind, turns }) => `${kind} ${turns.at(-1).won}`));
  assert.equal(endings.size, 8, "each game is both won and lost");
});

test("a lost win is told with its reason, survives a reload, and can be gone back from", async (t) => {
  const page = await openPage(t, exportPage({ puzzles: [{ kind: "chess", board: ["P..P", "R...", "P...", "P..."] }] }));
  await capture(page, "a3", "a4");
  await saying(page, /^There is no way to win from here\. \w/);
  await page.reload();
  await tap(page, "Back to a winning position");
  await page.getByText("5 pieces left", { exact: true }).waitFor();
  await capture(page, "a3", "d4");
  await saying(page, "The rook on a3 cannot capture the pawn on d4.");
  await cell(page, "a2").tap();
  await tap(page, "Undo");
  await capture(page, "a3", "a2");
  await tap(page, "Restart");
  assert.equal(await cell(page, "a3").getAttribute("aria-label"), "a3: rook");
});

test("beyond the hints that it carries, the page searches for itself", async (t) => {
  const page = await openPage(t, exportPage({ puzzles: [{ kind: "chess", board: Array(3).fill("QQQQQQ") }] }));
  await capture(page, "f3", "e2");
  await capture(page, "c1", "b2");
  assert.match((await winByHints(page)).join(), /We know the next move only by trying/);
});

test("it plays where storage throws, inside a sandboxed iframe", async (t) => {
  const inner = exportPage({ puzzles: [LINE, CORNER] });
  const text = readFileSync(inner, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  for (const source of [`src="${basename(inner)}"`, `srcdoc="${text}"`]) {
    const blog = `<meta charset="utf-8"><iframe sandbox="allow-scripts" width="360" height="600" ${source}></iframe>`;
    const frame = (await openPage(t, writeTemporary("html", blog), { isMobile: false })).frameLocator("iframe");
    await frame.getByRole("link", { name: "Play" }).tap();
    await winByHints(frame);
    await frame.getByRole("link", { name: "All puzzles" }).tap();
    await frame.getByText("1 of 2 solved").waitFor();
  }
});

test("damaged progress starts afresh", async (t) => {
  for (const stored of ["{", "null", '{"moves": ["(9,9)(1,1)", 4], "hints": "x"}']) {
    const init = `Storage.prototype.getItem = () => ${JSON.stringify(stored)}`;
    await (await openPage(t, exportPage({ puzzles: [LINE] }), { init })).getByText("3 pieces left").waitFor();
  }
});

test("the keyboard alone plays each game, and a screen reader is told what happens", async (t) => {
  const puzzles = [
    LINE,
    { kind: "maze", size: [2, 2], entrance: [2, 1, "N"], goal: [1, 2], signs: ["1 1 NR"] },
    { kind: "cascade", rules: "group2", grid: ["..", "AB"] },
    { kind: "nazo", grid: ["RRR..."], steps: ["GR"], goal: { clear: "R" } },
  ];
  const page = await openPage(t, exportPage({ puzzles }), { hash: "#1", isMobile: false, hasTouch: false });
  const press = async (keys, spoken) => {
    for (const key of keys.split(" ")) {
      await page.keyboard.press(key);
    }
    await page.getByRole("status").filter({ hasText: spoken }).waitFor();
  };
  const next = async (title) => {
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: title }).waitFor();
  };
  await page.getByRole("grid").waitFor();
  await press("Tab Tab Tab Enter", "The rook on a1 can capture: pawn on c1.");
  await press("ArrowRight ArrowRight Space", "The rook captures the pawn on c1. 2 pieces left.");
  await press("Enter ArrowRight ArrowRight Enter", "Solved, with no hints.");
  await next("Puzzle 2");
  await press("ArrowUp", "From (1,1), your line goes right.");
  await press("Backspace", "At the start.");
  await press("ArrowUp ArrowRight", "No route is shorter.");
  await next("Puzzle 3");
  await press("h h h", /Drop it in column/);
  await press("Tab Tab Tab Enter", /lands in row 1, column 1.*Solved/);
  await next("Puzzle 4");
  await page.getByText("Clear all red blocks. To come: green and red.").waitFor();
  await press("ArrowRight ArrowRight z", "Holding green in column 5 and red in column 4.");
  await press("ArrowDown", "You have solved all 4!");
});

test("an author's words stay text, and notes stay out unless they are asked for", async (t) => {
  const odd = `</script></title><img src=x onerror="window.ran=1"> %2 & なぞ`;
  const puzzle = { ...LINE, name: odd, chapter: odd, notes: `Lesson: ${odd}\nThe secret.` };
  const file = { title: odd, author: odd, introduction: odd, chapters: { [odd]: odd }, puzzles: [puzzle, CORNER] };
  const page = await openPage(t, exportPage(file));
  await page.getByRole("link", { name: "Play" }).waitFor();
  assert.equal(await page.title(), odd);
  assert.equal(await page.getByText(odd).count(), 6);
  await page.getByRole("link", { name: "Play" }).tap();
  assert.equal(await page.locator(".lesson").textContent(), odd);
  assert.equal(await page.locator("img").count(), 0);
  assert.doesNotMatch(await page.evaluate(async () => JSON.stringify((await import("player/main.js")).pack)), /secret/);

  const noted = await openPage(t, exportPage(file, "--notes"), { hash: "#1" });
  await noted.getByText("Notes").tap();
  await noted.getByText("The secret.").waitFor();
});
