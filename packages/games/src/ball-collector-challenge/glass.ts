/** The shape of a vessel's glass: its jars, the tubes between them and the pegs within. */
import { at, range, type Vec } from '@playloft/engine/rules';
import { isForm, outlineOf, rounded } from './forms';
import type { Part } from './plan';

export const ROOM = { width: 340, spout: 436, brim: 458, floor: 530 };
export const TUBE_RADIUS = 19;
export const PEG_RADIUS = 4;
/** Below a jar: where its pin lies, and where its tube may first turn. */
export const NECK = { pin: 4, turn: 26 };
const FORK = { trunk: 32, branch: 30 };
const PEG_PITCH = 38;
const BEND_REACH = 13;

export interface Glass {
  jars: Vec[][];
  tubes: Vec[][];
  pegs: Vec[];
}

function exitOf({ kind, x, y, radius }: Part, target: Part): Vec[] {
  if (isForm(kind))
    return [y + radius / 2, y + radius + NECK.turn].map((depth) => ({ x, y: depth }));
  const onward = { x: x + Math.sign(target.x - x) * FORK.branch, y: y + FORK.branch };
  return kind === 'fork' ? [{ x, y }, onward] : [{ x, y }];
}

function entryOf({ kind, x, y, radius }: Part): Vec[] {
  if (kind === 'cup') return [ROOM.spout - 18, ROOM.floor].map((depth) => ({ x, y: depth }));
  if (kind === 'fork') return [y - FORK.trunk, y].map((depth) => ({ x, y: depth }));
  return [{ x, y: isForm(kind) ? y - (radius - 40) / 2 : y }];
}

function tubeOf(part: Part, target: Part): Vec[] {
  const exit = exitOf(part, target);
  const lowest = at(exit, exit.length - 1).y;
  return rounded([...exit, ...entryOf(target).filter(({ y }) => y > lowest)], BEND_REACH);
}

function pegsOf({ x, y }: Part): Vec[] {
  return [2, 3, 2].flatMap((count, row) =>
    range(count).map((place) => ({
      x: x + PEG_PITCH * (place - (count - 1) / 2) + 1,
      y: y + 26 * (row - 1) - 4,
    })),
  );
}

export function glassOf(parts: readonly Part[]): Glass {
  const targetsOf = ({ kind, into }: Part): Part[] =>
    kind === 'portal' ? [] : parts.filter(({ name }) => into.includes(name));
  return {
    jars: parts.flatMap((part) =>
      isForm(part.kind) ? [outlineOf(part.kind, part, part.radius)] : [],
    ),
    tubes: parts.flatMap((part) => targetsOf(part).map((target) => tubeOf(part, target))),
    pegs: parts.filter(({ words }) => words.includes('pegs')).flatMap(pegsOf),
  };
}
