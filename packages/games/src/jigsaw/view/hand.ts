/** What she has taken up, by drag, by tap or by key. */
import { at, clamp, minBy, vec, type Vec } from '@playloft/engine/rules';
import {
  contains,
  type Drag,
  type KeyInput,
  sounds,
  type Stage,
  type Viewport,
  xy,
} from '@playloft/engine/stage';
import { isWay } from '../../kits/arcade/view/flicks';
import { STEPS } from '../../kits/puzzles/view/steps';
import type { Move } from '../rules';
import { isHome, MARGIN, middleOf, SIDE, type State } from '../state';
import { roomFor, type Tray } from './tray';

export interface Hand {
  /** `spot` is the piece's middle on the mat, once it has left its place. */
  held: { piece: number; spot: Vec | undefined } | undefined;
  spotOf(piece: number): Vec | undefined;
  press(this: void, point: Vec): Drag | undefined;
  key(this: void, input: KeyInput): boolean;
  takeUp(piece: number, spot?: Vec): void;
}

export function createHand(stage: Stage<State, Move>, viewport: Viewport, tray: Tray): Hand {
  const { columns, rows } = stage.state;
  const onMat = (place: number): number => Math.round(clamp(place, -MARGIN, SIDE + MARGIN));
  const toMat = (point: Vec): Vec => viewport.camera().toWorld(point);

  function putDown(spot: Vec | undefined): void {
    if (hand.held && spot)
      stage.play({ piece: hand.held.piece, x: onMat(spot.x), y: onMat(spot.y) });
    hand.held = undefined;
  }

  function carry(piece: number, start: Vec, grip: Vec): Drag {
    hand.takeUp(piece);
    return {
      move(point) {
        if (hand.held && vec.distance(point, start) > 6)
          hand.held.spot = vec.add(toMat(point), grip);
      },
      release(point) {
        if (!hand.held?.spot) return;
        if (!contains(roomFor(stage.size).tray, point)) return putDown(hand.held.spot);
        stage.play({ putBack: piece });
        hand.held = undefined;
      },
      cancel: () => void (hand.held = undefined),
    };
  }

  function grab(point: Vec): Drag | undefined {
    if (hand.held) return undefined;
    const loose = stage.state.pieces.flatMap((one, piece) => {
      const spot = hand.spotOf(piece);
      return spot && !isHome(one) ? [{ piece, grip: vec.subtract(spot, toMat(point)) }] : [];
    });
    const nearest = minBy(loose, ({ grip }) => vec.length(grip));
    return nearest && vec.length(nearest.grip) < (0.7 * SIDE) / rows
      ? carry(nearest.piece, point, nearest.grip)
      : undefined;
  }

  const hand: Hand = {
    held: undefined,
    spotOf(piece) {
      const { home, offset } = at(stage.state.pieces, piece);
      return offset ? vec.add(middleOf(stage.state, home), offset) : undefined;
    },
    takeUp(piece, spot) {
      hand.held = { piece, spot };
      stage.sound(sounds.pick);
    },
    press(point) {
      const well = tray.shown().find(({ area }) => contains(area, point));
      if (well)
        return carry(well.piece, point, xy(0, stage.size.touch ? -30 / viewport.camera().zoom : 0));
      if (!contains(roomFor(stage.size).window, point)) return undefined;
      return viewport.press(point, { grab, tap: (spot) => putDown(toMat(spot)) });
    },
    key({ action }) {
      const { held } = hand;
      if (!held?.spot || !action) return false;
      if (isWay(action)) {
        const { x, y } = STEPS[action];
        held.spot = xy(
          onMat(held.spot.x + (x * SIDE) / columns),
          onMat(held.spot.y + (y * SIDE) / rows),
        );
        viewport.bring(held.spot);
      } else putDown(action === 'confirm' ? held.spot : undefined);
      return true;
    },
  };
  return hand;
}
