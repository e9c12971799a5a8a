import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  {
    id: 'rent',
    name: t('Rent Day'),
    description: t('Pay for your first dig.'),
    cue: { kind: 'paid' },
  },
  {
    id: 'heavy',
    name: t('Heavy Lifting'),
    description: t('Haul up five gold boulders in one run.'),
    cue: { kind: 'landed', find: 'boulder' },
    times: 5,
  },
  {
    id: 'trick-shot',
    name: t('Off the Wall'),
    description: t('Land a gem with a bank shot.'),
    cue: { kind: 'landed', find: 'gem', isBanked: true },
  },
  {
    id: 'skeleton',
    name: t('Old Bones'),
    description: t('Dig up a whole skeleton.'),
    cue: { kind: 'skeleton' },
  },
  {
    id: 'magnate',
    name: t('Mining Magnate'),
    description: t('Pay for eight digs.'),
    cue: { kind: 'paid', dig: 8 },
  },
];
