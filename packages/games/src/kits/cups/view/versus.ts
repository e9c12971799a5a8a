/** The two plates across the top of a match, and what is said at its end. */
import { at, TICKS_PER_SECOND, type Vec } from '@playloft/engine/rules';
import {
  box,
  clipped,
  disc,
  inset,
  nameAt,
  ORIGIN,
  type Party,
  type Pen,
  placed,
  rectAround,
  type Stage,
  type Summary,
  text,
  xy,
} from '@playloft/engine/stage';
import { t } from '../../messages';
import type { Strip } from '../../sports/view/athlete';
import { drawHead } from '../../sports/view/head';
import type { Entry } from '../entrants';
import { roundOf } from '../tour';
import { ATHLETES, namesOf, rivalName, rivalStrip, stripAt } from './cast';

export const VERSUS_HEIGHT = 54;

export interface Contender {
  name: string;
  strip: Strip;
  /** Online, from `party.faces`. */
  picture?: HTMLImageElement | undefined;
  score: string;
  /** A small line under the name. */
  note?: string;
  /** To play, to serve or on the ball. */
  isLit: boolean;
}

function drawFace(stage: Easel, pen: Pen, { strip, picture }: Contender): void {
  const frame = rectAround(ORIGIN, 36);
  disc(pen, ORIGIN, 18, strip.shirt);
  if (picture?.naturalWidth)
    return clipped(pen, frame, 18, () => pen.drawImage(picture, -18, -18, 36, 36));
  stage.cached(pen, `head ${strip.shirt}`, inset(frame, -8), (sprite) =>
    placed(sprite, { y: 2 }, () => drawHead(sprite, strip, 'glad')),
  );
}

type Easel = Pick<Stage<unknown, unknown>, 'size' | 'cached'>;

/** Each plate keeps `aside` from the middle, for a playfield that rises between them. */
export function drawVersus(
  stage: Easel,
  pen: Pen,
  contenders: readonly Contender[],
  aside = 0,
): void {
  const middle = stage.size.width / 2;
  const width = Math.min(middle - aside - 8, 210);
  contenders.forEach((contender, seat) => {
    const { name, score, note, isLit } = contender;
    const side = seat === 0 ? -1 : 1;
    const out = (distance: number, y = 27): Vec => xy(middle + side * (aside + distance), y);
    const rim = isLit ? { stroke: '#ffd23f', width: 2.2 } : { stroke: '#ffffff30', width: 1.2 };
    const lettering = { align: seat === 0 ? 'left' : 'right', maxWidth: width - 100 } as const;
    box(pen, rectAround(out(3 + width / 2), width, 42), 21, { ...rim, fill: '#17113ad8' });
    placed(pen, out(width - 18), () => drawFace(stage, pen, contender));
    text(pen, name, out(width - 42, note ? 20 : 27), { ...lettering, size: 14 });
    if (note) text(pen, note, out(width - 42, 36), { ...lettering, size: 12, color: '#cfc6ff' });
    text(pen, score, out(33, 28), { size: 25, weight: 700, color: '#ffd23f', maxWidth: 48 });
  });
}

interface Result {
  level: number;
  /** Null when it is the player, alone at her device. */
  winnerName: string | null;
  stars: number;
  facts: Summary['facts'];
}

function resultOf({ level, winnerName, stars, facts }: Result): Summary {
  if (winnerName !== null) return { title: t('{name} wins', { name: winnerName }), facts };
  return { title: roundOf(level).isFinal ? t('The cup is yours!') : t('You win!'), stars, facts };
}

export function contenderAt(entry: Entry, seat: number): Pick<Contender, 'name' | 'strip'> {
  return { name: at(namesOf(entry), seat), strip: stripAt(entry, seat) };
}

export function resultFor(
  entry: Entry,
  winner: number | null,
  stars: number,
  facts: Summary['facts'],
): Summary {
  if (winner === null) return { title: t('A draw'), facts };
  const winnerName = winner === 0 && entry.company === 'alone' ? null : at(namesOf(entry), winner);
  return resultOf({ level: entry.level, winnerName, stars, facts });
}

export function seatName(party: Party, seat: number, level: number): string {
  const usual = party.you === null ? t('Player {number}', { number: seat + 1 }) : rivalName(level);
  return nameAt(party, seat, usual);
}

/** Who sits in a seat of a match that may also be played online. */
export function seatedContender(
  party: Party,
  seat: number,
  level: number,
): Pick<Contender, 'name' | 'strip' | 'picture'> {
  const strip = seat === 0 ? ATHLETES.jo : rivalStrip(level);
  return { name: seatName(party, seat, level), strip, picture: party.faces?.[seat] };
}

export function seatedResult(
  party: Party,
  places: readonly number[] = [],
  result: Omit<Result, 'winnerName'>,
): Summary {
  if (!places.includes(2)) return { title: t('A draw'), facts: result.facts };
  const winner = places.indexOf(1);
  return resultOf({
    ...result,
    winnerName: winner === party.you ? null : seatName(party, winner, result.level),
  });
}

export function clockOf(ticksLeft: number): string {
  const seconds = Math.max(0, Math.ceil(ticksLeft / TICKS_PER_SECOND));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
