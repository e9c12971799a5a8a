import type { Achievements, Meta } from '@playloft/engine/rules';
import { t } from './messages';
import { ROUNDS } from './rounds';
import type { Cue, Options } from './state';

const achievements: Achievements<Cue> = [
  { id: 'tea-is-served', name: t('Tea Is Served'), description: t('Finish a round.'), won: true },
  {
    id: 'on-the-saucer',
    name: t('On the Saucer'),
    description: t('Make three perfect drops in one round.'),
    cue: { kind: 'parcel', grade: 'perfect' },
    times: 3,
  },
  {
    id: 'rolling-boil',
    name: t('Rolling Boil'),
    description: t('Fill the boiler three times in one round.'),
    cue: { kind: 'boiling' },
    times: 3,
  },
  {
    id: 'silver-service',
    name: t('Five-Star Service'),
    description: t('Win gold on the tenth round or later.'),
    cue: { kind: 'finish', medal: 3 },
    leastLevel: 10,
  },
  {
    id: 'by-appointment',
    name: t('By Appointment'),
    description: t('Deliver the Queen’s tea.'),
    won: true,
    leastLevel: ROUNDS.length,
  },
];

export const meta: Meta<Options> = {
  slug: 'sky-courier',
  name: t('Teakettle Air'),
  categories: ['Adventure', 'Racing'],
  tags: {
    otherNames: ['flight', 'airplane', 'pilot', 'sky courier', 'delivery'],
    subjects: ['plane', 'islands', 'animals'],
    kinds: ['3d', 'flying'],
    players: 1,
    controls: ['arrow keys', 'drag'],
    length: 'quick',
  },
  color: '#14b8c4',
  shelf: 470,
  coins: true,
  fairness: { retries: true, steered: true },
  achievements,
  description: t(
    'Darjeeling the dormouse flies a plane that is mostly kettle. Thread the rings, skim the sea for steam, and parachute tea to every island before it goes cold.',
  ),
  help: [
    t(
      'Fly through the rings, deliver at least half of the orders, and land on the strip before the tea is cold. The arrow points to your next stop.',
    ),
    t(
      'Near a customer, a blue ring shows where a parcel would fall. Drop as it crosses the target. A boat moves on while the parcel falls.',
    ),
    t(
      'Your engine is a kettle. Skim low over the sea to scoop up water, and the steam drives you much faster until it is spent.',
    ),
    t(
      'A crash, a missed landing or a squall cools the tea. The wind carries both you and your parcels.',
    ),
    t('Rings, true drops and a landing on the spot decide your medal.'),
  ],
  controls: {
    touch: t('Drag anywhere to bank, climb and dive. Tap Drop over a target.'),
    mouse: t('Drag to bank, climb and dive. Right-click to drop.'),
    keyboard: t('Left and Right bank, Up climbs and Down dives. Space drops a parcel.'),
  },
  keyCaps: ['left', 'up', 'down', 'right', 'space'],
  levels: ROUNDS.map(({ name }) => name),
  options: {
    plane: {
      label: t('Plane'),
      default: 'kettle',
      choices: [
        { value: 'kettle', label: t('Kettle'), trait: t('Good at everything') },
        {
          value: 'teacup',
          label: t('Teacup'),
          trait: t('Turns tightest'),
          earnedBy: 'on-the-saucer',
        },
        {
          value: 'samovar',
          label: t('Samovar'),
          trait: t('Keeps its steam'),
          earnedBy: 'rolling-boil',
        },
        {
          value: 'espresso',
          label: t('Espresso'),
          trait: t('Fast, but soon dry'),
          earnedBy: 'silver-service',
        },
      ],
    },
  },
};
