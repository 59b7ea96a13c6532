// Keeps each puzzle's moves and tick. Where storage is missing or throws, they last until the page closes.

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function keyOf(puzzle) {
  return `puzzle-workbench:${puzzle.id}`;
}

/**
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
export function progressOf(puzzle) {
  try {
    /** @type {Partial<Progress>} */
    const { moves, hints, solved } = JSON.parse(unstored.get(puzzle.id) ?? localStorage.getItem(keyOf(puzzle)) ?? "{}");
    return { moves: Array.isArray(moves) ? moves : [], hints: Number(hints) || 0, solved: solved === true };
  } catch {
    return { moves: [], hints: 0, solved: false };
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Progress} progress
 * @returns {void}
 */
export function saveProgress(puzzle, progress) {
  const text = JSON.stringify({ ...progress, solved: progress.solved || progressOf(puzzle).solved });
  try {
    localStorage.setItem(keyOf(puzzle), text);
    unstored.delete(puzzle.id);
  } catch {
    unstored.set(puzzle.id, text);
  }
}

/**
 * The first unsolved puzzle from an index on, going round to the start.
 * @param {Pack} pack
 * @param {number} from
 * @returns {number | undefined}
 */
export function nextUnsolved({ puzzles }, from) {
  return puzzles.map((_, step) => (from + step) % puzzles.length).find((index) => !progressOf(puzzles[index]).solved);
}
