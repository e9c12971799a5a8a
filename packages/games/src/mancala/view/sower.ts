/** The last move, shown seed by seed. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import { centreOf, easeInOut, type Pen, placed, progress, shape, xy } from '@playloft/engine/stage';
import { lit } from '../../kits/arcade/view/toon';
import type { Position } from '../match';
import { paceOf } from '../pace';
import { sideOf, sow, storeOf } from '../sowing';
import { seedSpot } from './art';
import type { Layout } from './layout';

export interface Moment {
  /** What lies in each hollow. */
  hollows: number[];
  /** The seeds that are in the air. */
  flying: Vec[];
  hand?: Vec;
}

const HAND =
  'M-15 22q-9-10-13-22q-1-7 5-5l6 8v-25q4-7 8 0v14v-19q4-7 8 0v19v-17q4-7 8 0v19v-12q4-6 7 0v24q0 10-5 16v12h-24z';

export function momentOf(position: Position, layout: Layout, ageMs: number): Moment {
  const { last, variant } = position;
  const { liftMs, seedMs, sownMs, doneMs } = paceOf(position);
  if (!last || ageMs >= doneMs) return { hollows: position.hollows, flying: [] };
  const { path, emptied } = sow(last.hollows, last.pit, variant);
  const travelled = Math.max(0, Math.min(path.length, (ageMs - liftMs) / seedMs));
  const dropped = Math.floor(travelled);
  const hollows = last.hollows.map(
    (seeds, hollow) =>
      (hollow === last.pit ? 0 : seeds) +
      path.slice(0, dropped).filter((one) => one === hollow).length,
  );

  if (ageMs > sownMs) {
    const share = easeInOut(progress(ageMs, sownMs, doneMs - sownMs));
    const store = layout.hollow(storeOf(sideOf(last.pit)));
    const flying = emptied.flatMap((pit) =>
      range(at(hollows, pit)).map((seed) =>
        vec.mix(seedSpot(layout.hollow(pit), seed), seedSpot(store, seed + pit), share),
      ),
    );
    return {
      hollows: hollows.map((seeds, hollow) => (emptied.includes(hollow) ? 0 : seeds)),
      flying,
    };
  }
  const stops = [last.pit, ...path].map((hollow) => centreOf(layout.hollow(hollow)));
  const over = vec.mix(
    at(stops, dropped),
    stops[dropped + 1] ?? at(stops, dropped),
    easeInOut(travelled - dropped),
  );
  const hand = vec.add(over, xy(0, -14 * progress(ageMs, 0, liftMs)));
  const flying = range(path.length - dropped).map((seed) =>
    vec.add(hand, vec.fromAngle(seed * 2.4, 5 * Math.sqrt(seed))),
  );
  return { hollows, flying, hand };
}

export function drawOpenHand(pen: Pen, hand: Vec, scale: number): void {
  placed(pen, { x: hand.x + 7, y: hand.y + 12, scale }, () => shape(pen, HAND, '#12050040'));
  placed(pen, { ...hand, scale }, () => shape(pen, HAND, lit(pen, '#c98552', 34, 1.4)));
}
