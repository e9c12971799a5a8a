/** The choice of level and options. */
import { ArrowLeft, CalendarCheck, CalendarDays, Check, Lock, Play } from 'lucide';
import { t } from '../../messages';
import type { Meta, Option, Setup } from '../../rules';
import { formatScore, type Game } from '../../stage';
import { listed } from '../../words';
import { setupLabel } from '../bar';
import { openStreak, streakLabel, today } from '../daily';
import { button, div, element, icon } from '../dom';
import type { Garage } from '../garage';
import type { LevelRecord, Saves } from '../saves';
import { levelMap } from './map';
import type { Sheet } from './sheets';
import { starRow, starsLabel } from './stars';

function optionGroup(
  name: string,
  option: Option,
  chosen: Setup['options'],
  garage: Garage,
): HTMLElement {
  const choices = option.choices.map((choice) => {
    const { content, isLocked } = garage.cardOf(name, choice);
    const input = element('input', {
      type: 'radio',
      name: `player-${name}`,
      checked: chosen[name] === choice.value,
      disabled: isLocked,
      onchange: () => void (chosen[name] = choice.value),
    });
    return element('label', {}, input, element('span', {}, ...content));
  });
  const hasCards = option.choices.some(({ earnedBy, trait }) => earnedBy ?? trait);
  const legend = element('legend', {}, option.label);
  return element(
    'fieldset',
    {},
    legend,
    div(hasCards ? 'player-segments player-garage' : 'player-segments', ...choices),
  );
}

function describe(best: LevelRecord | undefined): string | undefined {
  if (!best?.score) return undefined;
  return listed(t('best {score}', { score: best.score }), best.stars > 0 && starsLabel(best.stars));
}

function levelGrid(
  { meta: { levels: names = [], endlessLevel }, map }: Game,
  saves: Saves,
  now: number,
  play: (level: number) => void,
): HTMLElement {
  const highestOpen = saves.highestOpenLevel();
  const givesStars = names.some((_, index) => saves.best(index + 1)?.stars);
  const tiles = names.map((name, index) => {
    const level = index + 1;
    const best = saves.best(level);
    const disabled = level > highestOpen && level !== endlessLevel;
    const properties = {
      type: 'button' as const,
      ariaLabel: listed(
        t('Level {level}: {name}', { level, name }),
        disabled ? t('locked', { context: 'a level' }) : describe(best),
      ),
      ariaCurrent: String(level === now),
      disabled,
      onclick: () => play(level),
    };
    const mark = givesStars ? starRow(best?.stars ?? 0) : best?.won && icon(Check);
    const score = best && best.score > 0 && element('small', {}, formatScore(best.score));
    return element(
      'button',
      properties,
      element('b', {}, String(level)),
      element('span', { className: 'player-level-name' }, name),
      element('span', { className: 'player-level-marks' }, disabled ? icon(Lock) : mark, score),
    );
  });
  return map ? levelMap(map, tiles) : div('player-levels', ...tiles);
}

function dailyButton(meta: Meta, play: () => void): HTMLElement {
  const streak = openStreak(meta);
  const label = listed(t('Puzzle of the day'), streak.length() > 0 && streakLabel(streak.length()));
  return button(label, streak.isSolved(today()) ? CalendarCheck : CalendarDays, play);
}

export interface SetupActions {
  start(this: void, setup: Setup): void;
  startDaily(this: void): void;
  back(this: void): void;
}

export function setupSheet(
  { game, saves, garage }: { game: Game; saves: Saves; garage: Garage },
  now: Setup,
  { start, startDaily, back }: SetupActions,
): Sheet {
  const { meta } = game;
  const options = { ...now.options };
  const play = (level: number): void => start({ level, options });
  const choices = div(
    'player-scroll',
    ...Object.entries(meta.options).map(([name, option]) =>
      optionGroup(name, option, options, garage),
    ),
    meta.levels && levelGrid(game, saves, now.level, play),
  );
  const buttons = div(
    'player-row',
    button(t('Back'), ArrowLeft, back),
    button(t('New game'), Play, () => play(now.level), 'primary'),
  );
  const daily = meta.dailyLevel !== undefined && dailyButton(meta, startDaily);
  return { title: setupLabel(meta), content: [daily, choices, buttons], dismiss: back };
}
