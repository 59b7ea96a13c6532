// How a cascade looks and is played.
import { artOf, blockCellText, blockText, FALL_MILLISECONDS, framesOf, spritesOf } from "player/boards/blocks.js";
import { CascadePosition } from "player/rules/cascade.js";
import { cellsOf } from "player/rules/moves.js";
import { joinSentences, msg, msgPlural } from "player/words.js";

/**
 * @param {CascadePosition} position
 * @returns {Sprite[]}
 */
function handOf({ hand, drops }) {
  return [...hand].map((letter, index) => ({
    id: `hand${drops + index}`,
    art: artOf(letter),
    at: index === 0 ? [0.5, -0.8] : [0.8 + 0.68 * index, -0.6],
    scale: index === 0 ? 1 : 0.6,
  }));
}

/** @implements {Board<CascadePosition>} */
export class CascadeBoard {
  help = msg("Choose a column to drop the large block. The chain starts when the last block has landed.");
  smallestCell = 22;
  /** @type {Control<CascadePosition>[]} */
  controls = [];

  /** @param {Puzzle<CascadeData>} puzzle */
  constructor(puzzle) {
    this.start = new CascadePosition(puzzle);
  }

  /**
   * @param {CascadePosition} position
   * @param {Cell} cell
   * @returns {Outcome}
   */
  choose(position, [, column]) {
    const move = position.legal().find((drop) => cellsOf(drop)[1][1] === column);
    return move ? { move } : { message: msg("Column {0} is full.", column) };
  }

  /**
   * @param {CascadePosition} position
   * @param {string} [hinted]
   * @returns {Picture}
   */
  picture(position, hinted) {
    /** @type {Picture & {lines: Line[]}} */
    const picture = { sprites: [...spritesOf(position.stacks, position.puzzle.rows), ...handOf(position)], lines: [] };
    for (const move of position.legal()) {
      const [, [row, column]] = cellsOf(move);
      picture.sprites.push({ id: move, art: "landing", at: [column - 0.5, row - 0.5], style: "guide" });
      if (move === hinted) {
        picture.lines.push({ style: "arrow", points: [0.8, 0.22].map((above) => [column - 0.5, row - above]) });
      }
    }
    return picture;
  }

  /**
   * @param {CascadePosition} before
   * @param {string} move
   * @returns {Frame[]}
   */
  frames(before, move) {
    const after = before.play(move);
    const { rows, data } = before.puzzle;
    const [held, ...waiting] = handOf(before);
    const [[, column]] = cellsOf(move);
    return [
      {
        sprites: [...spritesOf(before.landed, rows), { ...held, at: [column - 0.5, held.at[1]] }, ...waiting],
        milliseconds: 110,
      },
      { sprites: [...spritesOf(after.landed, rows), ...handOf(after)], milliseconds: FALL_MILLISECONDS },
      ...framesOf(after.links, rows, (count) => msg("Step {0}, goal {1}", count, data.target)),
    ];
  }

  /**
   * @param {CascadePosition} position
   * @param {Cell} cell
   * @returns {string}
   */
  cellText({ puzzle, stacks }, [row, column]) {
    const block = stacks[column - 1][puzzle.rows - row];
    return blockCellText([row, column], row <= puzzle.data.hiddenRows, blockText(block));
  }

  /**
   * @param {CascadePosition} position
   * @returns {string}
   */
  goalText({ hand, links, puzzle }) {
    return hand === ""
      ? msgPlural(
          "It ran for {0} step, and the goal is {1}",
          "It ran for {0} steps, and the goal is {1}",
          links.length,
          puzzle.data.target,
        )
      : msgPlural("Drop {1} for {0} step", "Drop {1} for {0} steps", puzzle.data.target, [...hand].join(", "));
  }

  /**
   * @param {CascadePosition} _position
   * @param {string} move
   * @returns {string}
   */
  hintText(_position, move) {
    return msg("Drop it in column {0}.", cellsOf(move)[1][1]);
  }

  /**
   * @param {CascadePosition} before
   * @param {string} move
   * @returns {string}
   */
  moveText(before, move) {
    const [, [row, column]] = cellsOf(move);
    return joinSentences(
      msg("{0} lands in row {1}, column {2}.", before.hand[0], row, column),
      msg("{0}.", this.goalText(before.play(move))),
    );
  }
}
