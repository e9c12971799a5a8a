/** A sound bridge for a site: the cheapest of some usual forms, with steel wherever wood gave way. */
import { at, once, range, vec } from '@playloft/engine/rules';
import { isBuildable, isStocked, type Site, SITES, TOP } from './sites';
import type { Beam, Material } from './state';
import { costOf, isAcross, MATERIALS, stepTrial, trialOf } from './trial';

function beamOf(material: Material, fromX: number, fromY: number, toX: number, toY: number): Beam {
  const beam = { material, from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
  return material === 'wood' && vec.distance(beam.from, beam.to) > MATERIALS.wood.longest
    ? { ...beam, material: 'steel' }
    : beam;
}

/** Triangles above the road, or for a negative height below it. */
function truss(bays: readonly number[], height: number): Beam[] {
  return bays.flatMap((x) => [
    beamOf('wood', x, 0, x + 1, height),
    beamOf('wood', x + 1, height, x + 2, 0),
    ...(bays.includes(x + 2) ? [beamOf('wood', x + 1, height, x + 3, height)] : []),
  ]);
}

function formsFor(site: Site): Beam[][] {
  const { span, footing } = site;
  const bays = range(span / 2).map((bay) => 2 * bay);
  const trusses = [1, 2, 3, -1, -2, -3].map((height) => truss(bays, height));
  const stays = bays
    .slice(1)
    .flatMap((x) =>
      [0, span].flatMap((bank) =>
        Math.abs(x - bank) <= span / 2 ? beamOf('cable', bank, TOP, x, 0) : [],
      ),
    );
  const struts = [beamOf('wood', 0, -2, 2, 0), beamOf('wood', span, -2, span - 2, 0)];
  const onRock = [beamOf('steel', span / 2, -2, span / 2, 0)];
  const halves = [-1, 1, 2].map((height) => [
    ...onRock,
    ...[0, 1].flatMap((half) =>
      truss(
        bays.filter((x) => x >= span / 2 === (half === 1)),
        height,
      ),
    ),
  ]);
  const joints = bays.slice(1);
  const hungFrom = (x: number, reach: number): Beam[] =>
    joints.flatMap((joint) =>
      Math.abs(joint - x) <= reach ? beamOf('cable', x, TOP, joint, 0) : [],
    );
  const props = [4, span - 4].flatMap((pier) =>
    [-2, 0, 2].map((aside) => beamOf('wood', pier, -2, pier + aside, 0)),
  );
  const braced = (frame: Beam[]): Beam[][] => [
    frame,
    ...trusses.map((more) => [...frame, ...more]),
  ];
  const own = {
    banks: [],
    ledges: [
      struts,
      ...[-1, 1, 2].map((height) => [...struts, ...truss(bays.slice(1, -1), height)]),
    ],
    rock: halves,
    pylons: [stays],
    piers: braced(props),
    balloon: braced(hungFrom(span / 2, 6)),
    cliff: braced([...hungFrom(0, Math.min(6, span - 4)), beamOf('wood', span, -2, span - 2, 0)]),
  }[footing];
  return [...own, ...trusses]
    .map((frame) => [...bays.map((x) => beamOf('road', x, 0, x + 2, 0)), ...frame])
    .filter((beams) =>
      beams.every(({ from, to }) => isBuildable(site, from) && isBuildable(site, to)),
    );
}

function strengthened(site: Site, beams: Beam[]): Beam[] | undefined {
  const trial = trialOf(site, beams);
  const isWhole = (): boolean => trial.members.every(({ worst }) => worst < 1);
  while (isWhole() && trial.ruinTicks === 0 && !isAcross(trial, site.span))
    stepTrial(trial, site.span, () => {});
  if (isWhole()) return trial.ruinTicks === 0 ? beams : undefined;
  const weak = beams.filter(
    ({ material }, index) => material === 'wood' && at(trial.members, index).worst > 0.9,
  );
  return weak.length > 0
    ? strengthened(
        site,
        beams.map((beam) => (weak.includes(beam) ? { ...beam, material: 'steel' } : beam)),
      )
    : undefined;
}

export function designFor(site: Site): Beam[] {
  let best: Beam[] = [];
  for (const form of formsFor(site).toSorted((a, b) => costOf(a) - costOf(b))) {
    const isDearer = best.length > 0 && costOf(form) >= costOf(best);
    const sound = isDearer ? undefined : strengthened(site, form);
    const isSupplied = sound?.every(({ material }) => isStocked(site, material));
    if (sound && isSupplied && (best.length === 0 || costOf(sound) < costOf(best))) best = sound;
  }
  return best;
}

export const DESIGNS = SITES.map((site) => once(() => designFor(site)));
