/** Who plays a game for up to four at one device. People take the first seats, and computers the rest. */
import { lerp, type Meta, moves, type Strength, strengthOption } from '@playloft/engine/rules';
import { t } from '../messages';

export const MOST_SEATS = 4;
/** The field by which a move names its seat. */
export const seatField = moves.int(0, MOST_SEATS - 1);

export interface CouchOptions {
  people: '1' | '2' | '3' | '4';
  rivals: Strength;
}

export function couchOptions(): Meta<CouchOptions>['options'] {
  const shared = (['2', '3', '4'] as const).map((value) => ({
    value,
    label: t('{count} people', { count: value }),
    local: true as const,
  }));
  return {
    people: {
      label: t('Players'),
      default: '1',
      choices: [{ value: '1', label: t('Just me') }, ...shared],
    },
    rivals: strengthOption(t('Computer')),
  };
}

const SKILLS: Record<Strength, [first: number, last: number]> = {
  easy: [0, 0.55],
  medium: [0.35, 0.8],
  hard: [0.7, 1],
};

/** From 0 to 1. Each strength sharpens from a game's first level to its last. */
export function skillOf(strength: Strength, level: number, levels: number): number {
  return lerp(...SKILLS[strength], (level - 1) / (levels - 1));
}

/** The chosen character takes the first seat, and the others follow in their order. */
export function castFrom<Name>(all: readonly Name[], chosen: Name, seats: number): Name[] {
  return [chosen, ...all.filter((name) => name !== chosen)].slice(0, seats);
}
