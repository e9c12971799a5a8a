/** Where each token stands or hops, and drawing them from back to front. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import {
  type AtTable,
  type Camera,
  disc,
  fade,
  type Frame,
  line,
  oval,
  type Pen,
  placed,
  pulse,
  type Stage,
  thereAndBack,
} from '@playloft/engine/stage';
import { type Act, HOP_TICKS, type Played } from '../match';
import { destinationOf, HOME, movableTokens, type TokenId, victimsAt, YARD } from '../track';
import { drawToken, TEAMS, TOKEN_AREA } from './art';
import { spotOf } from './layout';

export type Shown = AtTable<Played>;
export type LudoStage = Stage<Shown, Act>;

export interface Standing extends TokenId {
  place: number;
  /** In board squares. */
  spot: Vec;
  size: number;
}

/** Tokens that share a square shrink and stand side by side. */
export function standings({ tokens }: Played): Standing[] {
  const all = tokens.flatMap((places, seat) =>
    places.map((place, token) => ({ seat, token, place, spot: spotOf(seat, token, place) })),
  );
  return all.map((one) => {
    const crowd = all.filter(({ spot }) => vec.distance(spot, one.spot) < 0.1);
    const along = crowd.length > 1 ? crowd.indexOf(one) / (crowd.length - 1) - 0.5 : 0;
    const size =
      one.place === YARD ? 1.35 : one.place === HOME ? 0.65 : crowd.length > 1 ? 0.8 : 1.05;
    return { ...one, spot: vec.add(one.spot, { x: along * 0.55, y: along * 0.15 }), size };
  });
}

export function choices(state: Played): Standing[] {
  const movable = state.step.kind === 'to-choose' ? movableTokens(state) : [];
  return standings(state).filter(
    ({ seat, token }) => seat === state.seat && movable.includes(token),
  );
}

/** In board coordinates: where each token that can move would land, ringed wide where it would catch. */
export function drawRoutes({ state, timeMs }: LudoStage, pen: Pen): void {
  const { color } = at(TEAMS, state.seat);
  for (const { seat, token, place } of choices(state)) {
    const goal = destinationOf(state, place) ?? place;
    const route = range(goal - place + 1).map((step) => spotOf(seat, token, place + step));
    const catches = victimsAt(state, goal).length > 0;
    const radius = (catches ? 0.62 : 0.34) + 0.06 * pulse(timeMs, 700);
    line(pen, route, fade('#2a1b3d', 0.55), 0.14, [0.01, 0.33]);
    disc(pen, spotOf(seat, token, goal), radius, {
      fill: fade(color, 0.55),
      stroke: '#2a1b3d',
      width: 0.08,
    });
  }
}

export function drawTokens(
  stage: LudoStage,
  pen: Pen,
  camera: Camera,
  { blend }: Frame<Shown>,
): void {
  const { state, tweens, timeMs } = stage;
  const { step } = state;
  const offered = choices(state).map(({ token }) => token);
  const shown = standings(state).map(({ seat, token, place, spot, size }) => {
    const name = `token ${seat} ${token}`;
    const playing = seat === state.seat;
    const hopping = playing && step.kind === 'hopping' && step.token === token;
    const share = hopping ? (HOP_TICKS - step.ticksLeft + blend) / HOP_TICKS : 0;
    const target = hopping
      ? vec.mix(spotOf(seat, token, place), spotOf(seat, token, place + 1), share)
      : spot;
    // A token that is caught slides all the way back to its yard.
    const lagMs = place === YARD && !hopping ? 110 : 18;
    const eager = playing && offered.includes(token);
    return {
      seat,
      eager,
      foot: camera.toStage({
        x: tweens.chase(`${name} x`, target.x, lagMs),
        y: tweens.chase(`${name} y`, target.y, lagMs),
      }),
      lift: hopping ? 22 * thereAndBack(share) : eager ? 12 * pulse(timeMs, 520) : 0,
      scale: (tweens.value(`${name} size`, size) * camera.zoom) / 40,
    };
  });
  for (const { seat, eager, foot, lift, scale } of shown.toSorted((a, b) => a.foot.y - b.foot.y)) {
    placed(pen, { x: foot.x, y: foot.y + 7 * scale, scale }, () => {
      oval(pen, { x: 3, y: 6 }, 19, 9, fade('#0a0618', 0.3));
      if (eager)
        oval(pen, { x: 0, y: 3 }, 25, 15, {
          fill: fade('#ffffff', 0.7),
          stroke: '#2a1b3d',
          width: 2.5,
        });
      placed(pen, { y: -lift }, () =>
        stage.cached(pen, `token ${seat}`, TOKEN_AREA, (sprite) => drawToken(sprite, seat)),
      );
    });
  }
}
