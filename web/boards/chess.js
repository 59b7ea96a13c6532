// How chess solitaire looks and is played.
import { ChessPosition, SOLO_CAPTURES } from "player/rules/chess.js";
import { cellsOf, moveBetween, sameCell } from "player/rules/moves.js";
import { joinSentences, msg, msgPlural } from "player/words.js";

/** @import {Piece} from "player/rules/chess.js" */

/** @type {Record<string, string>} */
const NAMES = { K: msg("king"), Q: msg("queen"), R: msg("rook"), B: msg("bishop"), N: msg("knight"), P: msg("pawn") };

/** @implements {Board<ChessPosition>} */
export class ChessBoard {
  help = msg("Choose a piece with a dot, then the piece that it captures.");
  smallestCell = 28;
  /** @type {Control<ChessPosition>[]} */
  controls = [];
  /** @type {Cell | undefined} */
  #selected;
  /** @type {Puzzle<ChessData>} */
  #puzzle;

  /** @param {Puzzle<ChessData>} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.start = ChessPosition.start(puzzle.data);
  }

  /** @returns {void} */
  beginTurn() {
    this.#selected = undefined;
  }

  /**
   * @param {ChessPosition} position
   * @param {Cell} cell
   * @returns {Outcome}
   */
  choose(position, cell) {
    const [mover, piece] = [position.at(this.#selected), position.at(cell)];
    if (!piece || piece === mover) {
      this.#selected = undefined;
      return { spoken: msg("No piece is selected.") };
    }
    const fault = mover && position.faultOf(mover, piece);
    if (mover && !fault) {
      return { move: moveBetween(mover.cell, cell) };
    }
    const victims = position.pieces.filter((victim) => !position.faultOf(piece, victim));
    if (victims.length > 0) {
      this.#selected = cell;
      return {
        spoken: msg(
          "The {0} can capture: {1}.",
          this.#nameOf(piece),
          victims.map((victim) => this.#nameOf(victim)).join(", "),
        ),
      };
    }
    if (!mover) {
      return { message: msg("The {0} cannot capture now.", this.#nameOf(piece)) };
    }
    const names = [this.#nameOf(mover), this.#nameOf(piece)];
    return {
      message:
        fault === "blocked"
          ? msg("The {0} cannot capture the {1}: another piece is in the way.", ...names)
          : fault === "side"
            ? msg("The {0} cannot capture the {1}, which is on its own side.", ...names)
            : msg("The {0} cannot capture the {1}.", ...names),
    };
  }

  /**
   * @param {ChessPosition} position
   * @param {string} [hinted]
   * @returns {Picture}
   */
  picture(position, hinted) {
    const moves = position.legal().map(cellsOf);
    /** @type {(art: string, cell: Cell) => Sprite} */
    const guide = (art, cell) => ({ id: `${art}${cell}`, art, at: this.#centreOf(cell), style: "guide" });
    const guides = this.#selected
      ? [
          guide("selected", this.#selected),
          ...moves.filter(([from]) => sameCell(from, this.#selected)).map(([, to]) => guide("target", to)),
        ]
      : position.pieces
          .filter(({ cell }) => moves.some(([from]) => sameCell(from, cell)))
          .map(({ cell }) => guide("movable", cell));
    const sprites = [...position.pieces.flatMap((piece) => this.#spritesOf(piece)), ...guides];
    return { sprites, lines: hinted ? [this.#arrowOf(hinted)] : [] };
  }

  /**
   * @param {ChessPosition} before
   * @param {string} move
   * @returns {Frame[]}
   */
  frames(before, move) {
    const [mover, victim] = before.piecesOf(move);
    const pieces = before.pieces.map((piece) => (piece === mover ? { ...mover, cell: victim.cell } : piece));
    return [{ sprites: pieces.flatMap((piece) => this.#spritesOf(piece)), milliseconds: 200 }];
  }

  /**
   * @param {ChessPosition} position
   * @param {Cell} cell
   * @returns {string}
   */
  cellText(position, cell) {
    const piece = position.at(cell);
    let content = piece ? NAMES[piece.type] : msg("empty");
    if (piece && position.rules === "melee") {
      content = piece.black ? msg("black {0}", content) : msg("white {0}", content);
    } else if (piece && position.rules === "solo") {
      content = msgPlural("{1}, {0} capture left", "{1}, {0} captures left", SOLO_CAPTURES - piece.captures, content);
    }
    return `${this.#squareOf(cell)}: ${content}`;
  }

  /**
   * @param {ChessPosition} position
   * @returns {string}
   */
  goalText({ pieces, rules, blackToMove }) {
    const left = msgPlural("{0} piece left", "{0} pieces left", pieces.length);
    return rules === "melee" ? `${left} · ${blackToMove ? msg("Black to move") : msg("White to move")}` : left;
  }

  /**
   * @param {ChessPosition} position
   * @param {string} move
   * @returns {string}
   */
  hintText(position, move) {
    const [mover, victim] = position.piecesOf(move);
    return msg("Capture the {0} with the {1}.", this.#nameOf(victim), this.#nameOf(mover));
  }

  /**
   * @param {ChessPosition} before
   * @param {string} move
   * @returns {string}
   */
  moveText(before, move) {
    const [mover, victim] = before.piecesOf(move);
    return joinSentences(
      msg("The {0} captures the {1}.", NAMES[mover.type], this.#nameOf(victim)),
      msg("{0}.", this.goalText(before.play(move))),
    );
  }

  /**
   * @param {Cell} cell
   * @returns {string}
   */
  #squareOf([row, column]) {
    return this.#puzzle.data.contest
      ? `${String.fromCharCode(64 + row)}${column}`
      : `${String.fromCharCode(96 + column)}${row}`;
  }

  /**
   * @param {Piece} piece
   * @returns {string}
   */
  #nameOf({ type, cell }) {
    return msg("{0} on {1}", NAMES[type], this.#squareOf(cell));
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  #centreOf([row, column]) {
    return [column - 0.5, this.#puzzle.rows - row + 0.5];
  }

  /**
   * @param {Piece} piece
   * @returns {Sprite[]}
   */
  #spritesOf({ id, type, black, cell, captures }) {
    const at = this.#centreOf(cell);
    const badge = this.start.rules === "solo" ? [{ id: `badge${id}`, art: `captures-${captures}`, at }] : [];
    return [{ id: `piece${id}`, art: `${black ? "black" : "white"}-${type}`, at }, ...badge];
  }

  /**
   * @param {string} move
   * @returns {Line}
   */
  #arrowOf(move) {
    const [[fromX, fromY], [toX, toY]] = cellsOf(move).map((cell) => this.#centreOf(cell));
    const margin = 0.25 / Math.hypot(toX - fromX, toY - fromY);
    return {
      style: "arrow",
      points: [margin, 1 - margin].map((share) => [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share]),
    };
  }
}
