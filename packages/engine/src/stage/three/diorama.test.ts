import { describe, expect, it } from 'vitest';
import { range } from '../../rules';
import { DESKTOP, dryPen, PHONE } from '../../testing/dry-stage';
import { createDiorama, model, paired, part } from './index';
import { createResolution } from './resolution';

const WEATHER = {
  zenith: '#2288ff',
  horizon: '#ddeeff',
  sunlight: '#ffffff',
  shade: '#aabbcc',
  fogMetres: 200,
};
const ball = model([part('ball', '#ff0000', 1)]);

function lookingAlongX(size = DESKTOP) {
  const diorama = createDiorama({ size }, WEATHER);
  diorama.aim({ from: { x: 0, y: 0, z: 0 }, to: { x: 10, y: 0, z: 0 }, degrees: 90 });
  return diorama;
}

describe('a diorama with no screen', () => {
  it.each([PHONE, DESKTOP])('sees its angle across the diagonal ($width wide)', (size) => {
    const diorama = lookingAlongX(size);
    const x = Math.hypot(size.width, size.height);
    const topRight = diorama.onStage({ x, y: size.height, z: size.width });
    expect(topRight).toEqual({ x: expect.closeTo(size.width), y: expect.closeTo(0) });
    expect(diorama.onStage({ x: -5, y: 0, z: 0 })).toBeUndefined();
  });

  it('refuses a frame with too many draw calls', () => {
    const diorama = lookingAlongX();
    range(100).forEach(() => diorama.add(ball).position.set(10, 0, 0));
    expect(() => diorama.draw(dryPen(), 0)).toThrow('101 draw calls');
  });

  it('pays for scenery in sight, and not for what is behind it or in the fog', () => {
    const drawCrowdAt = (x: number) => () => {
      const diorama = lookingAlongX();
      const poses = range(1000).map(() => ({ x, y: 0, z: 0 }));
      diorama.scatter(ball, poses);
      return diorama.draw(dryPen(), 0);
    };
    expect(drawCrowdAt(100)).toThrow('triangles');
    expect([drawCrowdAt(-100)(), drawCrowdAt(300)()]).toEqual([true, true]);
  });

  it('refuses a pose that is not a number', () => {
    const diorama = lookingAlongX();
    diorama.add(ball).position.x = NaN;
    expect(() => diorama.draw(dryPen(), 0)).toThrow('not a number');
  });
});

it('mirrors paired parts', () => {
  const wings = model(paired(part('box', '#ffffff', 1, [0, 0, 2], { turn: [0.4, 0.3, 0.2] })));
  wings.computeBoundingBox();
  expect(wings.boundingBox!.min.z).toBeCloseTo(-wings.boundingBox!.max.z);
});

describe('the resolution', () => {
  /** The scale in each frame, on a 60 Hz device whose full-size frame takes `fullMs`. */
  function scalesOn(fullMs: number, resolution = createResolution()) {
    return range(3600).map(() => {
      resolution.noteFrame(Math.ceil((fullMs * resolution.scale() ** 2) / 16.7) * 16.7);
      return resolution.scale();
    });
  }

  it('drops until frames are smooth, and seldom tries more', () => {
    const smooth = scalesOn(40).filter((scale) => 40 * scale ** 2 <= 16.7);
    expect(smooth.length).toBeGreaterThan(3400);
    expect(Math.min(...smooth)).toBe(0.58);
  });

  it('comes back when the load has passed, and ignores pauses', () => {
    const resolution = createResolution();
    range(40).forEach(() => resolution.noteFrame(33));
    expect(resolution.scale()).toBeLessThan(1);
    expect(scalesOn(5, resolution).at(-1)).toBe(1);
    range(20).forEach(() => resolution.noteFrame(5000));
    expect(resolution.scale()).toBe(1);
  });
});
