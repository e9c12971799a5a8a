import { expect, it } from 'vitest';
import { range } from '../../rules';
import { stickOf, watchPads } from './gamepads';

function pad(pressed: number[], axes = [0, 0, 0, 0]) {
  const buttons = range(17).map((place) => ({
    pressed: pressed.includes(place),
    touched: false,
    value: 0,
  }));
  return { axes, buttons };
}

function heardFrom(frames: (ReturnType<typeof pad> | undefined)[][], frameMs = 16) {
  const heard: string[] = [];
  const read = watchPads({
    press: ({ id, code }, repeat) => heard.push(`${repeat ? 'again' : 'press'} ${id} ${code}`),
    release: ({ id }) => heard.push(`release ${id}`),
  });
  frames.forEach((pads, frame) => read(pads, frame * frameMs));
  return heard;
}

it('tells two pads apart, and lets go of one that is unplugged', () => {
  const both = [pad([0]), pad([14])];
  expect(heardFrom([both, both, [undefined, pad([14])]])).toEqual([
    'press Pad1.confirm Space',
    'press Pad2.left ArrowLeft',
    'release Pad1.confirm',
  ]);
});

it('takes a stick that trembles at the edge as one press', () => {
  const frames = [0.5, 0.6, 0.5, 0.6, 0.1].map((x) => [pad([], [x, 0])]);
  expect(heardFrom(frames)).toEqual(['press Pad1.right KeyD', 'release Pad1.right']);
});

it('repeats a held direction, and no other button', () => {
  const frames = range(3).map(() => [pad([0, 13])]);
  expect(heardFrom(frames, 250)).toEqual([
    'press Pad1.confirm Space',
    'press Pad1.down KeyS',
    'again Pad1.down KeyS',
  ]);
});

it('reads a resting stick as still, and a corner as no longer than 1', () => {
  expect(stickOf(pad([], [0.1, -0.1]))).toEqual({ x: 0, y: 0 });
  const { x, y } = stickOf(pad([], [0, 0, 1, 1]), 'right');
  expect(Math.hypot(x, y)).toBeCloseTo(1);
});
