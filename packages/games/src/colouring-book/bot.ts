import { range, sin } from '@playloft/engine/rules';
import { edits, scripted } from '../kits/playroom/album';
import { CRAYONS, regionsOf } from './pages';
import type { Edit } from './rules';

const scribble = (x: number, y: number, across: number): number[] =>
  range(14).flatMap((step) => [x + across * step, y + Math.round(22 * sin(step * 0.9))]);

export const bot = scripted<Edit>(() => [
  ...edits(
    regionsOf(0)
      .flatMap(({ paint, print }, fill) =>
        print === undefined ? [{ fill, crayon: CRAYONS.indexOf(paint) }] : [],
      )
      .toReversed(),
  ),
  { edit: { stroke: { region: 0, crayon: 0, brush: 'rainbow', path: scribble(10, 105, 29) } } },
  { edit: { stroke: { region: 0, crayon: 1, brush: 'stars', path: scribble(10, 30, 22) } } },
]);
