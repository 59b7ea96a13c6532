// Chess solitaire. Row 1 is the bottom row.
import { cellsOf, moveBetween, sameCell } from "player/rules/moves.js";

export const SOLO_CAPTURES = 2;

/** @typedef {{id: number, type: string, black: boolean, cell: Cell, captures: number}} Piece */
/** @typedef {"turn" | "spent" | "reach" | "blocked" | "king" | "side"} Fault */

/**
 * Whether the piece could move there on an empty board.
 * @param {Piece} piece
 * @param {number} rise
 * @param {number} run
 * @returns {boolean}
 */
function reaches({ type, black }, rise, run) {
  const [rows, columns] = [Math.abs(rise), Math.abs(run)];
  const straight = (rows === 0) !== (columns === 0);
  const diagonal = rows === columns && rows > 0;
  switch (type) {
    case "K":
      return Math.max(rows, columns) === 1;
    case "Q":
      return straight || diagonal;
    case "R":
      return straight;
    case "B":
      return diagonal;
    case "N":
      return rows * columns === 2;
    default:
      return columns === 1 && rise === (black ? -1 : 1);
  }
}

/** @implements {Position} */
export class ChessPosition {
  /**
   * @param {ChessData["rules"]} rules
   * @param {Piece[]} pieces In the order of their squares. Only under melee are any black.
   * @param {boolean} blackToMove
   */
  constructor(rules, pieces, blackToMove) {
    this.rules = rules;
    this.pieces = pieces;
    this.blackToMove = blackToMove;
  }

  /**
   * @param {ChessData} data
   * @returns {ChessPosition}
   */
  static start({ rules, pieces, blackToMove }) {
    /** @type {Piece[]} */
    const placed = pieces.map(([letter, row, column, captures], id) => {
      const type = letter.toUpperCase();
      return { id, type, black: letter !== type, cell: [row, column], captures };
    });
    return new ChessPosition(rules, placed, blackToMove);
  }

  /**
   * @param {Cell | undefined} cell
   * @returns {Piece | undefined}
   */
  at(cell) {
    return this.pieces.find((piece) => sameCell(piece.cell, cell));
  }

  /**
   * @param {string} move
   * @returns {Piece[]} The mover and its victim.
   */
  piecesOf(move) {
    return cellsOf(move).flatMap((cell) => this.at(cell) ?? []);
  }

  /**
   * @param {Piece} mover
   * @param {Piece} victim
   * @returns {Fault | undefined}
   */
  faultOf(mover, victim) {
    const [row, column] = mover.cell;
    const [rise, run] = [victim.cell[0] - row, victim.cell[1] - column];
    if (mover.black !== this.blackToMove) {
      return "turn";
    }
    if (mover.captures >= SOLO_CAPTURES) {
      return "spent";
    }
    if (!reaches(mover, rise, run)) {
      return "reach";
    }
    for (let step = 1; mover.type !== "N" && step < Math.max(Math.abs(rise), Math.abs(run)); step += 1) {
      if (this.at([row + step * Math.sign(rise), column + step * Math.sign(run)])) {
        return "blocked";
      }
    }
    if (this.rules === "solo" && victim.type === "K") {
      return "king";
    }
    return this.rules === "melee" && victim.black === mover.black ? "side" : undefined;
  }

  /** @returns {string[]} */
  legal() {
    return this.pieces.flatMap((mover) =>
      this.pieces
        .filter((victim) => !this.faultOf(mover, victim))
        .map((victim) => moveBetween(mover.cell, victim.cell)),
    );
  }

  /**
   * @param {string} move
   * @returns {ChessPosition}
   */
  play(move) {
    const [mover, victim] = this.piecesOf(move);
    const moved = { ...mover, cell: victim.cell, captures: this.rules === "solo" ? mover.captures + 1 : 0 };
    const pieces = this.pieces.filter((piece) => piece !== mover).map((piece) => (piece === victim ? moved : piece));
    return new ChessPosition(this.rules, pieces, this.rules === "melee" && !this.blackToMove);
  }

  /** @returns {boolean} */
  won() {
    return this.pieces.length === 1;
  }

  /** @returns {string} */
  key() {
    return this.pieces
      .map(({ type, black, cell, captures }) => `${black ? type.toLowerCase() : type},${cell},${captures}`)
      .join(",");
  }
}
