/** The names of covers that are not part of the build. Our own begin with their main colour. */
import { createHash } from 'node:crypto';
import { at } from '@playloft/engine/rules';
import { sha256 } from '../../../platform/digest';

export const PLAIN_COLORS = [
  'd9480f',
  'c2255c',
  '9c36b5',
  '5b3df5',
  '1971c2',
  '0c8599',
  '2b8a3e',
  'e67700',
];

/** For a game that came with no picture. */
export function plainCoverFor(name: string): string {
  return `plain/${at(PLAIN_COLORS, sha256(name).charCodeAt(0) % PLAIN_COLORS.length)}.webp`;
}

function isOutsidePicture(image: string): boolean {
  return /^https?:/.test(image);
}

function markOf(image: string): string {
  return createHash('sha256').update(image).digest('hex').slice(0, 16);
}

/** The name that players are given. An outside picture is served from here, so its host hears of nobody. */
export function coverOf({ id, image }: { id: number; image: string }): string {
  return isOutsidePicture(image) ? `outside/${id}-${markOf(image)}.webp` : image;
}

/** An outside picture's colour is not known until it is first shown, so it gets a plain one. */
export function colorOf(image: string): string {
  const [, color] = /^(?:plain|uploaded)\/([\da-f]{6})\b/.exec(image) ?? [];
  return color ? `#${color}` : colorOf(plainCoverFor(image));
}
