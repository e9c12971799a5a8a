/** Picking a sticker up and putting it down: by dragging, by two taps, or by keys. */
import { at, minBy, range, type Vec, vec } from '@playloft/engine/rules';
import {
  contains,
  type Drag,
  rectAround,
  sounds,
  type Target,
  type View,
} from '@playloft/engine/stage';
import { type Sticker, STICKER_NAMES } from '../../kits/stickers/names';
import { t } from '../messages';
import { isDecorating, type State } from '../rules';
import { decorationsFor, placesOf, TRAY_SIZE } from '../scenes';
import {
  hundredthsOf,
  layoutFor,
  placeCentre,
  pointIn,
  stickerSizeIn,
  type StickerStage,
} from './layout';

/** A finger that has moved less than this has tapped. */
const TAP_SLOP = 10;
/** How near its own shadow a sticker must be let go, in sticker widths. Small hands are not exact. */
const MAGNET = 0.85;
const KEY_SPOTS = [20, 50, 80];

export interface Grip {
  cell: number;
  /** Which decoration it is, when it was lifted from the picture. */
  index?: number;
  /** Absent while it waits in the tray for a second tap. */
  point?: Vec;
}

export interface Hand extends Pick<View, 'press' | 'hover' | 'targets'> {
  grip(): Grip | undefined;
  drop(this: void): void;
}

/** What lies in a cell of the tray. */
export function stickerIn(state: State, cell: number): Sticker | undefined {
  if (isDecorating(state)) return decorationsFor(state)[cell];
  const place = state.tray[cell];
  return place === undefined || state.pinned.includes(place)
    ? undefined
    : at(placesOf(state), place)[0];
}

export function createHand(stage: StickerStage): Hand {
  let grip: Grip | undefined;
  const drop = (): void => void (grip = undefined);

  function pin(cell: number, point: Vec): void {
    const layout = layoutFor(stage.size);
    const place = at(stage.state.tray, cell);
    const near =
      vec.distance(point, placeCentre(layout, stage.state, place)) <
      MAGNET * stickerSizeIn(layout.picture);
    if (near) stage.play({ kind: 'pin', cell, place });
    else if (contains(layout.picture, point)) stage.nudge(point);
  }

  function putDown({ cell, index }: Grip, point: Vec): void {
    const { picture, tray } = layoutFor(stage.size);
    const spot = hundredthsOf(picture, point);
    const returned = contains(tray, point);
    drop();
    if (!isDecorating(stage.state)) pin(cell, point);
    else if (index !== undefined)
      stage.play(returned ? { kind: 'peel', index } : { kind: 'shift', index, ...spot });
    else if (!returned && !stage.play({ kind: 'stick', cell, ...spot })) stage.nudge(point);
  }

  function gripAt(point: Vec): Grip | undefined {
    const { state } = stage;
    const { cells, picture } = layoutFor(stage.size);
    const cell = cells.indexAt(point);
    if (cell !== undefined) return stickerIn(state, cell) && { cell };
    const gapTo = (index: number): number =>
      vec.distance(point, pointIn(picture, at(state.decorations, index)));
    const touched = range(state.decorations.length).filter(
      (index) => gapTo(index) < 0.35 * stickerSizeIn(picture),
    );
    const index = minBy(touched.reverse(), gapTo);
    return index === undefined ? undefined : { cell: at(state.decorations, index).cell, index };
  }

  function carry(lifted: Grip, start: Vec): Drag {
    let dragged = false;
    grip = Object.assign(lifted, { point: start });
    stage.sound(sounds.pick);
    return {
      cancel: drop,
      move(point) {
        dragged ||= vec.distance(point, start) > TAP_SLOP;
        lifted.point = point;
      },
      release(point) {
        if (grip !== lifted) return;
        if (dragged || lifted.index !== undefined) putDown(lifted, point);
        else grip = { cell: lifted.cell };
      },
    };
  }

  function placeTargets(held: Grip): Target[] {
    const { state } = stage;
    const layout = layoutFor(stage.size);
    const spots = isDecorating(state)
      ? KEY_SPOTS.flatMap((y) =>
          KEY_SPOTS.map((x) => ({
            label: t('{x}% across, {y}% down', { x, y }),
            point: pointIn(layout.picture, { x, y }),
          })),
        )
      : placesOf(state)
          .map(([sticker], place) => ({
            label: t('Shadow of the {sticker}', { sticker: STICKER_NAMES[sticker] }),
            point: placeCentre(layout, state, place),
          }))
          .filter((_spot, place) => !state.pinned.includes(place));
    const size = stickerSizeIn(layout.picture);
    return spots.map(({ label, point }) => ({
      id: label,
      label,
      area: rectAround(point, size),
      choose: () => putDown(held, point),
    }));
  }

  function trayTargets(): Target[] {
    const { cells, tick } = layoutFor(stage.size);
    const stickers = range(TRAY_SIZE).flatMap((cell) => {
      const sticker = stickerIn(stage.state, cell);
      return sticker
        ? {
            id: `cell ${cell}`,
            label: STICKER_NAMES[sticker],
            area: cells.cell(cell),
            choose: () => void (grip = { cell }),
          }
        : [];
    });
    const finish = {
      id: 'finish',
      label: t('Finish', { context: 'end the game' }),
      area: tick,
      choose: () => void stage.play({ kind: 'finish' }),
    };
    return isDecorating(stage.state) ? [...stickers, finish] : stickers;
  }

  const isOnTick = (point: Vec): boolean =>
    isDecorating(stage.state) && contains(layoutFor(stage.size).tick, point);

  function finishAt(point: Vec): void {
    if (isOnTick(point)) stage.play({ kind: 'finish' });
  }

  return {
    grip: () => grip,
    drop,
    targets: () => (grip ? placeTargets(grip) : trayTargets()),
    hover: (point) => isOnTick(point) || gripAt(point) !== undefined,
    press(point) {
      if (grip?.point) return undefined;
      if (isOnTick(point)) return { release: finishAt };
      if (grip && contains(layoutFor(stage.size).picture, point)) {
        putDown(grip, point);
        return undefined;
      }
      const lifted = gripAt(point);
      return lifted && carry(lifted, point);
    },
  };
}
