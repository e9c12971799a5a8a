/** Rows in each distributor's shape, made up from their documented fields. */
import { createHash } from 'node:crypto';

function tokenOf(number: number): string {
  return createHash('md5').update(String(number)).digest('hex');
}

export function distributionRow(number: number, changes: object = {}): object {
  const token = tokenOf(number);
  return {
    Md5: token,
    Title: `Distributed ${number}`,
    Description: 'Run and jump.',
    Instructions: 'Use the arrows.',
    Url: `https://html5.distribution.example/${token}/`,
    Asset: ['512x384', '512x512'].map(
      (size) => `https://img.distribution.example/${token}-${size}.jpeg`,
    ),
    Category: ['Racing & Driving'],
    Tag: ['car'],
    Width: 800,
    Height: 600,
    Mobile: 'true',
    ...changes,
  };
}

export function monetizeRow(number: number, changes: object = {}): object {
  const token = tokenOf(number);
  return {
    id: String(number),
    title: `Monetized ${number}`,
    description: 'Match three.',
    instructions: 'Tap.',
    url: `https://html5.monetize.example/${token}/`,
    category: 'Puzzles',
    tags: 'Kids, Match 3',
    thumb: `https://img.monetize.example/${token}/512x384.jpg`,
    width: '800',
    height: '600',
    ...changes,
  };
}

export function pixRow(number: number, changes: object = {}): object {
  return {
    id: `PIX${number}`,
    title: `Pix ${number}`,
    namespace: `pix-${number}`,
    category: 'match-3',
    orientation: 'all',
    quality_score: 0.9,
    banner_image: `https://img.pix.example/${number}/cover.png?w=320`,
    image: `https://img.pix.example/${number}/icon.png?w=105`,
    url: `https://play.pix.example/pix-${number}/embed?sid=AB12`,
    date_published: 'Tue, 05 Mar 2030 10:00:00 GMT',
    ...changes,
  };
}
