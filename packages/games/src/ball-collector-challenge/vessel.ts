/** A level as the rules see it: its glass, and the stations that a ball passes on its way down. */
import { at, type Vec } from '@playloft/engine/rules';
import { type Field, fieldOf } from './field';
import { crossingsOf, isForm, outlineOf } from './forms';
import { type Glass, glassOf, NECK, ROOM, TUBE_RADIUS } from './glass';
import { LEVELS } from './levels/index';
import { type Colour, type Fitting, type Load, type Part, partsOf } from './plan';

export interface Rod {
  from: Vec;
  to: Vec;
}

export interface Station extends Vec {
  id: number;
  kind: Fitting | 'pin' | 'locked' | 'rock';
  /** Where it pours. A fork has two ways. */
  into: number[];
  colour: Colour;
  /** What lies on it at the start. */
  load?: Load;
  /** What bars the way before it is opened, and after. A pin's handle is at its `from`. */
  rods: Rod[];
  /** How many balls fill a cup. */
  goal: number;
}

export interface Vessel {
  glass: Glass;
  field: Field;
  stations: Station[];
  cups: Station[];
}

export const FACTORS: Partial<Record<Station['kind'], number>> = { double: 2, triple: 3 };
const FLAP = { hinge: 28, tip: { x: TUBE_RADIUS + 4, y: -14 } };
const PIN_OVERHANG = 7;

export const hasHandle = ({ kind }: Station): boolean =>
  kind === 'pin' || kind === 'locked' || kind === 'fork';

type Stop = Pick<Station, 'kind' | 'x' | 'y' | 'load' | 'rods'>;

/** A jar's pins part it into chambers of equal height, and its last pin is in its neck. */
function chambersOf(jar: Part, outline: readonly Vec[], target: Part): Stop[] {
  const { x, radius, loads, words } = jar;
  const neckKind = words.includes('open')
    ? 'bend'
    : ((['locked', 'rock'] as const).find((word) => words.includes(word)) ?? 'pin');
  const outward = Math.sign(x - target.x) || Math.sign(x - ROOM.width / 2) || 1;
  return loads.map((load, chamber) => {
    const above = loads.length - 1 - chamber;
    const y = jar.y + radius + (above === 0 ? NECK.pin : (-2 * radius * above) / loads.length);
    const half = above === 0 ? TUBE_RADIUS : x - at(crossingsOf(outline, y), 0);
    const reach = (half + PIN_OVERHANG) * outward;
    const kind = above === 0 ? neckKind : 'pin';
    const rod = { from: { x: x + reach, y }, to: { x: x - reach, y } };
    return { kind, x, y, load, rods: kind === 'bend' ? [] : [rod] };
  });
}

function stopsOf(part: Part, targets: readonly Part[]): Stop[] {
  const { kind, x, y } = part;
  if (isForm(kind)) return chambersOf(part, outlineOf(kind, part, part.radius), at(targets, 0));
  const flaps = targets.map((target) => ({
    from: { x, y: y + FLAP.hinge },
    to: { x: x - Math.sign(target.x - x) * FLAP.tip.x, y: y + FLAP.tip.y },
  }));
  return [{ kind, x, y: kind === 'cup' ? ROOM.brim : y, rods: kind === 'fork' ? flaps : [] }];
}

function stationsOf(parts: readonly Part[]): Station[] {
  const targetsOf = ({ into }: Part): Part[] =>
    into.flatMap((name) => parts.filter((other) => other.name === name));
  const stops = parts.flatMap((part) =>
    stopsOf(part, targetsOf(part)).map((stop) => ({ part, stop })),
  );
  const firstOf = (target: Part): number => stops.findIndex(({ part }) => part === target);
  return stops.map(({ part, stop }, id) => ({
    ...stop,
    id,
    into: stops[id + 1]?.part === part ? [id + 1] : targetsOf(part).map(firstOf),
    colour: part.colour,
    goal: part.kind === 'cup' ? part.y : 0,
  }));
}

function build(plan: string): Vessel {
  const parts = partsOf(plan);
  const [glass, stations] = [glassOf(parts), stationsOf(parts)];
  return {
    glass,
    field: fieldOf(glass),
    stations,
    cups: stations.filter(({ kind }) => kind === 'cup'),
  };
}

/** A vessel never changes, so each is built once and stays out of the state. */
const built = new Map<number, Vessel>();

export function vesselOf({ level }: { level: number }): Vessel {
  const vessel = built.get(level) ?? build(at(LEVELS, level - 1).plan);
  built.set(level, vessel);
  return vessel;
}
