// Arrow mazes. Row 1 is the top row, and headings go clockwise from north.
import { cellsOf, moveBetween, sameCell } from "player/rules/moves.js";

export const HEADINGS = [0, 1, 2, 3];

/**
 * @param {Cell} cell
 * @param {number} heading
 * @returns {Cell}
 */
export function ahead([row, column], heading) {
  return [row + [-1, 0, 1, 0][heading], column + [0, 1, 0, -1][heading]];
}

/**
 * @param {string} move
 * @returns {number}
 */
export function headingOf(move) {
  const [from, to] = cellsOf(move);
  return HEADINGS.findIndex((heading) => sameCell(ahead(from, heading), to));
}

/**
 * The headings that the signs allow after arriving on one.
 * @param {Puzzle<MazeData>} maze
 * @param {Cell} cell
 * @param {number} heading
 * @returns {number[]}
 */
export function exitsOf(maze, [row, column], heading) {
  const signs = maze.data.signs[(row - 1) * maze.columns + column - 1];
  return [0, 1, 2].filter((turn) => (signs >> (3 * heading + turn)) & 1).map((turn) => (heading + turn + 3) % 4);
}

/** @implements {Position} */
export class MazePosition {
  /**
   * @param {Puzzle<MazeData>} maze
   * @param {MazePosition} [before]
   * @param {string} [move]
   */
  constructor(maze, before, move = "") {
    this.maze = maze;
    this.before = before;
    this.move = move;
    const [row, column, heading] = maze.data.entrance;
    /** @type {Cell} */
    this.cell = before ? cellsOf(move)[1] : [row, column];
    /** @type {number} */
    this.heading = before ? headingOf(move) : heading;
  }

  /** @returns {string[]} */
  legal() {
    const { maze, cell, heading } = this;
    const exits = this.won() ? [] : this.before ? exitsOf(maze, cell, heading) : [heading];
    return exits
      .sort()
      .map((exit) => ahead(cell, exit))
      .filter(([row, column]) => row >= 1 && row <= maze.rows && column >= 1 && column <= maze.columns)
      .map((next) => moveBetween(cell, next));
  }

  /**
   * @param {string} move
   * @returns {MazePosition}
   */
  play(move) {
    return new MazePosition(this.maze, this, move);
  }

  /** @returns {boolean} */
  won() {
    return this.before !== undefined && sameCell(this.cell, this.maze.data.goal);
  }

  /** @returns {string} */
  key() {
    return this.move;
  }
}
