import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { LEVEL_NAMES } from './levels';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'slingshot-siege',
  name: t('Bug Brigade'),
  categories: ['Puzzle', 'Action'],
  tags: {
    otherNames: ['slingshot', 'catapult', 'castle smash'],
    subjects: ['animals', 'garden'],
    kinds: ['physics', 'aiming'],
    players: 1,
    controls: ['drag', 'tap'],
    length: 'quick',
  },
  color: '#4fa83d',
  shelf: 230,
  coins: true,
  fairness: { designed: true, retries: true, leastMoves: 2 },
  achievements,
  description: t(
    'Slugs have fortified the vegetable patch. Sling five kinds of bug at their towers of wood, ice and stone, and take the garden back in thirty sieges and ten marches.',
  ),
  help: [
    t(
      'Pull back and let go to sling a bug. Rout every slug before the bugs run out: spare ones earn points and stars.',
    ),
    t(
      'You choose who flies next, and each has a trick in the air. Rollo dives, the Dots split and shatter ice, Ram dashes through wood, and Fizz goes off with a bang.',
    ),
    t(
      'Silky the spider is what no other siege has: she ties her thread to the first block that she meets and hauls it back at you. Lob her at a far tower to pull it down on a near one.',
    ),
    t(
      'Wind bends a shot, and mushrooms bounce it. No bug can crack a snail, but a fall or a blast can. On a march, spare bugs go on to the next fort, and a nurse mends all damage after each shot.',
    ),
  ],
  controls: {
    touch: t(
      'Drag back anywhere and let go. Tap in flight for the trick, and tap a bug to load it.',
    ),
    mouse: t(
      'Drag back anywhere and let go. Click in flight for the trick, and click a bug to load it.',
    ),
    keyboard: t(
      'Up and Down aim, Left and Right set the power, Space shoots and plays the trick, and Backspace changes the bug.',
    ),
  },
  levels: LEVEL_NAMES,
  options: {
    sling: {
      label: t('Sling'),
      default: 'twig',
      choices: [
        { value: 'twig', label: t('Twig'), trait: t('Plain and true') },
        {
          value: 'reed',
          label: t('Reed'),
          trait: t('A longer line of aim'),
          earnedBy: 'hat-trick',
        },
        { value: 'oak', label: t('Oak'), trait: t('Bugs hit harder'), earnedBy: 'stonemason' },
        {
          value: 'gilded',
          label: t('Gilded'),
          trait: t('One more Rollo'),
          earnedBy: 'garden-freed',
        },
      ],
    },
  },
};
