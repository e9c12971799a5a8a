import { rect, wholeOf } from '@playloft/engine/stage';
import { expect, it } from 'vitest';
import { broadened } from './breadth';
import { areaOnStage, cameraFitting } from './framing';

const FIELD = rect(0, 0, 400, 450);

it.each([
  { width: 360, height: 536 },
  { width: 720, height: 415 },
  { width: 762, height: 400 },
])('fills 60% of a stage of $width x $height, and maps a touch back to its place', (size) => {
  const camera = broadened(cameraFitting(FIELD, wholeOf(size)), size, FIELD.width);
  const { x, width, height } = areaOnStage(camera, FIELD);
  expect((width * height) / (size.width * size.height)).toBeGreaterThan(0.6);
  expect(x).toBeCloseTo((size.width - width) / 2);
  expect(camera.toWorld(camera.toStage({ x: 30, y: 70 })).x).toBeCloseTo(30);
});
