import { slugs } from '@playloft/games/server';

const FOR_SALE = [
  'apple-collector-conquest',
  'aqua-color-sort-craze',
  'ball-collector-challenge',
  'bubble-burst-bash',
  'can-hitter-delight',
  'circle-spin-challenge',
  'connect-the-dots-deluxe',
  'diamond-haunters',
  'finger-soccer-frenzy',
  'hill-top-heroes',
  'kick-heads',
  'knife-rush',
  'rings-of-flames',
  'rubik-cube',
  'slide-the-ball',
  'soccer-sprint',
  'spot-the-difference',
  'top-down-trigger',
];

/** The games that get an archive. One whose folder is missing is not sold. */
export const SOLD: readonly string[] = FOR_SALE.filter((slug) => slugs.includes(slug));
