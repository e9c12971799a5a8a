/** Her fleet while she is still arranging it. */
import { at, createRng, type Vec } from '@playloft/engine/rules';
import { type Button, divide, type Rect, sounds } from '@playloft/engine/stage';
import { type Berth, CELLS, hullsOf, isSeaworthy, randomFleet, SIZE } from '../fleet';
import { t } from '../messages';
import type { SeaStage } from './seas';

export interface Dock {
  fleet(): Berth[];
  /** The cells of the ship that she holds. */
  held(): number[];
  pickUp(cell: number): boolean;
  moveTo(cell: number, spot: Vec): void;
  buttons(area: Rect): Button[];
}

export function createDock(stage: SeaStage, suggested: () => Berth[]): Dock {
  let arranged: Berth[] | undefined;
  let grip = { ship: 0, step: 0 };
  const fleet = (): Berth[] => arranged ?? suggested();
  const withHeld = (berth: Berth): Berth[] =>
    fleet().map((other, ship) => (ship === grip.ship ? berth : other));

  /** At the nearest place where it fits that way round. */
  function turn(): void {
    const { cell, upright } = at(fleet(), grip.ship);
    const away = (other: number): number =>
      Math.hypot(
        (other % SIZE) - (cell % SIZE),
        Math.floor(other / SIZE) - Math.floor(cell / SIZE),
      );
    const tries = CELLS.toSorted((one, other) => away(one) - away(other)).map((other) =>
      withHeld({ cell: other, upright: !upright }),
    );
    arranged = tries.find(isSeaworthy) ?? arranged;
    stage.sound(sounds.whoosh);
  }

  function shuffle(): void {
    const seed = fleet().reduce(
      (mixed, { cell }) => (mixed * 101 + cell) | 0,
      Math.round(stage.timeMs),
    );
    arranged = randomFleet(createRng(seed));
    stage.sound(sounds.whoosh);
  }

  return {
    fleet,
    held: () => at(hullsOf(fleet()), grip.ship),
    pickUp(cell) {
      const ship = hullsOf(fleet()).findIndex((hull) => hull.includes(cell));
      if (ship >= 0) grip = { ship, step: at(hullsOf(fleet()), ship).indexOf(cell) };
      return ship >= 0;
    },
    moveTo(cell, spot) {
      const { upright } = at(fleet(), grip.ship);
      const back = Math.min(grip.step, upright ? Math.floor(cell / SIZE) : cell % SIZE);
      const moved = withHeld({ cell: cell - back * (upright ? SIZE : 1), upright });
      if (!isSeaworthy(moved)) return stage.nudge(spot, t('No room there'));
      arranged = moved;
      stage.sound(sounds.place);
    },
    buttons(area) {
      const rows = divide(area, 1, 2);
      const halves = divide(at(rows, 0), 2);
      return [
        {
          id: 'ready',
          label: t('Ready'),
          color: '#f0603a',
          textSize: 20,
          area: at(rows, 1),
          choose: () => stage.attempt({ fleet: fleet() }),
        },
        {
          id: 'turn',
          label: t('Turn', { context: 'rotate a ship' }),
          color: '#1f4f8f',
          area: at(halves, 0),
          choose: turn,
        },
        {
          id: 'shuffle',
          label: t('Shuffle'),
          color: '#1f4f8f',
          area: at(halves, 1),
          choose: shuffle,
        },
      ];
    },
  };
}
