import type { Achievements } from '@playloft/engine/rules';
import { t } from './messages';
import type { Cue } from './state';

export const achievements: Achievements<Cue> = [
  { id: 'first-class', name: t('First Class'), description: t('Finish a round.'), won: true },
  {
    id: 'heavy-lifter',
    name: t('Heavy Lifter'),
    description: t('Deliver an anvil.'),
    cue: { kind: 'delivered', parcel: 'anvil' },
  },
  {
    id: 'not-a-crack',
    name: t('Not a Crack'),
    description: t('Deliver eggs without denting the ship.'),
    cue: { kind: 'delivered', parcel: 'eggs' },
    without: { kind: 'dented' },
    won: true,
  },
  {
    id: 'postmaster',
    name: t('Postmaster'),
    description: t('Finish round 20, or a later one, with every crystal.'),
    cue: { kind: 'landed', crystalsLeft: 0 },
    leastLevel: 20,
  },
];
