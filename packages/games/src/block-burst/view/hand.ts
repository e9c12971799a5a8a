/** Picking a shape up and putting it down, by drag, by two taps or by keyboard. */
import { at, range, type Vec, vec } from '@playloft/engine/rules';
import { centreOf, contains, type Drag, sounds, type Target } from '@playloft/engine/stage';
import { anchorsFor, CELLS, columnOf, fits, isOnBoard, type Piece, rowOf, shapeOf } from '../board';
import { t } from '../messages';
import { footprint, landingFor, layoutFor } from './layout';
import type { BurstStage } from './sprites';

/** A press that moves less than this is a tap. */
const TAP_SLOP = 10;
/** A tap on the board is rougher than a drag, so it reaches further. */
const TAP_REACH_CELLS = 1.5;

export interface Grip {
  slot: number;
  piece: Piece;
  /** Where the shape is held, or undefined while it is only selected in the tray. */
  centre?: Vec;
  /** Where it would land. */
  anchor?: number;
}

export interface Hand {
  grip(): Grip | undefined;
  pick(slot: number): void;
  drop(this: void): void;
  press(this: void, point: Vec): Drag | undefined;
  hover(this: void, point: Vec): boolean;
  targets(this: void): Target[];
}

export function createHand(stage: BurstStage): Hand {
  let grip: Grip | undefined;
  let dragging = false;

  const slotAt = (point: Vec): number =>
    layoutFor(stage.size).slots.findIndex(
      (area, slot) => stage.state.tray[slot] && contains(area, point),
    );

  function drop(): void {
    grip = undefined;
    dragging = false;
  }

  function pick(slot: number): void {
    const piece = stage.state.tray[slot];
    if (!piece) return;
    grip = { slot, piece };
    stage.sound(sounds.pick);
  }

  function holdAt(centre: Vec, reachCells?: number): void {
    if (!grip) return;
    const anchor = landingFor(
      layoutFor(stage.size),
      stage.state.board,
      grip.piece,
      centre,
      reachCells,
    );
    grip = { ...grip, centre, anchor };
  }

  function putDown(): void {
    if (!grip?.centre) return;
    const { slot, anchor, centre } = grip;
    if (anchor !== undefined) {
      drop();
      stage.play({ slot, anchor });
    } else if (contains(layoutFor(stage.size).grid.area, centre)) {
      stage.nudge(centre, t('No room there'));
    }
  }

  function dragFrom(start: Vec): Drag {
    const { lift } = layoutFor(stage.size);
    const move = (point: Vec): void => {
      const moved = grip?.centre !== undefined || vec.distance(point, start) > TAP_SLOP;
      if (dragging && moved) holdAt({ x: point.x, y: point.y - lift });
    };
    dragging = true;
    return {
      move,
      release(point) {
        move(point);
        dragging = false;
        if (!grip?.centre) return;
        putDown();
        drop();
      },
      cancel: drop,
    };
  }

  function placeTargets({ piece }: Grip): Target[] {
    const layout = layoutFor(stage.size);
    const { board } = stage.state;
    const [firstFit] = anchorsFor(board, piece);
    const anchors = range(CELLS).filter((anchor) => isOnBoard(shapeOf(piece), anchor));
    return anchors.map((anchor) => {
      const area = footprint(layout, piece, anchor);
      const verdict = fits(board, piece, anchor) ? t('fits') : t('blocked');
      const focus = (): void => holdAt(centreOf(area), 0.1);
      return {
        id: `place ${anchor}`,
        label: t('Row {row}, column {column}: {verdict}', {
          row: rowOf(anchor) + 1,
          column: columnOf(anchor) + 1,
          verdict,
        }),
        area,
        first: anchor === firstFit,
        focus,
        choose() {
          focus();
          putDown();
        },
      };
    });
  }

  function trayTargets(): Target[] {
    const { slots } = layoutFor(stage.size);
    return stage.state.tray.flatMap((piece, slot) => {
      if (!piece) return [];
      const { name, width, height } = shapeOf(piece);
      const label = t('Shape {shape}: {name}, {width} wide and {height} high', {
        shape: slot + 1,
        name,
        width,
        height,
      });
      return { id: `slot ${slot}`, label, area: at(slots, slot), choose: () => pick(slot) };
    });
  }

  return {
    grip: () => grip,
    pick,
    drop,
    press(point) {
      if (dragging) return undefined;
      const slot = slotAt(point);
      if (slot >= 0) {
        pick(slot);
        return dragFrom(point);
      }
      const onBoard = contains(layoutFor(stage.size).grid.area, point);
      if (!onBoard) drop();
      if (!grip) return undefined;
      const aim = (spot: Vec): void => holdAt(spot, TAP_REACH_CELLS);
      aim(point);
      return { move: aim, release: putDown };
    },
    hover(point) {
      const onBoard = contains(layoutFor(stage.size).grid.area, point);
      if (grip && onBoard) holdAt(point, TAP_REACH_CELLS);
      else if (grip) grip = { slot: grip.slot, piece: grip.piece };
      return slotAt(point) >= 0;
    },
    targets: () => (grip ? placeTargets(grip) : trayTargets()),
  };
}
