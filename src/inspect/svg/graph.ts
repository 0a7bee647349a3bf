import type { Graph } from '@viz-js/viz';
import type { Line } from '../labels.js';
import { isGroup, type Arrow, type Box, type Outline } from '../outline.js';
import { sizeOfBox, sizeOfHeading, sizeOfLabel, type Size } from './measure.js';

// Graphviz gets sizes and never text: it only places things, and the drawing is done here.

export const POINTS_IN_AN_INCH = 72;
export const CLUSTER = 'cluster_';
const DOT: Size = { width: 12, height: 12 };

/** The node of the dot from which a group's initial state is entered. */
export const startOf = (group: Box): string => `${group.key}start`;
/** The node of an arrow's label. A label beside its arrow could be read as its neighbour's, so it sits on it. */
export const labelOf = (place: number): string => `label${place}`;

const node = (name: string, { width, height }: Size) => ({
  name,
  attributes: { width: width / POINTS_IN_AN_INCH, height: height / POINTS_IN_AN_INCH },
});

const blank = ({ width, height }: Size) => ({
  html: `<table fixedsize="true" width="${width}" height="${height}" border="0"><tr><td></td></tr></table>`,
});

const groupsIn = (box: Box): Box[] => (isGroup(box) ? [box, ...box.children.flatMap(groupsIn)] : []);
const holds = (group: Box, box: Box): boolean =>
  group.children.some((child) => child === box || holds(child, box));

/** An edge must end at a node, so one that enters a group aims at a node inside it. */
function anchorOf(box: Box): string {
  if (!isGroup(box)) return box.key;
  return box.initial ? startOf(box) : anchorOf(box.children[0] as Box);
}

/** One that leaves a group starts from the last state in it. */
const exitOf = (box: Box): string =>
  isGroup(box) ? exitOf(box.children.findLast(({ kind }) => kind !== 'any') as Box) : box.key;

interface Link {
  readonly tail: string;
  readonly head: string;
  readonly label: readonly Line[];
  /** The innermost group that holds both ends. */
  readonly within: Box;
  /** The groups at whose borders it starts and stops. */
  readonly leaves: string | undefined;
  readonly enters: string | undefined;
}

function linksOf({ root, arrows }: Outline): Link[] {
  const groups = groupsIn(root);
  const borderOf = (end: Box, other: Box) =>
    isGroup(end) && !holds(end, other) ? CLUSTER + end.key : undefined;
  const link = (tail: string, { from, to, label }: Arrow): Link => ({
    tail,
    head: anchorOf(to),
    label,
    within: groups.findLast((group) => holds(group, from) && holds(group, to)) ?? root,
    leaves: borderOf(from, to),
    enters: borderOf(to, from),
  });
  return [
    ...arrows.map((arrow) => link(exitOf(arrow.from), arrow)),
    ...groups.flatMap((from) =>
      from.initial ? [link(startOf(from), { from, to: from.initial, label: [] })] : [],
    ),
  ];
}

/** The links that close a loop, and so must point up for the rest to read downwards. */
function loopsBack(links: readonly Link[], start: string): Set<Link> {
  const back = new Set<Link>();
  const isOpen = new Map<string, boolean>();
  const visit = (name: string) => {
    if (isOpen.has(name)) return;
    isOpen.set(name, true);
    for (const link of links.filter(({ tail }) => tail === name)) {
      if (isOpen.get(link.head) && link.head !== name) back.add(link);
      visit(link.head);
    }
    isOpen.set(name, false);
  };
  [start, ...links.map(({ tail }) => tail)].forEach(visit);
  return back;
}

function edgesOf({ tail, head, label, leaves, enters }: Link, place: number, isBack: boolean) {
  const edge = (from: string, to: string, attributes: Record<string, string | number>) => ({
    tail: isBack ? to : from,
    head: isBack ? from : to,
    attributes,
  });
  const pointed = {
    dir: isBack ? 'back' : 'forward',
    ...(enters && { [isBack ? 'ltail' : 'lhead']: enters }),
  };
  const clipped = leaves ? { [isBack ? 'lhead' : 'ltail']: leaves } : {};
  if (label.length === 0) return [edge(tail, head, { ...pointed, ...clipped, minlen: 2, weight: 2 })];
  // The heavier half is the shorter one, which keeps a label near the state that it leaves.
  return [
    edge(tail, labelOf(place), { ...clipped, dir: 'none', weight: 3 }),
    edge(labelOf(place), head, pointed),
  ];
}

export function graphOf(outline: Outline): Graph {
  const { root } = outline;
  const links = linksOf(outline);
  const back = loopsBack(links, anchorOf(root));
  const contentsOf = (group: Box, boxes = group.children): Pick<Graph, 'nodes' | 'subgraphs'> => ({
    nodes: [
      ...(group.initial ? [node(startOf(group), DOT)] : []),
      ...boxes.filter((box) => !isGroup(box)).map((box) => node(box.key, sizeOfBox(box))),
      ...links.flatMap(({ label, within }, place) =>
        within === group && label.length > 0 ? [node(labelOf(place), sizeOfLabel(label))] : [],
      ),
    ],
    subgraphs: boxes.filter(isGroup).map((inner) => ({
      name: CLUSTER + inner.key,
      graphAttributes: { label: blank(sizeOfHeading(inner)), labeljust: 'l', margin: 16 },
      ...contentsOf(inner),
    })),
  });
  const { nodes, subgraphs = [] } = contentsOf(root, isGroup(root) ? root.children : [root]);
  const regionsSideBySide = groupsIn(root)
    .filter(({ kind }) => kind === 'parallel')
    .map(({ children }) => ({
      graphAttributes: { rank: 'same' },
      nodes: children.map((region) => ({ name: anchorOf(region) })),
    }));
  return {
    graphAttributes: { compound: true, newrank: true, nodesep: 0.25, ranksep: 0.26 },
    nodeAttributes: { shape: 'box', fixedsize: true, label: '' },
    edgeAttributes: { arrowsize: 0.8 },
    nodes,
    subgraphs: [...subgraphs, ...regionsSideBySide],
    edges: links.flatMap((link, place) => edgesOf(link, place, back.has(link))),
  };
}
