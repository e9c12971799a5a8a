import { at, cellBeyond, type Offset } from '@playloft/engine/rules';
import type { Light, Slant, State } from './state';

/** Clockwise from the right. */
export const WAYS: readonly Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Light that leaves a square's middle, towards the next. */
export interface Beam {
  cell: number;
  way: number;
  light: Light;
}

type Bench = Pick<State, 'size' | 'fittings'>;

export function reflected(way: number, slant: Slant): number {
  return slant === '/' ? 3 - way : way ^ 1;
}

export function cellAfter(
  size: number,
  { cell, way }: Pick<Beam, 'cell' | 'way'>,
): number | undefined {
  return cellBeyond({ columns: size, rows: size }, cell, at(WAYS, way));
}

export function onwardFrom({ size, fittings }: Bench, beam: Beam): Beam[] {
  const cell = cellAfter(size, beam);
  if (cell === undefined) return [];
  const [fitting, through] = [fittings[cell], { ...beam, cell }];
  if (!fitting || fitting.kind === 'bloom') return [through];
  if (fitting.kind === 'filter')
    return beam.light & fitting.light ? [{ ...through, light: beam.light & fitting.light }] : [];
  if (!('slant' in fitting)) return [];
  const turned = { ...through, way: reflected(beam.way, fitting.slant) };
  return fitting.kind === 'splitter' ? [through, turned] : [turned];
}

export function lampBeamsIn({ fittings }: Bench): Beam[] {
  return fittings.flatMap((fitting, cell) =>
    fitting?.kind === 'lamp' ? { cell, way: fitting.way, light: fitting.light } : [],
  );
}

export function beamsIn(bench: Bench): Beam[] {
  const keyOf = ({ cell, way, light }: Beam): number => (cell * 4 + way) * 8 + light;
  const beams = new Map(lampBeamsIn(bench).map((beam) => [keyOf(beam), beam]));
  for (const beam of beams.values())
    for (const next of onwardFrom(bench, beam)) beams.set(keyOf(next), next);
  return [...beams.values()];
}

/** All the light that passes through each square, mixed. */
export function lightsIn(bench: Bench): Light[] {
  const lights = bench.fittings.map(() => 0);
  for (const { cell, light } of beamsIn(bench)) lights[cell] = at(lights, cell) | light;
  return lights;
}

export function shutBlooms(bench: Bench): number[] {
  const lights = lightsIn(bench);
  return bench.fittings.flatMap((fitting, cell) =>
    fitting?.kind === 'bloom' && fitting.light !== lights[cell] ? cell : [],
  );
}
