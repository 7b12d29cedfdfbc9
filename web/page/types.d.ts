// The JSON that crates/benares-wasm writes and reads. Pegs are counted from 0.

/** A size, with a colour's letter in magnetic and bicolor puzzles. */
export type Disk = number | string;
/** Each peg's disks, bottom first. */
export type Stacks = Disk[][];

export type Distance =
  | { kind: "proved" | "presumed" | "at_most"; moves: number }
  | { kind: "thinking" | "no_solution" | "out_of_reach" | "hidden" };

export interface PegSetting {
  name: string;
  color: "red" | "blue" | null;
  targets: number[];
}

/** What a board needs to know of a puzzle. */
export interface BoardPuzzle {
  disks: number;
  magnetic: boolean;
  pegs: PegSetting[];
  goal: Stacks;
  goal_peg: number | null;
}

export interface Setting extends BoardPuzzle {
  id: string;
  title: string;
  aim: string;
  /** A sentence for each rule that differs from the classic puzzle's. */
  rules: string[];
  least: Distance;
  start: Stacks;
  description: { variant?: string; peg_colors?: string };
}

export interface Outlook {
  can_start: boolean;
  warning: string | null;
}

export interface Suggestion {
  disk: number;
  from: number;
  to: number;
}

export interface Best {
  time_ms: number;
  moves: number;
}

export interface View {
  id: string;
  stacks: Stacks;
  lifted: number | null;
  moves: number;
  least: Distance;
  distance: Distance | null;
  clock_ms: number;
  clock_runs: boolean;
  solved: boolean;
  assisted: boolean;
  notice: { tone: "quiet" | "plain" | "thinking" | "refusal" | "win"; text: string };
  hint: Suggestion | null;
  solving: boolean;
  move_ms: number;
  can_undo: boolean;
  can_redo: boolean;
  best: Best | null;
  warnings: string[];
  paused: boolean;
  allows: { help: boolean; distance: boolean; undo: boolean };
  series: SeriesView | null;
}

export interface SeriesView {
  stage: "waiting" | "playing" | "finished";
  participant: string;
  /** The one that is being played or is about to be, counted from 1. */
  trial: number;
  trials: number;
  /** How the last trial ended. */
  result: string | null;
  instructions: string[];
  time_left_ms: number | null;
  moves_left: number | null;
}

export interface SavedGame {
  name: string;
  id: string;
  title: string;
  played_ms: number;
  moves: number;
  clock_ms: number;
  assisted: boolean;
  /** An unfinished game has none. */
  outcome: "solved" | "abandoned" | "time-limit" | "move-limit" | null;
  is_current: boolean;
  trial: { participant: string; number: number; trials: number } | null;
}

export interface ReplayStep {
  stacks: Stacks;
  moves: number;
  time_ms: number;
  text: string;
}

export type Command =
  | "put_back"
  | "undo"
  | "redo"
  | "restart"
  | "hint"
  | "distance"
  | "solve"
  | "step"
  | "faster"
  | "slower"
  | "new_game"
  | "next_level"
  | "previous_level"
  | "random_start"
  | "begin"
  | "give_up"
  // This one is the page's own.
  | "pause";

export type Action = Command | { pick: number };

export interface Score {
  clock_ms: number;
  move_ms: number[];
  excess: number | null;
  /** All that was done, undone and restarted or not. */
  whole: {
    moves_made: number;
    solver_moves: number;
    violations: number;
    hints: number;
    distances: number;
    undos: number;
    redos: number;
    restarts: number;
    breaks: number;
    first_move_ms: number | null;
    mean_move_ms: number | null;
    total_ms: number;
  };
}

export type Point = [x: number, y: number];

export interface Call {
  disks: number;
  source: number;
  target: number;
  /** It is clearing the smaller disks away, moving its own, or bringing them back. */
  step: 0 | 1 | 2;
}

export interface Moment {
  stacks: Stacks;
  word: string;
  point: Point;
  calls: Call[];
}

export interface Graph {
  nodes: { word: string; point: Point }[];
  edges: [number, number][];
  route: number[];
}

/** One call of the student's function: the tower goes from the first peg to the second. */
export interface Check {
  disks: number;
  pegs: string[];
}

/** What that call returned, or what went wrong. */
export type Outcome = { json: string } | { error: string };

export interface TracedCall {
  text: string;
  calls: TracedCall[];
  /** The moves that it made itself, numbered from 1 in the whole list. */
  moves: { number: number; text: string }[];
}

export interface Trace {
  calls: TracedCall[];
  is_cut: boolean;
}

export interface Report {
  outcome: Outcome;
  trace: Trace;
}

export interface Judgement {
  is_shortest: boolean;
  is_illegal: boolean;
  message: string;
  diagnosis: string | null;
  explanation: string | null;
  moves: Suggestion[];
  positions: Stacks[];
  attempt: [from: number, to: number] | null;
  goal: Stacks;
}

export interface CheckResult extends Judgement {
  state: "waiting" | "passed" | "failed";
  hint: string;
}
