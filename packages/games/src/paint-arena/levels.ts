/** A wave is a letter for each robot: rookie, dasher, flier, guard, sprayer, marksman and Boss. */
import { t } from './messages';
import type { RobotKind } from './state';

export const LEVELS_AN_ARENA = 5;
export const LETTERS: Record<string, RobotKind> = {
  r: 'rookie',
  d: 'dasher',
  f: 'flier',
  g: 'guard',
  s: 'sprayer',
  m: 'marksman',
  B: 'boss',
};

export const LEVELS: readonly { name: string; waves: string; lesson?: string }[] = [
  {
    name: t('Undercoat'),
    waves: 'r rr rrrr',
    lesson: t('Paint a robot all over, and it joins you'),
  },
  {
    name: t('Wet Paint'),
    waves: 'rrr rrrr rrrrr rrrrrr',
    lesson: t('Shoot a barrel when robots are near it'),
  },
  {
    name: t('Quick Dry'),
    waves: 'rdd rrddd dddd rrrddddr',
    lesson: t('Dashers run at you: back away and fire'),
  },
  { name: t('Ceiling White'), waves: 'ffr rrfffd ffff rrddfffrr', lesson: t('Look up for fliers') },
  { name: t('The Foreman'), waves: 'rrddf rrrfffdd Brrdd' },
  {
    name: t('Masking Tape'),
    waves: 'grr ggrrdd ggfff gggrrffdd',
    lesson: t('A guard drops its shield to fire'),
  },
  { name: t('Crate Expectations'), waves: 'ggddd rrrfffgg ggggrr gggddddffrr' },
  {
    name: t('Spray Day'),
    waves: 'srr ssrrdd ssfff sssggffddr',
    lesson: t('Step between a sprayer’s three shots'),
  },
  { name: t('Dock Rush'), waves: 'dddddd ssfffdd sssggrr ggssddddffrr' },
  { name: t('The Harbour Master'), waves: 'ggssrr ffffddddrr Bggssdd' },
  {
    name: t('Fine Lines'),
    waves: 'mrr mmggdd mmfffr mmmssffddr',
    lesson: t('Move when a marksman’s lamp flares'),
  },
  { name: t('Snow Blind'), waves: 'ffffff mmffddd ssffffr mmssggffffdd' },
  { name: t('Cold Shoulder'), waves: 'ggggd mmggssdd gggmmmssdddd' },
  { name: t('White Out'), waves: 'ssddff mmmrrrrdd ssggffdd mmssffddddr' },
  { name: t('The Snowplough'), waves: 'mmggddd sssffffdd Bmmggffdd' },
  { name: t('Night Shift'), waves: 'rrssmm ggffdddd ssmmffgg ssggmmddddff' },
  { name: t('Neon Swarm'), waves: 'ffffdddd ffffffmm ddddddddss ffffddddssmm' },
  { name: t('Heavy Metal'), waves: 'ggggss ssssmmdd Bggdd ggggssssmmff' },
  { name: t('Last Coat'), waves: 'mmmmdddd ssssffff ggggmmmddd Bssmmffdddd' },
  { name: t('The Grey Twins'), waves: 'ssggmmff ddddddffffmm sssgggmmm BBggddff' },
];
