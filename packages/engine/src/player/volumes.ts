/** The volumes of music and effects, which all games share, and their buttons. */
import { Music, Volume1 } from 'lucide';
import * as z from 'zod/mini';
import { t } from '../messages';
import type { Mixer, Volumes } from '../stage/sound/speaker';
import { button } from './dom';
import { slot } from './storage';

const STEPS = [
  { volume: 1, name: 'loud' },
  { volume: 0.45, name: 'soft' },
  { volume: 0, name: 'off' },
];

const share = z.optional(z.number().check(z.minimum(0), z.maximum(1)));
const stored = z.object({ music: share, effects: share });

export function openVolumes(): Volumes {
  const setting = slot('playloft:volumes', stored);
  let chosen = setting.read() ?? {};
  return {
    chosen: (channel) => chosen[channel],
    choose(channel, volume) {
      chosen = { ...chosen, [channel]: volume };
      setting.write(chosen);
    },
  };
}

function labelOf(channel: 'music' | 'effects', step = 'off'): string {
  return channel === 'music'
    ? t('{step, select, loud {Music loud} soft {Music soft} other {Music off}}', { step })
    : t('{step, select, loud {Effects loud} soft {Effects soft} other {Effects off}}', { step });
}

/** Nothing for a game that has no music, where the mute switch is enough. */
export function volumeButtons(mixer: Mixer): HTMLElement[] {
  if (!mixer.hasMusic()) return [];
  const channels = [
    ['music', Music],
    ['effects', Volume1],
  ] as const;
  return channels.map(([channel, picture]) => {
    const stepNow = (): number => STEPS.findIndex(({ volume }) => volume <= mixer.volume(channel));
    const wordsNow = (): string => labelOf(channel, STEPS[stepNow()]?.name);
    const node = button(wordsNow(), picture, () => {
      mixer.choose(channel, STEPS[(stepNow() + 1) % STEPS.length]?.volume ?? 1);
      node.lastElementChild?.replaceChildren(wordsNow());
    });
    return node;
  });
}
