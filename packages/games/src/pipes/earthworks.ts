/** Hedges part tiles that lie side by side, and tunnels join tiles that do not. Both change the tiling. */
import { at, range, type Rng } from '@playloft/engine/rules';
import { t } from './messages';
import { facing, opens, type Tiling } from './tiling';

export interface Border {
  tile: number;
  side: number;
}

export const FIRST_LEVEL = { hedge: 8, secondWell: 12, tunnel: 16 };
export const LESSONS = {
  hedge: t('No pipe may run into a hedge'),
  secondWell: t('Two wells share the watering'),
  tunnel: t('A tunnel comes out on the opposite side'),
};

const TILES_A_HEDGE = 8;
const TUNNELS = 2;

function bordersOf({ sides, beyond }: Tiling): Border[] {
  return beyond.flatMap((_, tile) => range(sides).map((side) => ({ tile, side })));
}

/** Each runs the length of a line of tiles. Returns their mouths, in pairs. */
export function digTunnels({ sides, beyond }: Tiling, rng: Rng): Border[] {
  const past = (tile: number, side: number): number => at(at(beyond, tile), side);
  const endOf = (tile: number, side: number): number =>
    past(tile, side) < 0 ? tile : endOf(past(tile, side), side);
  return range(TUNNELS).flatMap((side) => {
    const back = facing(side, sides);
    const tile = rng.pick(range(beyond.length).filter((one) => past(one, side) < 0));
    const far = endOf(tile, back);
    [at(beyond, tile)[side], at(beyond, far)[back]] = [far, tile];
    return [
      { tile, side },
      { tile: far, side: back },
    ];
  });
}

/** They grow only where no pipe was laid, and never in a tunnel. */
export function plantHedges(
  tiling: Tiling,
  laid: readonly number[],
  mouths: readonly Border[],
  rng: Rng,
): Border[] {
  const { sides, beyond } = tiling;
  const sites = bordersOf(tiling).filter(
    ({ tile, side }) =>
      at(at(beyond, tile), side) > tile &&
      !opens(at(laid, tile), side) &&
      !mouths.some((mouth) => mouth.tile === tile),
  );
  const hedges = rng.shuffled(sites).slice(0, Math.floor(laid.length / TILES_A_HEDGE));
  for (const { tile, side } of hedges) {
    at(beyond, at(at(beyond, tile), side))[facing(side, sides)] = -1;
    at(beyond, tile)[side] = -1;
  }
  return hedges;
}
