/** A ply is a number: where from, and seven bits above that, where to. */
import { at } from '@playloft/engine/rules';
import {
  CANNON,
  CHARIOT,
  COLUMNS,
  EMPTY,
  GENERAL,
  HORSE,
  HORSES_AT,
  kindOf,
  RAYS,
  sideOf,
  SOLDIER,
  STEPS,
} from './board';

export const plyOf = (from: number, to: number): number => from | (to << 7);
export const fromOf = (ply: number): number => ply & 127;
export const toOf = (ply: number): number => ply >> 7;

/** Every move of a side, whether or not it leaves the general safe. */
export function reachOf(points: readonly number[], side: number, capturesOnly = false): number[] {
  const plies: number[] = [];
  for (let from = 0; from < points.length; from += 1) {
    const piece = points[from] ?? EMPTY;
    if (piece === EMPTY || sideOf(piece) !== side) continue;
    for (const { to, leg } of at(at(STEPS, piece), from)) {
      const met = points[to] ?? EMPTY;
      if (leg >= 0 && points[leg] !== EMPTY) continue;
      if (met === EMPTY ? !capturesOnly : sideOf(met) !== side) plies.push(plyOf(from, to));
    }
    const kind = kindOf(piece);
    if (kind !== CHARIOT && kind !== CANNON) continue;
    for (const ray of at(RAYS, from)) {
      let screens = 0;
      for (const to of ray) {
        const met = points[to] ?? EMPTY;
        if (met === EMPTY) {
          if (screens === 0 && !capturesOnly) plies.push(plyOf(from, to));
        } else if (kind === CANNON && screens === 0) {
          screens = 1;
        } else {
          if (sideOf(met) !== side) plies.push(plyOf(from, to));
          break;
        }
      }
    }
  }
  return plies;
}

/** Facing the other general down an open file counts as check. */
export function isInCheck(points: readonly number[], side: number): boolean {
  const general = side === 0 ? points.lastIndexOf(GENERAL) : points.indexOf(GENERAL + 8);
  const foe = 8 * (1 - side);
  for (const ray of at(RAYS, general)) {
    let screens = 0;
    for (const point of ray) {
      const met = points[point];
      if (met === EMPTY) continue;
      if (screens === 0 ? met === foe + CHARIOT || met === foe + GENERAL : met === foe + CANNON)
        return true;
      if ((screens += 1) > 1) break;
    }
  }
  for (const { from, leg } of at(HORSES_AT, general))
    if (points[from] === foe + HORSE && points[leg] === EMPTY) return true;
  const ahead = general + (side === 0 ? -COLUMNS : COLUMNS);
  const soldier = foe + SOLDIER;
  return (
    points[ahead] === soldier || points[general - 1] === soldier || points[general + 1] === soldier
  );
}

/** Gives the piece that was taken, or EMPTY. */
export function shift(points: number[], ply: number): number {
  const taken = at(points, toOf(ply));
  points[toOf(ply)] = at(points, fromOf(ply));
  points[fromOf(ply)] = EMPTY;
  return taken;
}

export function unshift(points: number[], ply: number, taken: number): void {
  points[fromOf(ply)] = at(points, toOf(ply));
  points[toOf(ply)] = taken;
}

export function legalPlies(from: readonly number[], side: number, capturesOnly = false): number[] {
  const points = from.slice();
  return reachOf(points, side, capturesOnly).filter((ply) => {
    const taken = shift(points, ply);
    const isSafe = !isInCheck(points, side);
    unshift(points, ply, taken);
    return isSafe;
  });
}

/** Whether the piece that has just come to `point` could take a piece that is unguarded, or a chariot. */
export function chasesFrom(points: readonly number[], point: number): boolean {
  const piece = at(points, point);
  if (kindOf(piece) === GENERAL || kindOf(piece) === SOLDIER) return false;
  return legalPlies(points, sideOf(piece), true).some((ply) => {
    if (fromOf(ply) !== point) return false;
    const after = points.slice();
    const prey = kindOf(shift(after, ply));
    if (prey === kindOf(piece) || prey === SOLDIER) return false;
    return (
      prey === CHARIOT ||
      !legalPlies(after, 1 - sideOf(piece), true).some((reply) => toOf(reply) === toOf(ply))
    );
  });
}
