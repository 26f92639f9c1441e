// What `stress --events` prints, as far as the extension reads it. See docs/events.md.

export type Verdict =
  | "pass"
  | "wrong_answer"
  | "runtime_error"
  | "time_limit"
  | "memory_limit"
  | "output_limit"
  | "undecided"
  | "error"
  | "interrupted";

export type Part = "statement" | "reference";

export interface Files {
  problem: string;
  root: string;
  files: { role: string; file: string }[];
  missing: Part[];
  placeholders: Record<string, string>;
  shared_folder: boolean;
  cph: string | null;
  time_limit: number;
}

export interface Statement {
  notation: string;
  sources: { rule: string; from: "statement" | "samples" | "assumption"; passage?: string }[];
  unread: string[];
  samples: number;
  guess: boolean;
}

export interface Progress {
  cases: number;
  noun: string;
  seconds: number;
  of_cases: number | null;
  of_seconds: number | null;
}

export interface Mark {
  offset: number;
  length: number;
  line: number;
}

export interface Graph {
  kind: "tree" | "graph";
  directed: boolean;
  vertices: number[];
  edges: { from: number; to: number; label: string }[];
}

export type Figure = { name: string; test: number | null } & (Graph | { kind: "grid"; rows: string[][] });

export interface Failure {
  blame: string;
  program: string;
  message: string;
  diagnosis: string;
  flaky: boolean;
  input: string | null;
  expected: string | null;
  actual: string | null;
  transcript: string | null;
  suspected?: Verdict;
  doubts?: string[];
  remedies?: string[];
  doubt_kinds?: string[];
  places?: { file: string; line: number; column: number | null; message: string }[];
  difference?: { expected: Mark; actual: Mark };
  figures?: Figure[];
  drawing?: string;
}

export interface Growth {
  variable: string;
  times: { value: number; seconds: number }[];
  exponent: number | null;
}

export interface Reach {
  variables: { name: string; lower: number; upper: number; least: number; greatest: number }[];
  lines_never_run: string[];
  traced_cases: number;
  largest_input: number;
  growth: Growth[];
}

export interface Change {
  line: number;
  before: string;
  after: string;
}

export interface Fix extends Change {
  file: string;
  cases: number;
  edit: string;
  also: Change[];
  caveat?: string;
}

export interface Why {
  lines: { file: string; line: number; reason: string; telling: boolean }[];
  fixes: Fix[];
  when: {
    condition: string;
    failing: number;
    cases: number;
    other_failing: number;
    other_cases: number;
  } | null;
  edits: number;
  obstacle?: string;
  nearest_pass: string | null;
}

export interface Result {
  verdict: Verdict;
  cases: number;
  distinct: number;
  seconds: number;
  warnings: string[];
  reach: Reach;
  failure: Failure | null;
  why?: Why | null;
}

export type Event =
  | ({ event: "files" } & Files)
  | ({ event: "statement" } & Statement)
  | { event: "building"; files: string[] }
  | { event: "phase"; text: string }
  | ({ event: "progress" } & Progress)
  | { event: "warning"; text: string }
  | { event: "shrinking"; original_bytes: number; bytes: number }
  | { event: "failure"; verdict: Verdict; failure: Failure }
  | ({ event: "result" } & Result);
