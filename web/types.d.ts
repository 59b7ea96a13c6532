// What the page's data holds, and what each game gives the player. ui/publish/web writes the data.

/** A row and a column, from 1, as the library counts them in that game. */
type Cell = [row: number, column: number];
/** In cells, from the top left corner of the grid. */
type Point = [x: number, y: number];
type Box = [x: number, y: number, width: number, height: number];
type Scenery = [art: string, x: number, y: number][];
/** SVG by its name: for the light theme and, where it differs, for the dark one. */
type Artwork = Record<string, [light: string, dark?: string]>;

interface Reason {
  text: string;
  cells: Cell[];
}

/** With no move, the win is lost. */
interface Hint {
  move?: string;
  where?: Reason;
  why?: Reason;
}

interface Puzzle<Data = unknown> {
  id: string;
  kind: string;
  title: string;
  chapter: string;
  chapterText: string;
  level: string;
  rule: string;
  lesson: string;
  notes: string;
  rows: number;
  columns: number;
  rowOneAtBottom: boolean;
  extent: Box;
  /** Below and above the marks of a hint. */
  below: Scenery;
  above: Scenery;
  data: Data;
  /** By a position's key. */
  hints: Record<string, Hint>;
  shortest: number;
}

interface Pack {
  title: string;
  author: string;
  introduction: string;
  art: Artwork;
  puzzles: Puzzle[];
}

/** A moment of a game, which never changes. Its moves and its key are spelled as the library's are. */
interface Position {
  legal(): string[];
  play(move: string): Position;
  won(): boolean;
  key(): string;
}

/** A sprite that keeps its id from one picture to the next glides to its new place. */
interface Sprite {
  id: string;
  art: string;
  at: Point;
  angle?: number;
  scale?: number;
  style?: "flash" | "guide";
}

interface Line {
  points: Point[];
  style: "trail" | "arrow";
}

interface Picture {
  sprites: Sprite[];
  lines?: Line[];
  /** What to keep in view on a board that scrolls. */
  focus?: Point;
}

interface Frame extends Picture {
  milliseconds: number;
  /** Stands in place of the goal while the frame shows. */
  caption?: string;
}

/** What came of a tap or a key. */
interface Outcome {
  move?: string;
  /** Shown and spoken. */
  message?: string;
  /** Only spoken, since the board shows it. */
  spoken?: string;
}

interface Control<P> {
  label: string;
  icon: string;
  /** Quarter turns of the icon, clockwise. */
  turns?: number;
  mirrored?: boolean;
  keys: string[];
  act(position: P): Outcome;
}

/** How a game looks and is played. It holds what lasts only a turn, such as a selected piece. */
interface Board<P extends Position = Position> {
  start: P;
  help: string;
  /** Whether a hint must be on a shortest way to the win. */
  wantsShortest?: boolean;
  /** In pixels. A board that would need smaller cells scrolls. */
  smallestCell: number;
  controls: Control<P>[];
  beginTurn?(position: P): void;
  choose(position: P, cell: Cell): Outcome;
  picture(position: P, hinted?: string): Picture;
  /** From before the move until just before its picture. */
  frames(before: P, move: string): Frame[];
  cellText(position: P, cell: Cell): string;
  goalText(position: P): string;
  /** What only the picture says, apart from its cells. */
  unseenText?(position: P): string;
  hintText(position: P, move: string): string;
  /** For a screen reader, after the move. */
  moveText(before: P, move: string): string;
  winText?(moves: number): string;
}

interface Progress {
  moves: string[];
  hints: number;
  solved: boolean;
}

interface ChessData {
  rules: "classic" | "solo" | "melee";
  contest: boolean;
  blackToMove: boolean;
  pieces: [letter: string, row: number, column: number, captures: number][];
}

interface MazeData {
  entrance: [row: number, column: number, heading: number];
  goal: Cell;
  /** Row by row. Each has a bit for each heading and turn. */
  signs: number[];
  /** Places and angles along a move from the origin, by the heading before it (4 for none) and its own. */
  paths: [x: number, y: number, angle: number][][][];
}

interface CascadeData {
  shape: "group" | "line" | "square";
  matchSize: number;
  hiddenRows: number;
  /** Each from the floor up. */
  stacks: string[];
  hand: string;
  target: number;
}

interface NazoGoal {
  kind?: "chain" | "colors" | "count" | "places" | "connection" | "total_colors" | "total_count";
  number: number;
  orMore: boolean;
  /** The letters of the blocks that are counted, and of those that must all be cleared. */
  counted: string;
  cleared: string;
}

interface NazoData {
  /** Each from the floor up, with a dot for a gap. */
  stacks: string[];
  /** A pair's axis and child, or the garbage for each column. */
  steps: (string | number[])[];
  goal: NazoGoal;
  goalText: string;
  slots: [x: number, y: number, width: number][];
}
