// oxlint-disable-next-line typescript/triple-slash-reference -- gifenc ships no types
/// <reference path="./gifenc.d.ts" />
import { at, range } from '@playloft/engine/rules';
import { flattened, INKS, type Sprite } from '../sprite';
import { colorOf, FRAME_MS } from './pixels';

const PIXELS = 512;

export async function gifOf(sprite: Sprite): Promise<Uint8Array<ArrayBuffer>> {
  const { GIFEncoder } = await import('gifenc/dist/gifenc.esm.js');
  const gif = GIFEncoder();
  const palette = range(INKS.length + 1).map((ink) =>
    [1, 3, 5].map((start) => Number.parseInt(colorOf(ink).slice(start, start + 2), 16)),
  );
  const cellOf = (place: number): number => Math.floor((place * sprite.side) / PIXELS);
  for (const frame of range(sprite.frames.length)) {
    const cells = flattened(sprite, frame);
    const pixels = Uint8Array.from({ length: PIXELS * PIXELS }, (_, pixel) =>
      at(cells, cellOf(Math.floor(pixel / PIXELS)) * sprite.side + cellOf(pixel % PIXELS)),
    );
    gif.writeFrame(pixels, PIXELS, PIXELS, {
      palette,
      delay: FRAME_MS,
      transparent: true,
      transparentIndex: 0,
    });
  }
  gif.finish();
  return gif.bytes();
}
