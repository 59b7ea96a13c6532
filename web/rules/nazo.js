// Nazo Puyo. Row 1 is the floor. A placement is the axis's column, and then N, S or the child's column.
import { chainOf, GARBAGE, groupsOf, settled, stacksFrom, withBlock } from "player/rules/blocks.js";

/** @import {Block, Link, Stacks} from "player/rules/blocks.js" */
/** @typedef {{landed: Stacks, blocks: Block[], links: Link[]}} Step What one pair or drop of garbage did. */

export const COLUMNS = 6;
export const VISIBLE_ROWS = 12;
export const ENTRY_COLUMN = 3;
const ROWS = 13;
const MATCH = groupsOf(4);

/**
 * @param {number} column
 * @param {number} turn Quarter turns clockwise, from the child being above the axis.
 * @returns {string}
 */
export function placementOf(column, turn) {
  return `${column}${["N", column + 1, "S", column - 1][turn]}`;
}

/**
 * @param {string} move
 * @returns {number[]} The axis's and the child's.
 */
export function columnsOf(move) {
  return [Number(move[0]), Number(move[1]) || Number(move[0])];
}

/**
 * The first and last columns that a pair can be steered to.
 * @param {number[]} heights
 * @returns {number[]}
 */
function reachOf(heights) {
  let [first, last] = [ENTRY_COLUMN, ENTRY_COLUMN];
  /** @type {(height: number) => void} */
  const spreadThrough = (height) => {
    while (first > 1 && heights[first - 2] <= height) {
      first -= 1;
    }
    while (last < COLUMNS && heights[last] <= height) {
      last += 1;
    }
  };
  spreadThrough(VISIBLE_ROWS - 1);
  // A pair climbs a row by turning against a column of 11, or when wedged between two taller ones.
  const wedged = Math.min(heights[ENTRY_COLUMN - 2], heights[ENTRY_COLUMN]) >= VISIBLE_ROWS;
  if (wedged || heights.slice(first - 1, last).includes(VISIBLE_ROWS - 1)) {
    spreadThrough(VISIBLE_ROWS);
  }
  return [first, last];
}

/** @implements {Position} */
export class NazoPosition {
  /** @type {"playing" | "won" | "lost"} */
  status = "playing";
  /** The index of the next step. */
  next = 0;
  totalCount = 0;
  /** @type {string[]} */
  clearedColors = [];
  /** @type {Step[]} Since the last position. */
  steps = [];

  /**
   * @param {NazoData} data
   * @param {NazoPosition} [before]
   * @param {string} [move]
   */
  constructor(data, before, move) {
    this.data = data;
    /** @type {Stacks} */
    this.stacks = before?.stacks ?? stacksFrom(data.stacks);
    if (before && move) {
      this.next = before.next;
      this.totalCount = before.totalCount;
      this.clearedColors = before.clearedColors;
      const [axis, child] = columnsOf(move).map((column, half) => ({ column, block: before.pair[half] }));
      this.#land(move[1] === "S" ? [child, axis] : [axis, child]);
    }
    for (let drop; this.status === "playing" && Array.isArray((drop = data.steps[this.next]));) {
      /** @type {(count: number, x: number) => {column: number, block: Block}[]} */
      const garbageIn = (count, x) =>
        Array.from({ length: count }, (_, y) => ({
          column: x + 1,
          block: { id: `${this.next}:${x},${y}`, letter: GARBAGE },
        }));
      this.#land(drop.flatMap(garbageIn));
    }
  }

  /** @returns {Block[]} The axis and the child; none once the game is over. */
  get pair() {
    const letters = this.status === "playing" ? [...String(this.data.steps[this.next])] : [];
    return letters.map((letter, half) => ({ id: `${this.next}:${half}`, letter }));
  }

  /** @returns {string[]} */
  legal() {
    const [axis, child] = this.pair;
    const turns = !axis ? [] : axis.letter === child.letter ? [0, 1] : [0, 1, 2, 3];
    const heights = this.stacks.map(({ length }) => length);
    const [first, last] = reachOf(heights);
    return heights.flatMap((height, x) =>
      turns
        .filter((turn) => height + (turn === 2 ? 2 : 1) <= ROWS)
        .filter((turn) => [x + 1, x + [1, 2, 1, 0][turn]].every((column) => column >= first && column <= last))
        .map((turn) => placementOf(x + 1, turn)),
    );
  }

  /**
   * @param {string} move
   * @returns {NazoPosition}
   */
  play(move) {
    return new NazoPosition(this.data, this, move);
  }

  /** @returns {boolean} */
  won() {
    return this.status === "won";
  }

  /** @returns {string} */
  key() {
    const field = this.stacks.map((stack) => stack.map((block) => block?.letter ?? ".").join(""));
    return `${field} ${this.next} ${this.totalCount} ${this.clearedColors.join("")} ${Number(this.won())}`;
  }

  /**
   * @param {{column: number, block: Block}[]} landings The lowest first.
   * @returns {void}
   */
  #land(landings) {
    const { goal, steps } = this.data;
    const landed = landings
      .reduce((stacks, { column, block }) => withBlock(stacks, column - 1, block), this.stacks)
      .map((stack) => stack.slice(0, ROWS));
    const links = chainOf(settled(landed), VISIBLE_ROWS, MATCH);
    this.steps.push({ landed, links, blocks: landings.map(({ block }) => block) });
    this.stacks = links.at(-1)?.after ?? settled(landed);
    this.next += 1;
    this.totalCount += this.#countOf(links.flatMap(({ vanished }) => vanished));
    const colors = links.flatMap(({ groups }) => groups.map(([{ letter }]) => letter));
    this.clearedColors = [..."RGBYP"].filter(
      (letter) => colors.includes(letter) || this.clearedColors.includes(letter),
    );
    const reached =
      !goal.kind ||
      this.#measuresOf(links).some((value) => (goal.orMore ? value >= goal.number : value === goal.number));
    if (reached && !this.stacks.flat().some((block) => block && goal.cleared.includes(block.letter))) {
      this.status = "won";
    } else if (this.stacks[ENTRY_COLUMN - 1].length >= VISIBLE_ROWS || this.next === steps.length) {
      this.status = "lost";
    }
  }

  /**
   * @param {Block[]} blocks
   * @returns {number}
   */
  #countOf(blocks) {
    return blocks.filter(({ letter }) => this.data.goal.counted.includes(letter)).length;
  }

  /**
   * The values to compare with the goal's number: one, or one for each link or group.
   * @param {Link[]} links
   * @returns {number[]}
   */
  #measuresOf(links) {
    /** @type {(link: Link) => number[]} */
    const sizesIn = ({ groups }) => groups.map((group) => this.#countOf(group)).filter((size) => size > 0);
    switch (this.data.goal.kind) {
      case "colors":
        return links.map(({ groups }) => new Set(groups.map(([{ letter }]) => letter)).size);
      case "count":
        return links.map(({ vanished }) => this.#countOf(vanished));
      case "places":
        return links.map((link) => sizesIn(link).length);
      case "connection":
        return links.flatMap(sizesIn);
      case "total_colors":
        return [this.clearedColors.length];
      case "total_count":
        return [this.totalCount];
      default:
        return [links.length];
    }
  }
}
