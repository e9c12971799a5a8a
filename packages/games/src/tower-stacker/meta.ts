import type { Meta } from '@playloft/engine/rules';
import { achievements } from './achievements';
import { COMMISSIONS } from './commissions';
import { t } from './messages';
import type { Options } from './state';

export const meta: Meta<Options> = {
  slug: 'tower-stacker',
  name: t('Tall Storeys'),
  categories: ['Casual'],
  tags: {
    otherNames: ['tower stacker', 'stack tower', 'tower builder'],
    subjects: ['building', 'city'],
    kinds: ['stacking', 'timing'],
    players: 1,
    controls: ['one button', 'tap'],
    length: 'quick',
  },
  color: '#2aa7e8',
  shelf: 1030,
  coins: true,
  fairness: { retries: true },
  achievements,
  description: t(
    'Drop sliding storeys onto a beaver’s block of flats, from the street to the moon. What overhangs falls off, and a well-aimed balcony wins it back.',
  ),
  help: [
    t(
      'Drop each storey squarely on the last. What overhangs is cut off, and a larger storey houses more tenants. From the third perfect drop in a row, the tower grows back.',
    ),
    t(
      'Balconies are this tower’s own idea. When yellow brackets stand out, they hold any overhang on that side. Land right on their ends, and the tower gets wider.',
    ),
    t(
      'Each order is for so many storeys, which must house so many tenants. More tenants earn more stars.',
    ),
    t('One storey may miss altogether. The moon is 120 storeys up.'),
  ],
  controls: { touch: t('Tap to drop.'), mouse: t('Click to drop.'), keyboard: t('Space drops.') },
  levels: COMMISSIONS.map(({ name }) => name),
  endlessLevel: COMMISSIONS.length,
  options: {
    style: {
      label: t('Building'),
      default: 'brick',
      choices: [
        { value: 'brick', label: t('Town house'), trait: t('One spare storey') },
        {
          value: 'seaside',
          label: t('Seaside hotel'),
          trait: t('Two spare storeys'),
          earnedBy: 'sea-view',
        },
        {
          value: 'lantern',
          label: t('Lantern house'),
          trait: t('Grows back sooner'),
          earnedBy: 'plumb-line',
        },
        {
          value: 'glass',
          label: t('Glass tower'),
          trait: t('Easier perfects, no spare'),
          earnedBy: 'cloud-nine',
        },
      ],
    },
  },
};
