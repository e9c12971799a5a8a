/** What a world's player asks and reports. */
import { ArrowLeft, Check, Lock, Play, RefreshCw, Sprout } from 'lucide';
import { t } from '../messages';
import { button, div, element, icon } from '../player/dom';
import type { Sheet } from '../player/sheets/sheets';
import type { Achievement, WorldFormat } from '../rules';
import { spoken } from '../words';
import type { Found } from './keeper';
import { unpack } from './pack';

function placeOf({ from }: Found): string {
  const places = {
    device: t('This device'),
    account: t('Your account'),
    guest: t('Played as a guest'),
    aside: t('Set aside', { context: 'a saved world that is not in use' }),
  };
  return places[from];
}

function notice(title: string, words: string, ...rest: HTMLElement[]): Sheet {
  const note = element('p', { className: 'player-note' }, words);
  return { title, content: [note, ...rest], guardMs: 400 };
}

function oneButton(...made: Parameters<typeof button>): HTMLElement {
  return div('player-choices', button(...made));
}

function entry(title: string, detail: string): HTMLElement[] {
  return [element('strong', {}, title), element('small', {}, detail)];
}

function copyList(
  format: WorldFormat,
  copies: Found[],
  choose: (copy: Found) => void,
): HTMLElement {
  const rows = copies.map((copy) => {
    const world = unpack(format, copy);
    const isSound = typeof world === 'object';
    const flaw = world === 'newer' ? t('A newer copy') : t('A damaged copy');
    const title = isSound ? format.describe(world.state) : flaw;
    const { tag } = spoken();
    // English has many ways with dates, so there the device's own is kept.
    const locale = tag === 'en' ? undefined : tag;
    const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
    const when = isSound
      ? new Date(world.seenAt).toLocaleString(locale, style)
      : t('kept as it is');
    const properties = { className: 'player-entry', disabled: !isSound };
    return element(
      'button',
      { ...properties, type: 'button', onclick: () => choose(copy) },
      icon(isSound ? Play : Lock),
      ...entry(title, `${placeOf(copy)} · ${when}`),
    );
  });
  return div('player-scroll', ...rows);
}

export function choiceSheet(
  format: WorldFormat,
  copies: Found[],
  choose: (copy: Found) => void,
): Sheet {
  const words = t(
    'Choose the one to go on with. The other is kept under Other copies, in the menu.',
  );
  return notice(t('Which world?'), words, copyList(format, copies, choose));
}

export function asidesSheet(
  format: WorldFormat,
  copies: Found[],
  choose: (copy: Found) => void,
  back: () => void,
): Sheet {
  const words = t('Open one, and the world that you are playing is kept here instead.');
  const parts = [copyList(format, copies, choose), oneButton(t('Back'), ArrowLeft, back)];
  return { ...notice(t('Other copies'), words, ...parts), dismiss: back };
}

export function damagedSheet(startAfresh: () => void): Sheet {
  const words = t('It cannot be opened. It is kept as it is, even if you start a new one.');
  const start = oneButton(t('Start a new world'), Sprout, startAfresh, 'primary');
  return notice(t('This world is damaged'), words, start);
}

export function newerSheet(): Sheet {
  const words = t('It was saved by a newer version of the game, and is kept as it is.');
  const reload = oneButton(t('Reload the page'), RefreshCw, () => location.reload(), 'primary');
  return notice(t('This world is newer'), words, reload);
}

export function elsewhereSheet(playHere: () => void): Sheet {
  const words = t('Your world has gone on there, so this tab has stopped.');
  return notice(
    t('Open in another tab'),
    words,
    oneButton(t('Play here'), Play, playHere, 'primary'),
  );
}

export function achievementsSheet(
  achievements: readonly Achievement[],
  earned: string[],
  back: () => void,
): Sheet {
  const rows = achievements.map(({ id, name, description }) => {
    const isEarned = earned.includes(id);
    const mark = element('span', {
      role: 'img',
      ariaLabel: isEarned ? t('Earned') : t('Not earned'),
    });
    mark.append(icon(isEarned ? Check : Lock));
    return div(
      `player-entry${isEarned ? '' : ' player-unearned'}`,
      mark,
      ...entry(name, description),
    );
  });
  const list = element('div', { className: 'player-scroll player-reading', tabIndex: 0 }, ...rows);
  const content = [list, oneButton(t('Back'), ArrowLeft, back, 'primary')];
  return { title: t('Achievements'), content, dismiss: back };
}
