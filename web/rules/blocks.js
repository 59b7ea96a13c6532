// What cascades and Nazo Puyo share: stacks of blocks that match, vanish and fall.

export const GARBAGE = "#";
export const HARD_GARBAGE = "%";

/** @typedef {{id: string, letter: string}} Block */
/** @typedef {(Block | undefined)[][]} Stacks Each column from the floor up. A gap leaves a block in mid-air. */
/** @typedef {[x: number, height: number]} Place Both from 0. */
/** @typedef {{before: Stacks, groups: Block[][], vanished: Block[], holed: Stacks, after: Stacks}} Link */
/** @typedef {(letterAt: (place: Place) => string | undefined, places: Place[]) => Place[][]} Matcher */

/**
 * @param {string[]} columns
 * @returns {Stacks}
 */
export function stacksFrom(columns) {
  return columns.map((letters, x) =>
    [...letters].map((letter, y) => (letter === "." ? undefined : { id: `${x},${y}`, letter })),
  );
}

/**
 * @param {Stacks} stacks
 * @returns {Stacks}
 */
export function settled(stacks) {
  return stacks.map((stack) => stack.filter((block) => block));
}

/**
 * @param {Stacks} stacks
 * @param {number} x
 * @param {Block} block
 * @returns {Stacks}
 */
export function withBlock(stacks, x, block) {
  return stacks.map((stack, column) => (column === x ? [...stack, block] : stack));
}

/**
 * @param {string} letter
 * @returns {boolean}
 */
export function isColor(letter) {
  return letter !== GARBAGE && letter !== HARD_GARBAGE;
}

/**
 * @param {Place} place
 * @returns {Place[]}
 */
function sidesOf([x, y]) {
  return [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ];
}

/**
 * @param {number} size
 * @returns {Matcher}
 */
export function groupsOf(size) {
  return (letterAt, places) => {
    /** @type {Set<number>} */
    const seen = new Set();
    /** @type {(place: Place) => boolean} */
    const isNew = ([x, y]) => seen.size < seen.add(x * 1024 + y).size;
    /** @type {Place[][]} */
    const groups = [];
    for (const start of places) {
      const group = isNew(start) ? [start] : [];
      for (const place of group) {
        group.push(...sidesOf(place).filter((side) => letterAt(side) === letterAt(start) && isNew(side)));
      }
      if (group.length >= size) {
        groups.push(group);
      }
    }
    return groups;
  };
}

/**
 * @param {Place[][]} patterns Each is a match if its places, counted from some block, all hold that block's letter.
 * @returns {Matcher}
 */
export function patternsOf(patterns) {
  return (letterAt, places) =>
    places
      .flatMap(([x, y]) =>
        patterns.map((pattern) => pattern.map(([right, up]) => /** @type {Place} */ ([x + right, y + up]))),
      )
      .filter((match) => match.every((place) => letterAt(place) === letterAt(match[0])));
}

/**
 * @param {Stacks} before With nothing in mid-air.
 * @param {number} visibleRows
 * @param {Matcher} match
 * @returns {Link | undefined}
 */
function linkOf(before, visibleRows, match) {
  /** @type {(place: Place) => Block | undefined} */
  const blockAt = ([x, y]) => (y < visibleRows ? before[x]?.[y] : undefined);
  const colored = before
    .flatMap((stack, x) => stack.slice(0, visibleRows).map((_, y) => /** @type {Place} */ ([x, y])))
    .filter((place) => isColor(blockAt(place)?.letter ?? GARBAGE));
  const groups = match((place) => blockAt(place)?.letter, colored).map((group) =>
    group.flatMap((place) => blockAt(place) ?? []),
  );
  if (groups.length === 0) {
    return undefined;
  }
  /** @type {Set<Block | undefined>} */
  const matched = new Set(groups.flat());
  /** @type {Block[]} */
  const vanished = [];
  const holed = before.map((stack, x) =>
    stack.map((block, y) => {
      if (!block || y >= visibleRows) {
        return block;
      }
      const hits = isColor(block.letter) ? 0 : sidesOf([x, y]).filter((side) => matched.has(blockAt(side))).length;
      if (matched.has(block) || hits >= (block.letter === HARD_GARBAGE ? 2 : 1)) {
        vanished.push(block);
        return undefined;
      }
      return hits > 0 ? { ...block, letter: GARBAGE } : block;
    }),
  );
  return { before, groups, vanished, holed, after: settled(holed) };
}

/**
 * @param {Stacks} stacks With nothing in mid-air.
 * @param {number} visibleRows
 * @param {Matcher} match
 * @returns {Link[]}
 */
export function chainOf(stacks, visibleRows, match) {
  /** @type {Link[]} */
  const links = [];
  for (let link; (link = linkOf(links.at(-1)?.after ?? stacks, visibleRows, match));) {
    links.push(link);
  }
  return links;
}
