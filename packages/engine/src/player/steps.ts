/** Where a player may go from one setup: on to the next challenge, or to a game with a friend. */
import { t } from '../messages';
import { isLocalSetup, levelCount, type Meta, type Option, type Setup } from '../rules';

export interface Step {
  label: string;
  setup: Setup;
}

function nextRungLabel(ladder: Option['ladder'], name: string): string {
  if (ladder === 'rival') return t('Next rival: {name}', { name });
  return ladder === 'cup' ? t('Next cup: {name}', { name }) : t('Next challenge: {name}', { name });
}

/** What a win leads to: the next level, or else the next rung of a ladder. */
export function stepAfterWin(meta: Meta, setup: Setup): Step | undefined {
  const { level, options } = setup;
  if (level < levelCount(meta))
    return { label: t('Next level'), setup: { level: level + 1, options } };
  if (isLocalSetup(meta, setup)) return undefined;
  for (const [name, { ladder, choices }] of Object.entries(meta.options)) {
    const next = choices[choices.findIndex(({ value }) => value === options[name]) + 1];
    if (!ladder || !next || next.local) continue;
    const label = nextRungLabel(ladder, next.label);
    return { label, setup: { level, options: { ...options, [name]: next.value } } };
  }
  return undefined;
}

/** The same game for two when it is for one, and the other way round. */
export function otherCompany(meta: Meta, setup: Setup): Step | undefined {
  const shared = Object.entries(meta.options).flatMap(([name, option]) => {
    const value = option.choices.find(({ local }) => local)?.value;
    return value === undefined ? [] : [{ name, value, usual: option.default }];
  });
  const [first] = shared;
  if (!first || meta.tags?.players === 1) return undefined;
  const options = { ...setup.options };
  const isShared = isLocalSetup(meta, setup);
  if (!isShared) options[first.name] = first.value;
  else for (const { name, usual } of shared) options[name] = usual;
  return {
    label: isShared ? t('1 player') : t('2 players'),
    setup: { level: setup.level, options },
  };
}
