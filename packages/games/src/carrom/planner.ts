/** How the computer finds a strike: list the pockets on by eye, then try each on an imagined board. */
import { clone, range, type Rng, vec } from '@playloft/engine/rules';
import { aimAt, ghostFor, type Marksman } from '../kits/table/aiming';
import { isLaneClear } from '../kits/table/table';
import {
  BOARD,
  COIN_RADIUS,
  colorOf,
  flick,
  freePlaces,
  type Kind,
  type Piece,
  type Shot,
  sideOf,
  slide,
  STRIKER_RADIUS,
  strikerAt,
} from './board';
import { t } from './messages';
import type { Options } from './meta';
import { judge, pocketed, type Position } from './referee';

export interface Rival extends Marksman {
  name: string;
  /** Multiplies the player's score. */
  worth: number;
}

export const RIVALS: Record<Exclude<Options['opponent'], 'friend'>, Rival> = {
  easy: { name: t('Momo'), worth: 1, ideas: 2, shake: 300 },
  medium: { name: t('Kiki'), worth: 2, ideas: 7, shake: 110 },
  hard: { name: t('Raja'), worth: 3, ideas: 28, shake: 22 },
};

const THINNEST_CUT = 0.3;

function wantedCoins({ coins, seat, queenOwner }: Position): Piece[] {
  const inPlay = coins.filter(({ pocket }) => pocket === null);
  const own = inPlay.filter(({ kind }) => kind === colorOf(seat));
  const queen = inPlay.filter(({ kind }) => kind === 'queen');
  if (own.length === 1 && queenOwner === null && queen.length > 0) return queen;
  return own.length < 9 ? [...queen, ...own] : own;
}

function directShots(position: Position, places: readonly number[]): Shot[] {
  const { coins } = position;
  const shots = wantedCoins(position).flatMap((coin) => {
    const others = coins.filter((other) => other !== coin);
    const open = BOARD.pockets.filter((pocket) => isLaneClear(others, coin, pocket, COIN_RADIUS));
    return open.flatMap((pocket) => {
      const ghost = ghostFor(coin, pocket, STRIKER_RADIUS);
      return places.flatMap((place) => {
        const striker = strikerAt(sideOf(position), place);
        const cut = vec.dot(
          vec.normalize(vec.subtract(ghost, striker)),
          vec.normalize(vec.subtract(pocket, coin)),
        );
        if (cut < THINNEST_CUT || !isLaneClear(others, striker, ghost, STRIKER_RADIUS)) return [];
        const length = vec.distance(striker, ghost) + vec.distance(coin, pocket);
        const power = Math.min(90, Math.round(14 + (0.3 * length) / cut));
        // A dead straight strike tends to follow its piece into the pocket.
        return {
          shot: { place, angle: aimAt(striker, ghost), power },
          ease: Math.min(cut, 0.9) / (40 + length),
        };
      });
    });
  });
  return shots.toSorted((a, b) => b.ease - a.ease).map(({ shot }) => shot);
}

/** Direct pockets first, then firm hits that may scatter something in. */
export function ideasFor(position: Position, { ideas }: Marksman, rng: Rng): Shot[] {
  const coarse = freePlaces(position.coins, sideOf(position), 55);
  const places = coarse.length > 0 ? coarse : freePlaces(position.coins, sideOf(position), 1);
  const direct = directShots(position, places).slice(0, Math.ceil(ideas * 0.6));
  const hopeful = range(ideas - direct.length).map(() => {
    const place = rng.pick(places);
    const target = vec.add(rng.pick(wantedCoins(position)), {
      x: rng.range(-3, 3),
      y: rng.range(-3, 3),
    });
    return {
      place,
      angle: aimAt(strikerAt(sideOf(position), place), target),
      power: rng.int(70, 100),
    };
  });
  return [...direct, ...hopeful];
}

export function worthOf(before: Position, shot: Shot): number {
  const { coins, seat, queenOwner, covering, owed } = before;
  const position = clone({ coins, seat, queenOwner, covering, owed });
  const pieces = [flick(sideOf(before), shot), ...position.coins];
  const down: Kind[] = [];
  while (slide(pieces, ({ kind, disc }) => kind === 'pocket' && down.push(disc.kind)));
  const { call, strikesAgain, winner } = judge(position, down);
  if (winner !== null) return winner === seat ? 1000 : -1000;
  const gain = (side: number): number =>
    pocketed(position.coins, colorOf(side)).length - pocketed(coins, colorOf(side)).length;
  const queen = call === 'queen-covered' || call === 'queen-down' ? 70 : 0;
  return (
    50 * (gain(seat) - gain(1 - seat)) +
    queen +
    (strikesAgain ? 60 : 0) -
    (call === 'foul' ? 80 : 0)
  );
}
