// How Nazo Puyo looks and is played.
import { artOf, blockCellText, blockText, FALL_MILLISECONDS, framesOf, spritesOf } from "player/boards/blocks.js";
import { isColor, settled } from "player/rules/blocks.js";
import { COLUMNS, columnsOf, ENTRY_COLUMN, NazoPosition, placementOf, VISIBLE_ROWS } from "player/rules/nazo.js";
import { joinSentences, msg } from "player/words.js";

/** @import {Block, Stacks} from "player/rules/blocks.js" */

const ROWS = VISIBLE_ROWS + 1;
/** @type {Record<string, string | undefined>} */
const COLORS = { R: msg("red"), G: msg("green"), B: msg("blue"), Y: msg("yellow"), P: msg("purple") };

/**
 * @param {Block | undefined} block
 * @returns {string}
 */
function nameOf(block) {
  return COLORS[block?.letter ?? ""] ?? blockText(block);
}

/**
 * "red in column 2 and blue in column 3"
 * @param {NazoPosition} position
 * @param {string} move
 * @returns {string}
 */
function placementText({ pair }, move) {
  const [axis, child] = pair.map(nameOf);
  const [first, second] = columnsOf(move);
  if (first !== second) {
    return msg("{0} in column {1} and {2} in column {3}", axis, first, child, second);
  }
  return axis === child
    ? msg("both in column {0}", first)
    : move[1] === "N"
      ? msg("{0} below {1} in column {2}", axis, child, first)
      : msg("{0} above {1} in column {2}", axis, child, first);
}

/**
 * Neighbours of one colour are joined, so that groups are plain to see.
 * @param {Stacks} stacks
 * @returns {Sprite[]}
 */
function joinsOf(stacks) {
  /** @type {(x: number, y: number) => string | undefined} */
  const letterAt = (x, y) => (y < VISIBLE_ROWS ? stacks[x]?.[y]?.letter : undefined);
  return stacks.flatMap((stack, x) =>
    stack.flatMap((_, y) => {
      const letter = letterAt(x, y);
      return Object.entries({ right: letterAt(x + 1, y), up: letterAt(x, y + 1) })
        .filter(([, other]) => letter && isColor(letter) && other === letter)
        .map(([side]) => ({
          id: `${side}${x},${y}`,
          art: `join-${side}-${letter}`,
          at: [x + 0.5, ROWS - y - 0.5],
          style: "guide",
        }));
    }),
  );
}

/**
 * Where the pair would land.
 * @param {NazoPosition} position
 * @param {string} move
 * @param {string} art
 * @returns {Sprite[]}
 */
function ghostsOf(position, move, art) {
  const [{ landed }] = position.play(move).steps;
  const sprites = spritesOf(landed, ROWS);
  return position.pair.flatMap(({ id, letter }) =>
    sprites
      .filter((sprite) => sprite.id === id)
      .map(({ at }) => ({ id: `${art}${id}`, art: `${art}-${letter}`, at, style: "guide" })),
  );
}

/** @implements {Board<NazoPosition>} */
export class NazoBoard {
  help = msg(
    "Choose a column to steer the pair there, and again to drop it. With keys: ← → steer, Z and X turn, ↓ drops.",
  );
  smallestCell = 16;
  /** @type {Control<NazoPosition>[]} */
  controls = [
    {
      label: msg("Move left"),
      icon: "up",
      turns: 3,
      keys: ["ArrowLeft"],
      act: (now) => this.#hold(now, this.#column - 1, this.#turn),
    },
    {
      label: msg("Move right"),
      icon: "up",
      turns: 1,
      keys: ["ArrowRight"],
      act: (now) => this.#hold(now, this.#column + 1, this.#turn),
    },
    {
      label: msg("Turn anticlockwise"),
      icon: "restart",
      keys: ["z"],
      act: (now) => this.#hold(now, this.#column, this.#turn + 3),
    },
    {
      label: msg("Turn clockwise"),
      icon: "restart",
      mirrored: true,
      keys: ["x", "ArrowUp"],
      act: (now) => this.#hold(now, this.#column, this.#turn + 1),
    },
    { label: msg("Drop"), icon: "down", keys: ["ArrowDown"], act: (now) => this.#drop(now) },
  ];
  #column = ENTRY_COLUMN;
  #turn = 0;
  /** @type {number | undefined} The column that was chosen last in this turn. */
  #chosen;

  /** @param {Puzzle<NazoData>} puzzle */
  constructor(puzzle) {
    this.start = new NazoPosition(puzzle.data);
  }

  /** @returns {void} */
  beginTurn() {
    this.#column = ENTRY_COLUMN;
    this.#turn = 0;
    this.#chosen = undefined;
  }

  /**
   * @param {NazoPosition} position
   * @param {Cell} cell
   * @returns {Outcome}
   */
  choose(position, [, column]) {
    const outcome = column === this.#chosen ? this.#drop(position) : this.#hold(position, column, this.#turn);
    this.#chosen = column;
    return outcome;
  }

  /**
   * @param {NazoPosition} position
   * @param {string} [hinted]
   * @returns {Picture}
   */
  picture(position, hinted) {
    const move = this.#heldMove(position);
    const guides = [
      ...(move ? ghostsOf(position, move, "ghost") : []),
      ...(hinted ? ghostsOf(position, hinted, "hinted") : []),
    ];
    const [first, second] = columnsOf(placementOf(this.#column, this.#turn));
    const heights = [
      [0.15, -0.85],
      [-0.6, -0.6],
      [-0.85, 0.15],
      [-0.6, -0.6],
    ][this.#turn];
    /** @type {Sprite[]} */
    const held = position.pair.map(({ id, letter }, half) => ({
      id,
      art: artOf(letter),
      at: [[first, second][half] - 0.5, heights[half]],
    }));
    return {
      sprites: [
        ...spritesOf(position.stacks, ROWS),
        ...joinsOf(position.stacks),
        ...this.#queueOf(position),
        ...guides,
        ...held,
      ],
    };
  }

  /**
   * @param {NazoPosition} before
   * @param {string} move
   * @returns {Frame[]}
   */
  frames(before, move) {
    const queue = this.#queueOf(before);
    // A pair of one colour has one spelling for two ways of holding it, so the way that it is held is drawn.
    const held = this.#heldMove(before) === move ? placementOf(this.#column, this.#turn) : move;
    const frames = before.play(held).steps.flatMap(({ landed, blocks, links }, index) => {
      const sprites = spritesOf(settled(landed), ROWS);
      /** @type {Sprite[]} */
      const raised = sprites.map((sprite) =>
        blocks.some(({ id }) => id === sprite.id) ? { ...sprite, at: [sprite.at[0], -0.6] } : sprite,
      );
      return [
        ...(index > 0 ? [{ sprites: raised, milliseconds: 100 }] : []),
        { sprites, milliseconds: FALL_MILLISECONDS },
        ...framesOf(links, ROWS, (count) => msg("{0}-chain", count)),
      ];
    });
    return frames.map((frame) => ({ ...frame, sprites: [...frame.sprites, ...queue] }));
  }

  /**
   * @param {NazoPosition} position
   * @param {Cell} cell
   * @returns {string}
   */
  cellText({ stacks }, [row, column]) {
    return blockCellText([row, column], row > VISIBLE_ROWS, nameOf(stacks[column - 1][row - 1]));
  }

  /**
   * @param {NazoPosition} position
   * @returns {string}
   */
  goalText({ data, next, steps, status }) {
    const pairs = data.steps.filter((step) => typeof step === "string").length;
    const placed = data.steps.slice(0, next).filter((step) => typeof step === "string").length;
    const links = Math.max(0, ...steps.map((step) => step.links.length));
    return status === "playing"
      ? msg("Pair {0} of {1}", placed + 1, pairs)
      : links > 0
        ? msg("That was a {0}-chain", links)
        : msg("Nothing vanished");
  }

  /**
   * @param {NazoPosition} position
   * @returns {string}
   */
  unseenText({ data, next }) {
    const queue = data.steps
      .slice(next)
      .map((step) =>
        typeof step === "string"
          ? msg("{0} and {1}", COLORS[step[0]], COLORS[step[1]])
          : msg("garbage, by column {0}", step.join(" ")),
      );
    return msg("{0}. To come: {1}.", data.goalText, queue.join("; ") || msg("nothing"));
  }

  /**
   * @param {NazoPosition} position
   * @param {string} move
   * @returns {string}
   */
  hintText(position, move) {
    return msg("Put {0}.", placementText(position, move));
  }

  /**
   * @param {NazoPosition} before
   * @param {string} move
   * @returns {string}
   */
  moveText(before, move) {
    const { steps, pair } = before.play(move);
    const [placement, links] = [placementText(before, move), steps[0].links.length];
    return joinSentences(
      links > 0 ? msg("Dropped {0}, for a {1}-chain.", placement, links) : msg("Dropped {0}.", placement),
      pair.length > 0 ? msg("Next: {0} and {1}.", ...pair.map(nameOf)) : "",
    );
  }

  /**
   * @param {NazoPosition} position
   * @returns {Sprite[]}
   */
  #queueOf({ data, next, status }) {
    return data.slots.slice(0, status === "playing" ? next + 1 : next).map(([x, y, width], index) => {
      const art = index < next ? "slot-used" : "slot-current";
      return { id: `${art}${index}`, art, at: [x, y], scale: width, style: "guide" };
    });
  }

  /**
   * @param {NazoPosition} position
   * @returns {string | undefined} Nothing if the pair cannot go where it is held.
   */
  #heldMove(position) {
    const [axis, child] = position.pair;
    const alike = axis?.letter === child?.letter;
    const move = placementOf(this.#column - Number(alike && this.#turn === 3), alike ? this.#turn % 2 : this.#turn);
    return position.legal().includes(move) ? move : undefined;
  }

  /**
   * @param {NazoPosition} position
   * @param {number} column
   * @param {number} turn
   * @returns {Outcome}
   */
  #hold(position, column, turn) {
    this.#turn = turn % 4;
    this.#column = Math.min(Math.max(column, this.#turn === 3 ? 2 : 1), this.#turn === 1 ? COLUMNS - 1 : COLUMNS);
    this.#chosen = undefined;
    return { spoken: msg("Holding {0}.", placementText(position, placementOf(this.#column, this.#turn))) };
  }

  /**
   * @param {NazoPosition} position
   * @returns {Outcome}
   */
  #drop(position) {
    const move = this.#heldMove(position);
    return move ? { move } : { message: msg("The pair cannot get there: a column is too high.") };
  }
}
