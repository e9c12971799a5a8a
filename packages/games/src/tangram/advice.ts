/** The next piece of a covering that keeps as many of her own pieces as any can. */
import { at, minBy, range } from '@playloft/engine/rules';
import { isWrapped, type Work } from './state';
import { fits, type Kind, overlap, placesFor, type Tan } from './tans';
import { isGlued, obeys } from './twists';

export interface Advice {
  piece: number;
  place: Tan;
  /** Why it cannot stay where she laid it. */
  fault?: 'outside' | 'overlaps' | 'blocks' | 'twist';
  /** The places that fit it, beside the pieces that stay. */
  choices: number;
}

const clearOf = (places: readonly Tan[], taken: readonly Tan[]): Tan[] =>
  places.filter((place) => !taken.some((other) => overlap(place, other)));

/** A place for each of `kinds`, in their order, of which no two overlap. */
function cover([kind, ...rest]: readonly Kind[], places: readonly Tan[]): Tan[] | undefined {
  if (!kind) return [];
  if (!rest.every((later) => places.some((place) => place.kind === later))) return undefined;
  for (const place of places.filter((one) => one.kind === kind)) {
    const others = cover(rest, clearOf(places, [place]));
    if (others) return [place, ...others];
  }
  return undefined;
}

/** The largest come first. */
function subsetsOf<Item>(items: readonly Item[]): Item[][] {
  return range(1 << items.length)
    .map((mask) => items.filter((_, place) => mask & (1 << place)))
    .toSorted((one, other) => other.length - one.length);
}

export function adviceFor(work: Work): Advice | undefined {
  const { shadow, pieces, twist } = work;
  const glued = pieces.find(({ kind }) => isGlued(twist, kind));
  const inside = pieces.filter(
    (piece) => piece.isLaid && fits(piece, shadow, []) && obeys(work, piece),
  );
  const kinds = [...new Set(shadow.map(({ kind }) => kind))];
  // Her pieces add nothing to the shadow, but others may lie against their corners.
  const found = kinds
    .flatMap((kind) => placesFor(kind, [...shadow, ...inside], []))
    .filter((place) => obeys(work, place));
  for (const kept of subsetsOf(inside)) {
    if (glued && !kept.includes(glued)) continue;
    if (kept.some((piece, index) => clearOf([piece], kept.slice(0, index)).length === 0)) continue;
    const left = kinds.flatMap((kind) =>
      pieces.filter((piece) => piece.kind === kind && !kept.includes(piece)),
    );
    const covering = cover(
      left.map(({ kind }) => kind),
      clearOf([...shadow, ...found], kept),
    );
    if (!covering) continue;

    const free = clearOf(found, kept);
    const choicesFor = ({ kind }: Tan): number =>
      free.filter((place) => place.kind === kind).length;
    const next =
      left.find(({ isLaid }) => isLaid) ??
      minBy(
        left.filter((piece) => !isWrapped(work, piece)),
        choicesFor,
      );
    if (!next) return undefined;
    const advice = {
      piece: pieces.indexOf(next),
      place: at(covering, left.indexOf(next)),
      choices: Math.max(1, choicesFor(next)),
    };
    if (!next.isLaid) return advice;
    if (!obeys(work, next)) return { ...advice, fault: 'twist' };
    if (!inside.includes(next)) return { ...advice, fault: 'outside' };
    return { ...advice, fault: kept.some((other) => overlap(next, other)) ? 'overlaps' : 'blocks' };
  }
  return undefined;
}
