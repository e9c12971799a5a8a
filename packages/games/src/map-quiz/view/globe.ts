/** The globe as it is seen from far off, facing one place. */
import { at, minBy, range, TAU, vec, type Vec } from '@playloft/engine/rules';
import { disc, line, ORIGIN, type Pen, placed, polygon, radial, xy } from '@playloft/engine/stage';
import { encloses } from '../../kits/arcade/polygons';
import type { Point } from '../../kits/perspective/space';
import { allLands, type Land, type Place, pointOf } from './lands';

export interface Sight extends Place {
  centre: Vec;
  radius: number;
}

interface Colors {
  sea: string[];
  lands: string[];
  edge: string;
}

const SCHOOL: Colors = {
  sea: ['#6fd0ff', '#2a8be0', '#1a4fb0'],
  lands: ['#ffe28a', '#ffb88a', '#f9b0c8', '#d2b8f5', '#fff3c8', '#ffcf6a', '#e8c8a0'],
  edge: '#6a4a5a',
};
const LOOKS: Partial<Record<string, Colors>> = {
  antique: {
    sea: ['#f5e8c4', '#dcc48e', '#a88a54'],
    lands: ['#d98a6a', '#c9a24a', '#b88aa0', '#8fa8b8', '#e8b070', '#b89468', '#d8a8a0'],
    edge: '#4a2e1c',
  },
  night: {
    sea: ['#23307a', '#141a50', '#0a0c2c'],
    lands: ['#6a5ad8', '#9a5ac8', '#4a7ad8', '#c85aa8', '#8a8af0', '#5a4aa0', '#b08ae0'],
    edge: '#ffe9a8',
  },
};

/** Its z is above zero on the near side. A point on the far side is drawn at the rim. */
export function projector({ east, north, centre, radius }: Sight): (point: Point) => Point {
  const [sinEast, cosEast, sinNorth, cosNorth] = [
    Math.sin(east),
    Math.cos(east),
    Math.sin(north),
    Math.cos(north),
  ];
  return (point) => {
    const [x, forward] = [
      point.x * cosEast - point.z * sinEast,
      point.x * sinEast + point.z * cosEast,
    ];
    const [y, z] = [
      point.y * cosNorth - forward * sinNorth,
      point.y * sinNorth + forward * cosNorth,
    ];
    const scale = z > 0 ? radius : radius / (Math.hypot(x, y) || 1);
    return { x: centre.x + x * scale, y: centre.y - y * scale, z };
  };
}

function outlinesOf({ rings }: Land, sight: Sight): Vec[][] {
  const project = projector(sight);
  return rings.map((ring) => ring.map(project)).filter((ring) => ring.some(({ z }) => z > 0));
}

/** The land under a point, or else one whose coast is within `slack` of it. */
export function landAt(sight: Sight, point: Vec, slack: number): Land | undefined {
  const gapTo = (land: Land): number =>
    Math.min(
      ...outlinesOf(land, sight)
        .flat()
        .map((corner) => vec.distance(corner, point)),
    );
  const under = allLands().findLast((land) =>
    outlinesOf(land, sight).some((ring) => encloses(ring, point)),
  );
  const nearest = under ?? minBy(allLands(), gapTo);
  return under ?? (nearest && gapTo(nearest) < slack ? nearest : undefined);
}

export function drawGlobe(
  pen: Pen,
  sight: Sight,
  look: string,
  colorOf: (land: Land) => string | undefined = () => undefined,
): void {
  const { centre, radius } = sight;
  const { sea, lands, edge } = LOOKS[look] ?? SCHOOL;
  const project = projector(sight);
  const sunward = xy(centre.x - radius * 0.35, centre.y - radius * 0.4);
  for (const haze of [14, 7])
    disc(pen, centre, radius + haze / 2, { stroke: '#9fe0ff30', width: haze });
  disc(pen, centre, radius, radial(pen, centre, radius, sea, sunward));
  for (const turn of range(12)) {
    const meridian = range(25).map((step) =>
      project(pointOf({ east: (turn * TAU) / 12, north: ((step - 12) * TAU) / 48 })),
    );
    line(
      pen,
      meridian.filter(({ z }) => z > 0),
      '#ffffff28',
      1,
    );
  }
  for (const land of allLands()) {
    if (project(land.middle).z < -land.reach - 0.5) continue;
    const fill = colorOf(land) ?? (land.country === undefined ? '#e4e9f0' : at(lands, land.tint));
    for (const ring of outlinesOf(land, sight))
      polygon(pen, ring, { fill, stroke: edge, width: 0.7 });
  }
}

export function drawGlobeSample(pen: Pen, look: string): void {
  placed(pen, { scale: 0.4 }, () =>
    drawGlobe(pen, { east: 0.3, north: 0.3, centre: ORIGIN, radius: 108 }, look),
  );
}
