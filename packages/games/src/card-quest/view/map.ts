/** The slope's ledges, and the paths between them. */
import { at, range, type Vec } from '@playloft/engine/rules';
import {
  disc,
  line,
  type Pen,
  pulse,
  rectAround,
  type Stage,
  type StageSize,
  type Target,
  xy,
} from '@playloft/engine/stage';
import { stamp } from '../../kits/puppets/view/puppet';
import { SLOPES } from '../beasts';
import { t } from '../messages';
import type { Move } from '../rules';
import { COLUMNS, type Site, type State } from '../state';
import { waysOn } from '../trail';
import { BESTIARY, CLIMBER_ART } from './cast';
import type { Icon } from './icons';
import { drawIcon } from './tiles';

export const SITES: Record<Site, { name: string; icon: Icon }> = {
  fight: { name: t('A fight'), icon: 'paw' },
  elite: { name: t('A crowned beast'), icon: 'crown' },
  camp: { name: t('A camp'), icon: 'fire' },
  shop: { name: t('The trader'), icon: 'nut' },
  chest: { name: t('A lost pack'), icon: 'chest' },
  boss: { name: t('The boss'), icon: 'flag' },
};

function spotOf({ width, height, portrait }: StageSize, row: number, column: number): Vec {
  const stray = 9 * Math.sin(row * 2.3 + column * 4.1);
  if (portrait)
    return xy(
      width / 2 + (column - 1) * (112 - 4 * row) + stray,
      height - 62 - (row * (height - 150)) / 8,
    );
  return xy(95 + (row * (width - 165)) / 8, height * 0.66 - 7 * row + (column - 1) * 82 + stray);
}

export function mapTargets(stage: Stage<State, Move>): Target[] {
  const { trail, path } = stage.state;
  return waysOn(stage.state).map((column) => ({
    id: `ledge ${column}`,
    label: SITES[at(at(trail, path.length), column).site].name,
    area: rectAround(spotOf(stage.size, path.length, column), 64),
    choose: () => void stage.play({ column }),
  }));
}

export function drawMap(stage: Stage<State, Move>, pen: Pen): void {
  const { state, size, timeMs } = stage;
  const { trail, path } = state;
  const ledges = trail.flatMap((row, index) =>
    range(COLUMNS).map((column) => ({
      ...at(row, column),
      row: index,
      column,
      spot: spotOf(size, index, column),
    })),
  );
  for (const { row, column, spot, onward } of ledges.filter(({ site }) => site !== 'boss')) {
    for (const next of onward) {
      const isHers = path[row] === column && (path[row + 1] ?? next) === next;
      line(
        pen,
        [spot, spotOf(size, row + 1, next)],
        isHers ? '#f0602e' : '#8a6238',
        isHers ? 7 : 4,
      );
    }
  }
  for (const { row, column, spot, site } of ledges) {
    const isOpen = row === path.length && waysOn(state).includes(column);
    if (site === 'boss' && column !== 1) continue;
    if (isOpen) disc(pen, spot, (site === 'boss' ? 36 : 21) + 4 * pulse(timeMs, 900), '#ffe14d');
    disc(pen, spot, site === 'boss' ? 31 : 17, {
      fill: row < path.length ? '#b5aec2' : '#fffaf0',
      stroke: '#5c4670',
      width: 2,
    });
    const { boss } = at(SLOPES, state.slope);
    if (site === 'boss') stamp(stage, pen, boss, BESTIARY[boss].art, { ...spot, scale: 0.66 });
    else drawIcon(stage, pen, SITES[site].icon, spot.x, spot.y, 25);
  }
  const here = spotOf(size, path.length - 1, path[path.length - 1] ?? 1);
  const foot =
    path.length > 0
      ? here
      : size.portrait
        ? xy(size.width / 2 - 56, size.height - 26)
        : xy(36, here.y);
  stamp(stage, pen, state.climber, CLIMBER_ART[state.climber], {
    x: foot.x,
    y: foot.y - 4,
    scale: 0.55,
    phase: timeMs / 1200,
  });
}
