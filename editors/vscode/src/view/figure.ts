import type { Figure, Graph } from "../stress/events";
import { type Child, element, h, type Node } from "./node";

export interface Point {
  x: number;
  y: number;
}

const radius = 13;
const gap = 56;
const margin = 20;
const mostShades = 6;

/** Hung from its lowest vertex, with each parent above the middle of its children. */
function hang({ vertices, edges }: Graph): Map<number, Point> {
  const points = new Map<number, Point>();
  let leaves = 0;
  const place = (vertex: number, depth: number): number => {
    const point = { x: 0, y: depth * gap };
    points.set(vertex, point);
    const below = edges
      .flatMap(({ from, to }) => (from === vertex ? [to] : to === vertex ? [from] : []))
      .sort((a, b) => a - b)
      .flatMap((child) => (points.has(child) ? [] : [place(child, depth + 1)]));
    point.x = below.length > 0 ? (Math.min(...below) + Math.max(...below)) / 2 : leaves++ * gap;
    return point.x;
  };
  for (const vertex of vertices) if (!points.has(vertex)) place(vertex, 0);
  return points;
}

/** No edge of a ring runs through a third vertex. */
function ring({ vertices }: Graph): Map<number, Point> {
  const reach = Math.max(1.1 * gap, (vertices.length * gap) / (2 * Math.PI));
  return new Map(
    vertices.map((vertex, i) => {
      const angle = (2 * Math.PI * i) / vertices.length;
      return [vertex, { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) }];
    }),
  );
}

export function layOut(graph: Graph): Map<number, Point> {
  return graph.kind === "tree" ? hang(graph) : ring(graph);
}

const at = ({ x, y }: Point) => `${x.toFixed(1)},${y.toFixed(1)}`;

function toward(from: Point, to: Point, along: number, aside = 0): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + along * x - aside * y, y: from.y + along * y + aside * x };
}

const label = (kind: string, { x, y }: Point, text: string) =>
  element(`text.${kind}`, { x: x.toFixed(1), y: y.toFixed(1) }, text);

function loop(point: Point, turn: number, text: string): Child {
  const size = 8 + 4 * turn;
  const centre = toward(point, { x: 0, y: 0 }, -radius - size + 4);
  return [
    element("circle.edge", { cx: centre.x, cy: centre.y, r: size }),
    text && label("weight", toward(point, centre, radius + 2 * size + 3), text),
  ];
}

/** `bend` sets parallel edges apart. */
function arc(from: Point, to: Point, bend: number, text: string, isDirected: boolean): Child {
  const half = Math.hypot(to.x - from.x, to.y - from.y) / 2;
  const control = toward(from, to, half, 2 * bend);
  const tip = toward(to, control, radius);
  const head = [tip, toward(to, control, radius + 8, 4), toward(to, control, radius + 8, -4)];
  return [
    element("path.edge", { d: `M${at(toward(from, control, radius))} Q${at(control)} ${at(tip)}` }),
    isDirected && element("polygon", { points: head.map(at).join(" ") }),
    text && label("weight", toward(from, to, half, bend + (to.x < from.x ? 8 : -8)), text),
  ];
}

function drawGraph(graph: Graph): Node {
  const points = layOut(graph);
  const turns = new Map<string, number>();
  const edges = graph.edges.map(({ from, to, label }) => {
    const [a, b] = [points.get(from), points.get(to)];
    const pair = [from, to].sort().join();
    const turn = turns.get(pair) ?? 0;
    turns.set(pair, turn + 1);
    const bend = 20 * Math.ceil(turn / 2) * (turn % 2 === 0 ? 1 : -1) * (from < to ? 1 : -1);
    return a && b && (from === to ? loop(a, turn, label) : arc(a, b, bend, label, graph.directed));
  });
  const room = margin + (graph.kind === "tree" ? 0 : 26);
  const extent = (axis: "x" | "y") => {
    const values = [...points.values()].map((point) => point[axis]);
    return [Math.min(...values) - room, Math.max(...values) - Math.min(...values) + 2 * room] as const;
  };
  const [[left, width], [top, height]] = [extent("x"), extent("y")];
  const told = `Edges: ${graph.edges.map(({ from, to }) => `${from} to ${to}`).join(", ")}`;
  return element(
    "svg.graph",
    { viewBox: `${left} ${top} ${width} ${height}`, width, height, role: "img", "aria-label": told },
    edges,
    [...points].map(([vertex, point]) => [
      element("circle.vertex", { cx: point.x, cy: point.y, r: radius }),
      label("name", point, String(vertex)),
    ]),
  );
}

function drawGrid(rows: string[][]): Node {
  const kinds = [...new Set(rows.flat())].filter((cell) => cell !== "." && cell !== "0").sort();
  const shade = (cell: string) =>
    kinds.length <= mostShades && kinds.includes(cell) ? `.shade-${kinds.indexOf(cell)}` : "";
  return h(
    "table.grid",
    rows.map((row) =>
      h(
        "tr",
        row.map((cell) => h(`td${shade(cell)}`, cell)),
      ),
    ),
  );
}

export function figure(shape: Figure): Node {
  return h(
    "div.block.figure",
    h("h2", `As a ${shape.kind}`, shape.test !== null && `, test ${shape.test}`),
    shape.kind === "grid" ? drawGrid(shape.rows) : drawGraph(shape),
  );
}
