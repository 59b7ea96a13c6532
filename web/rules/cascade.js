// A cascade in play: the lifted blocks are dropped back, and then the chain runs. Row 1 is the top row.
import { chainOf, groupsOf, patternsOf, stacksFrom, withBlock } from "player/rules/blocks.js";
import { cellsOf, moveBetween } from "player/rules/moves.js";

/** @import {Matcher, Stacks} from "player/rules/blocks.js" */

/**
 * @param {CascadeData} data
 * @returns {Matcher}
 */
function matcherOf({ shape, matchSize }) {
  const line = [...Array(matchSize).keys()];
  if (shape === "line") {
    return patternsOf([line.map((x) => [x, 0]), line.map((y) => [0, y])]);
  }
  return shape === "square"
    ? patternsOf([[0, 1, 2, 3].map((corner) => [corner % 2, corner >> 1])])
    : groupsOf(matchSize);
}

/** @implements {Position} */
export class CascadePosition {
  /**
   * @param {Puzzle<CascadeData>} puzzle
   * @param {Stacks} landed With the dropped blocks, before any chain.
   * @param {number} drops
   */
  constructor(puzzle, landed = stacksFrom(puzzle.data.stacks), drops = 0) {
    const { data, rows } = puzzle;
    this.puzzle = puzzle;
    this.landed = landed;
    this.drops = drops;
    this.hand = data.hand.slice(drops);
    this.links = this.hand === "" ? chainOf(landed, rows - data.hiddenRows, matcherOf(data)) : [];
    this.stacks = this.links.at(-1)?.after ?? landed;
  }

  /** @returns {string[]} */
  legal() {
    const { rows } = this.puzzle;
    return this.landed.flatMap(({ length }, x) =>
      this.hand !== "" && length < rows ? [moveBetween([1, x + 1], [rows - length, x + 1])] : [],
    );
  }

  /**
   * @param {string} move
   * @returns {CascadePosition}
   */
  play(move) {
    const [[, column]] = cellsOf(move);
    const block = { id: `hand${this.drops}`, letter: this.hand[0] };
    return new CascadePosition(this.puzzle, withBlock(this.landed, column - 1, block), this.drops + 1);
  }

  /** @returns {boolean} */
  won() {
    return this.hand === "" && this.links.length >= this.puzzle.data.target;
  }

  /** @returns {string} */
  key() {
    const dealt = this.puzzle.data.stacks;
    const dropped = this.landed.map((stack, x) =>
      stack
        .slice(dealt[x].length)
        .map((block) => block?.letter)
        .join(""),
    );
    return `${dropped} ${this.links.length} ${this.stacks.map(({ length }) => length)}`;
  }
}
