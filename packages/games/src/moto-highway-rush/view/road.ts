/** Draws the highway as slices from far to near, so that a crest hides what lies behind it. */
import { at, lerp, range, vec, type Vec } from '@playloft/engine/rules';
import {
  blend,
  box,
  darken,
  inset,
  type Pen,
  placed,
  polygon,
  progress,
  pulse,
  rect,
  shape,
  type Stage,
  type StageSize,
  wholeOf,
  xy,
} from '@playloft/engine/stage';
import { drawStrip } from '../../kits/arcade/view/scenery';
import {
  bendAt,
  HALF_ROAD,
  heightAt,
  LANE_CHANGE,
  LEG_METRES,
  SIGHT_METRES,
  type Vehicle,
} from '../highway';
import type { Move, State } from '../rules';
import { COUNTRIES, countryAt, drawGantry, drawSky, drawSkyline, SKYLINE } from './country';
import { drawProp, PLACES, PROP_AREA } from './props';
import { drawVehicle, UNITS_A_METRE } from './vehicles';

type RoadStage = Stage<State, Move>;

/** The middle of the road on the stage, and the stage units to a metre there. */
export interface Slice extends Vec {
  z: number;
  scale: number;
}

export interface Viewpoint {
  x: number;
  z: number;
  /** How far the skyline has swung round. */
  turned: number;
  /** Traffic is drawn this far back from where the rules have it, between ticks. */
  lag: number;
}

const SLICE_METRES = 6;
const EYE = { behind: 9, height: 3.9, nearest: 3 };
const PROP_EVERY = 3;
const LANDMARK_EVERY = 5;
const VEHICLE_AREA = rect(-72, -134, 144, 146);

const horizonOf = ({ height, portrait }: StageSize): number => height * (portrait ? 0.42 : 0.36);

function slicesFrom(size: StageSize, { x, z }: Viewpoint): Slice[] {
  const focalLength = (size.height * (size.portrait ? 0.39 : 0.56) * EYE.behind) / EYE.height;
  const eyeZ = z - EYE.behind;
  const first = Math.floor((eyeZ + EYE.nearest) / SLICE_METRES);
  const slices: Slice[] = [];
  let [offset, heading, reached] = [-0.8 * x, 0, z];
  for (const index of range(SIGHT_METRES / SLICE_METRES)) {
    const sliceZ = Math.max(eyeZ + EYE.nearest, (first + index) * SLICE_METRES);
    const stride = Math.max(0, sliceZ - reached);
    offset += (heading + (bendAt(sliceZ) * stride) / 2) * stride;
    heading += bendAt(sliceZ) * stride;
    reached += stride;
    const scale = focalLength / (sliceZ - eyeZ);
    slices.push({
      x: size.width / 2 + offset * scale,
      y: horizonOf(size) + (EYE.height + heightAt(z) - heightAt(sliceZ)) * scale,
      z: sliceZ,
      scale,
    });
  }
  return slices;
}

/** Depth is mixed by its reciprocal, as perspective has it. */
function placeBetween(near: Slice, far: Slice, x: number, z: number): Slice {
  const scale = 1 / lerp(1 / near.scale, 1 / far.scale, (z - near.z) / (far.z - near.z));
  const middle = vec.mix(near, far, (near.scale - scale) / (near.scale - far.scale));
  return { x: middle.x + x * scale, y: middle.y, z, scale };
}

function drawSlice(
  { size: { width }, state }: RoadStage,
  pen: Pen,
  near: Slice,
  far: Slice,
  haze: number,
): void {
  const { verge, road, kerb, far: distance } = at(COUNTRIES, countryAt(state, near.z));
  const isOdd = Math.floor(near.z / SLICE_METRES) % 2 !== 0;
  const hazed = (color: string, shade = 0): string =>
    blend(darken(color, isOdd ? shade : 0), distance, haze);
  // Each band overlaps the slice beyond by more than the one beneath it, or a seam would show.
  const band = (middle: number, half: number, color: string, overlap = 1.6): void => {
    const edge = (slice: Slice, side: number, drop: number): Vec =>
      xy(slice.x + (middle + side * half) * slice.scale, slice.y + drop);
    polygon(
      pen,
      [edge(near, -1, 0.6), edge(near, 1, 0.6), edge(far, 1, -overlap), edge(far, -1, -overlap)],
      color,
    );
  };
  box(pen, rect(-10, far.y, width + 20, near.y - far.y + 0.6), 0, hazed(verge, 0.06));
  band(0, HALF_ROAD + 0.6, hazed(isOdd ? kerb : '#ffffff'), 0.6);
  band(0, HALF_ROAD, hazed(road, 0.04));
  for (const lane of isOdd ? [-3, 0, 3] : []) band(lane, 0.07, hazed('#ffffff'));
}

function drawTraffic(
  stage: RoadStage,
  pen: Pen,
  { model, paint, x, goal, z }: Vehicle,
  place: Slice,
): void {
  const isSignalling =
    goal !== x && z - stage.state.z < LANE_CHANGE.signal && pulse(stage.timeMs, 420) > 0.4;
  placed(
    pen,
    { ...place, scale: place.scale / UNITS_A_METRE, opacity: progress(z - stage.state.z, -5, 4) },
    () => {
      stage.cached(pen, `${model} ${paint}`, VEHICLE_AREA, (sprite) =>
        drawVehicle(sprite, model, paint),
      );
      if (isSignalling)
        placed(pen, { y: -34, scale: xy(Math.sign(goal - x), 1) }, () =>
          shape(pen, 'M40-20L72 0 40 20z', { fill: '#ffc21f', stroke: '#ffffff', width: 4 }),
        );
    },
  );
}

function drawRoadside(stage: RoadStage, pen: Pen, slice: Slice): void {
  const country = countryAt(stage.state, slice.z);
  if (slice.z > 0 && slice.z % LEG_METRES === 0) placed(pen, slice, () => drawGantry(pen));
  if (slice.z % (PROP_EVERY * SLICE_METRES) !== 0 || slice.z < stage.state.z) return;
  const row = slice.z / (PROP_EVERY * SLICE_METRES);
  const stand = (place: number, side: number, metres: number, growth: number): void => {
    const scale = (growth * slice.scale) / UNITS_A_METRE;
    const x = slice.x + side * (HALF_ROAD + metres) * slice.scale;
    if (Math.abs(x - stage.size.width / 2) > (stage.size.width + PROP_AREA.width * scale) / 2)
      return;
    placed(pen, { x, y: slice.y, scale: xy(-side * scale, scale) }, () =>
      stage.cached(pen, `prop ${country} ${place}`, PROP_AREA, (sprite) =>
        drawProp(sprite, country, place),
      ),
    );
  };
  for (const side of [-1, 1]) {
    const turn = row + 2 * side;
    stand(
      turn % LANDMARK_EVERY === 0 ? PLACES.landmark : PLACES.behind,
      side,
      11 + 5 * (row % 3),
      1.7,
    );
    stand(turn % 3 === 0 ? PLACES.odd : PLACES.usual, side, turn % 3 === 0 ? 5 : 3.2, 1);
  }
}

function drawHeavens(stage: RoadStage, pen: Pen, country: number, turned: number): void {
  const area = inset(wholeOf(stage.size), -10);
  stage.cached(pen, `sky ${country}`, area, (picture) =>
    drawSky(picture, area, country, horizonOf(stage.size)),
  );
  drawStrip(
    stage,
    pen,
    `skyline ${country}`,
    SKYLINE,
    xy(turned, horizonOf(stage.size)),
    (picture) => drawSkyline(picture, country),
  );
}

/** `drawRider` is called in its turn, with the bike's place on the stage. */
export function drawRoad(
  stage: RoadStage,
  pen: Pen,
  viewpoint: Viewpoint,
  drawRider: (place: Slice) => void,
): void {
  const { x, z, turned, lag } = viewpoint;
  const slices = slicesFrom(stage.size, viewpoint);
  const arrival = z < LEG_METRES ? 1 : progress(z % LEG_METRES, 0, 60);
  if (arrival < 1) drawHeavens(stage, pen, countryAt(stage.state, z - LEG_METRES), turned);
  placed(pen, { opacity: arrival }, () =>
    drawHeavens(stage, pen, countryAt(stage.state, z), turned),
  );
  let rider = at(slices, 0);
  for (let index = slices.length - 1; index > 0; index -= 1) {
    const [near, far] = [at(slices, index - 1), at(slices, index)];

    const remoteness = index / slices.length;
    if (near.y > far.y) drawSlice(stage, pen, near, far, 0.8 * remoteness * remoteness);
    // What stands on a slice is drawn after the next one, which would otherwise cut off its shadow.
    const beyond = slices[index + 1];
    placed(pen, { opacity: progress(1 - remoteness, 0, 0.15) }, () => {
      const standing = stage.state.traffic.filter(
        (vehicle) => beyond && vehicle.z - lag >= far.z && vehicle.z - lag < beyond.z,
      );
      for (const vehicle of standing.sort((one, other) => other.z - one.z))
        drawTraffic(
          stage,
          pen,
          vehicle,
          placeBetween(far, beyond ?? near, vehicle.x, vehicle.z - lag),
        );
      drawRoadside(stage, pen, far);
    });
    if (z >= near.z && z < far.z) rider = placeBetween(near, far, x, z);
  }
  drawRider(rider);
}
