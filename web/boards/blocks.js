// How stacks of blocks, and their chains, look.
import { GARBAGE, HARD_GARBAGE } from "player/rules/blocks.js";
import { msg } from "player/words.js";

/** @import {Block, Link, Stacks} from "player/rules/blocks.js" */

export const FALL_MILLISECONDS = 190;

/**
 * @param {string} letter
 * @returns {string}
 */
export function artOf(letter) {
  return `block-${letter.charCodeAt(0)}`;
}

/**
 * @param {Block | undefined} block
 * @returns {string}
 */
export function blockText(block) {
  return block?.letter === GARBAGE
    ? msg("garbage")
    : block?.letter === HARD_GARBAGE
      ? msg("hard garbage")
      : (block?.letter ?? msg("empty"));
}

/**
 * @param {Stacks} stacks
 * @param {number} rows
 * @param {Block[]} flashing
 * @returns {Sprite[]}
 */
export function spritesOf(stacks, rows, flashing = []) {
  return stacks.flatMap((stack, x) =>
    stack.flatMap((block, y) => {
      const style = block && flashing.includes(block) ? "flash" : undefined;
      return block ? [{ id: block.id, art: artOf(block.letter), at: [x + 0.5, rows - y - 0.5], style }] : [];
    }),
  );
}

/**
 * Each link flashes, vanishes and falls. A long chain runs faster.
 * @param {Link[]} links
 * @param {number} rows
 * @param {(count: number) => string} captionOf
 * @returns {Frame[]}
 */
export function framesOf(links, rows, captionOf) {
  const pace = Math.min(1, 8 / links.length);
  return links.flatMap(({ before, vanished, holed, after }, index) => [
    { sprites: spritesOf(before, rows, vanished), milliseconds: 280 * pace, caption: captionOf(index + 1) },
    { sprites: spritesOf(holed, rows), milliseconds: 140 * pace },
    { sprites: spritesOf(after, rows), milliseconds: FALL_MILLISECONDS * pace },
  ]);
}

/**
 * @param {Cell} cell
 * @param {boolean} hidden
 * @param {string} content
 * @returns {string}
 */
export function blockCellText([row, column], hidden, content) {
  return hidden
    ? msg("Hidden row {0}, column {1}: {2}", row, column, content)
    : msg("Row {0}, column {1}: {2}", row, column, content);
}
