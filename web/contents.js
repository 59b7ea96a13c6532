// A pack's first screen: its title, introduction and chapters, with a tick for each solved puzzle.
import { html, icon, link, paragraph } from "player/dom.js";
import { nextUnsolved, progressOf } from "player/progress.js";
import { msg } from "player/words.js";

/**
 * @param {Pack} pack
 * @param {number} index
 * @returns {HTMLElement}
 */
function entryOf(pack, index) {
  const puzzle = pack.puzzles[index];
  const entry = link(index, html("span", {}, puzzle.title, html("small", { class: "muted" }, puzzle.level)));
  if (progressOf(puzzle).solved) {
    entry.classList.add("solved");
    entry.append(icon(pack.art, "check"), html("span", { class: "unseen" }, msg("Solved")));
  }
  return html("li", {}, entry);
}

/**
 * @param {Pack} pack
 * @returns {HTMLElement}
 */
export function contentsOf(pack) {
  const { puzzles } = pack;
  const solved = puzzles.filter((puzzle) => progressOf(puzzle).solved).length;
  const page = html(
    "div",
    { class: "contents" },
    html("h1", { tabindex: "-1" }, pack.title),
    ...paragraph(pack.author, "muted"),
    ...paragraph(pack.introduction, "prose"),
    html("p", {}, msg("{0} of {1} solved", solved, puzzles.length)),
    html("progress", { value: String(solved), max: String(puzzles.length), "aria-hidden": "true" }),
  );
  const next = nextUnsolved(pack, 0);
  if (next !== undefined) {
    page.appendChild(link(next, solved > 0 ? msg("Continue") : msg("Play"))).classList.add("primary");
  }
  puzzles.forEach((puzzle, index) => {
    if (puzzle.chapter !== puzzles[index - 1]?.chapter) {
      if (puzzle.chapter !== "" || index > 0) {
        page.append(html("h2", {}, puzzle.chapter || msg("More puzzles")), ...paragraph(puzzle.chapterText, "prose"));
      }
      page.append(html("ol"));
    }
    page.lastElementChild?.append(entryOf(pack, index));
  });
  return page;
}
