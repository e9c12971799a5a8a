import { at, createRng } from '@playloft/engine/rules';
import type { Position } from '../match';
import { anySteps, BAR, hitsWith, type Step } from '../men';
import { t } from '../messages';
import { bestPlay, isRace, riskTo } from '../opponent';

export const STAKES = [
  t('A win: one point'),
  t('A gammon: two points'),
  t('A backgammon: three points'),
];

export function advisedStep(position: Position): { step: Step; reason: string } {
  const { men, side } = position;
  const { step, end } = bestPlay(position, 'hard', createRng(0));
  const to = step.from - step.pips;
  const reasons: [boolean, string][] = [
    [step.from === BAR, t('A man on the bar must come in first')],
    [to < 0, t('All your men are home, so bear one off')],
    [hitsWith(men, side, step), t('Hit the lone man, and send him to the bar')],
    [isRace(men), t('It is a race now: bring your men home')],
    [
      (at(men, side)[to] ?? 0) < 2 && (at(end, side)[to] ?? 0) > 1,
      t('Two men make a point, where your rival cannot land'),
    ],
    [riskTo(at(end, side), at(end, 1 - side)) === 0, t('This leaves no lone man to be hit')],
  ];
  return {
    step,
    reason:
      reasons.find(([holds]) => holds)?.[1] ?? t('A small risk now, for a better point later'),
  };
}

export function whyNot(
  { men, side, dice }: Position,
  from: number | undefined,
  to: number,
): string {
  if (at(at(men, side), BAR) > 0 && from !== BAR) return t('Come in from the bar first');
  if (from === undefined) return t('Choose a man who can move');
  if (anySteps(men, side, dice).some((step) => step.from === from && step.from - step.pips === to))
    return t('Both dice must be played, or else the larger');
  if (to < 0) return t('He cannot bear off yet');
  return dice.includes(from - to) ? t('Your rival holds that point') : t('No die goes there');
}
