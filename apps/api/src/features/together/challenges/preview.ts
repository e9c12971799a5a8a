/** The picture that a chat app shows for a challenge: the game's cover, and the score to beat. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { coverPath } from '@playloft/contracts';
import { sum } from '@playloft/engine/rules';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { MINUTE_MS } from '../../../platform/clock';
import { type Palette, paletteOf } from '../../../platform/design/palette';
import { notFound } from '../../../platform/failure';
import type { Services } from '../../../services';
import { openImage } from '../../games/hosting/images';
import { FOR_GOOD } from '../../games/hosting/pictures';
import { challengerOf, getLink } from './links';

const [WIDTH, HEIGHT] = [1200, 630];
const PICTURES_KEPT = 100;

/** As strokes 44 wide and 84 high, since a server may have no fonts. */
const GLYPHS: Record<string, string> = {
  0: 'M22 0C-7 0-7 84 22 84S51 0 22 0Z',
  1: 'M10 16 28 0V84',
  2: 'M2 18C6-8 46-6 42 26 40 44 6 62 2 84H44',
  3: 'M3 10C20-10 56 8 36 32Q30 39 20 40C58 40 48 104 1 75',
  4: 'M34 84V0L0 58H46',
  5: 'M40 0H9L5 37C56 18 56 104 2 77',
  6: 'M36 2C-8-6-10 84 22 84 52 84 52 36 22 36Q8 36 2 50',
  7: 'M0 0H44L16 84',
  8: 'M22 38C-4 34-2 0 22 0S48 34 22 38C-8 42-6 84 22 84S52 42 22 38Z',
  9: 'M8 82C52 90 54 0 22 0-8 0-8 48 22 48Q36 48 42 34',
  ',': 'M3 80-2 96',
};
const TROPHY =
  'M20 0H72V30A26 26 0 0 1 20 30ZM20 10H2C2 34 12 40 22 41M72 10H90C90 34 80 40 70 41M46 56V84M26 84H66';
const TROPHY_WIDTH = 132;

export function previewPath(challengeId: string): string {
  return `/covers/challenge/${challengeId}.jpg`;
}

function ticketFor(score: number, palette: Palette): string {
  const characters = score.toLocaleString('en').split('');
  const advances = characters.map((character) => (character === ',' ? 30 : 70));
  const width = TROPHY_WIDTH + sum(advances) + 76;
  const digits = characters.map((character, index) => {
    const left = 50 + TROPHY_WIDTH + sum(advances.slice(0, index));
    return `<path transform="translate(${left} 40)" d="${GLYPHS[character]}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <g transform="translate(${WIDTH - width - 44} 420) rotate(-3 ${width / 2} 82)">
      <rect y="14" width="${width}" height="164" rx="44" fill="${palette['button-edge']}" stroke="${palette.night}" stroke-width="10"/>
      <rect width="${width}" height="164" rx="44" fill="${palette.button}" stroke="${palette.night}" stroke-width="10"/>
      <g fill="none" stroke="${palette['on-button']}" stroke-linecap="round" stroke-linejoin="round">
        <path transform="translate(44 40)" d="${TROPHY}" stroke-width="13"/>
        <g stroke-width="18">${digits.join('')}</g>
      </g>
    </g>
  </svg>`;
}

export async function previewRoutes(
  app: FastifyInstance,
  { services, webDir }: { services: Services; webDir: string },
): Promise<void> {
  async function draw(id: string): Promise<Buffer> {
    const link = await getLink(services.db, id);
    const { slug, color } = link.game;
    // The covers are missing where the web app is hosted apart.
    const plain = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><rect width="100%" height="100%" fill="${color}"/></svg>`;
    const file = join(webDir, coverPath(`${slug}.webp`, 'social'));
    const cover = await openImage(await readFile(file).catch(() => Buffer.from(plain)));
    const input = Buffer.from(
      ticketFor(challengerOf(link).score, paletteOf(services.design.current(), 'light')),
    );
    return cover.composite([{ input }]).jpeg().toBuffer();
  }
  const pictures = new LRUCache<string, Buffer>({
    max: PICTURES_KEPT,
    ttl: MINUTE_MS,
    fetchMethod: draw,
  });

  app.get<{ Params: { id: string } }>(previewPath(':id'), async ({ params: { id } }, reply) => {
    if (!z.uuid().safeParse(id).success) throw notFound('There is no such file');
    const picture = await pictures.forceFetch(id);
    return reply.type('image/jpeg').header('cache-control', FOR_GOOD).send(picture);
  });
}
