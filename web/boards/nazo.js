// How Nazo Puyo looks and is played.
import { artOf, blockText, FALL_MILLISECONDS, framesOf, spritesOf } from "player/boards/blocks.js";
import { isColor, settled } from "player/rules/blocks.js";
import { COLUMNS, columnsOf, ENTRY_COLUMN, NazoPosition, placementOf, VISIBLE_ROWS } from "player/rules/nazo.js";

/** @import {Block, Stacks} from "player/rules/blocks.js" */

const ROWS = VISIBLE_ROWS + 1;
/** @type {Record<string, string | undefined>} */
const COLORS = { R: "red", G: "green", B: "blue", Y: "yellow", P: "purple" };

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
    return `${axis} in column ${first} and ${child} in column ${second}`;
  }
  return axis === child
    ? `both in column ${first}`
    : `${axis} ${move[1] === "N" ? "below" : "above"} ${child} in column ${first}`;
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
  help = "Choose a column to steer the pair there, and again to drop it. With keys: ← → steer, Z and X turn, ↓ drops.";
  smallestCell = 16;
  /** @type {Control<NazoPosition>[]} */
  controls = [
    {
      label: "Move left",
      icon: "up",
      turns: 3,
      keys: ["ArrowLeft"],
      act: (now) => this.#hold(now, this.#column - 1, this.#turn),
    },
    {
      label: "Move right",
      icon: "up",
      turns: 1,
      keys: ["ArrowRight"],
      act: (now) => this.#hold(now, this.#column + 1, this.#turn),
    },
    {
      label: "Turn anticlockwise",
      icon: "restart",
      keys: ["z"],
      act: (now) => this.#hold(now, this.#column, this.#turn + 3),
    },
    {
      label: "Turn clockwise",
      icon: "restart",
      mirrored: true,
      keys: ["x", "ArrowUp"],
      act: (now) => this.#hold(now, this.#column, this.#turn + 1),
    },
    { label: "Drop", icon: "down", keys: ["ArrowDown"], act: (now) => this.#drop(now) },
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
        ...framesOf(links, ROWS, (count) => `${count}-chain`),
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
    return `${row > VISIBLE_ROWS ? "Hidden row" : "Row"} ${row}, column ${column}: ${nameOf(stacks[column - 1][row - 1])}`;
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
      ? `Pair ${placed + 1} of ${pairs}`
      : links > 0
        ? `That was a ${links}-chain`
        : "Nothing vanished";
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
          ? [...step].map((letter) => COLORS[letter]).join(" and ")
          : `garbage, by column ${step.join(" ")}`,
      );
    return `${data.goalText}. To come: ${queue.join("; ") || "nothing"}.`;
  }

  /**
   * @param {NazoPosition} position
   * @param {string} move
   * @returns {string}
   */
  hintText(position, move) {
    return `Put ${placementText(position, move)}.`;
  }

  /**
   * @param {NazoPosition} before
   * @param {string} move
   * @returns {string}
   */
  moveText(before, move) {
    const { steps, pair } = before.play(move);
    const chain = steps[0].links.length > 0 ? `, for a ${steps[0].links.length}-chain` : "";
    return `Dropped ${placementText(before, move)}${chain}.${pair.length > 0 ? ` Next: ${pair.map(nameOf).join(" and ")}.` : ""}`;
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
    return { spoken: `Holding ${placementText(position, placementOf(this.#column, this.#turn))}.` };
  }

  /**
   * @param {NazoPosition} position
   * @returns {Outcome}
   */
  #drop(position) {
    const move = this.#heldMove(position);
    return move ? { move } : { message: "The pair cannot get there: a column is too high." };
  }
}
