/** The names of covers that are not part of the build. Each begins with its main colour. */
import { at } from '@playloft/engine/rules';
import { sha256 } from '../../platform/digest';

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

/** An outside picture is never fetched, so it gets one of the plain colours. */
export function colorOf(image: string): string {
  const [, color] = /^(?:plain|uploaded)\/([\da-f]{6})\b/.exec(image) ?? [];
  return color ? `#${color}` : colorOf(plainCoverFor(image));
}
