/** All that players can say to each other: six faces, and the emotes that they have bought. */
import { type AnyEmote, type Emote, EMOTES, lookPath, LOOKS } from '@playloft/contracts';
import { BellOff, Bell, Smile } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { t } from '../../../messages';
import { useWardrobe } from '../../../shared/account/profile';
import { readText, writeText } from '../../../shared/device/storage';
import { Button, IconButton } from '../../../ui/Button';
import styles from './table.module.css';

const MUTED_KEY = 'emotesMuted';
const INK = '#1b1640';
const OPEN_EYES = 'M14 16v2M26 16v2';
const HAPPY_EYES = 'M11 18q3-5 6 0M23 18q3-5 6 0';

const FACES: Record<Emote, { words: string; color: string; lines: string; mouth?: string }> = {
  hello: { words: t('Hello!'), color: '#ffd23f', lines: `${OPEN_EYES}M12 24q8 8 16 0` },
  smile: {
    words: t('Ha ha!'),
    color: '#ff9d57',
    lines: HAPPY_EYES,
    mouth: 'M11 23h18a9 9 0 0 1-18 0z',
  },
  wow: {
    words: t('Wow!'),
    color: '#4db8ff',
    lines: `${OPEN_EYES}M10 11l5-2M30 11l-5-2`,
    mouth: 'M20 22a4 5 0 1 0 .1 0z',
  },
  oops: {
    words: t('Oops!'),
    color: '#cfc8f5',
    lines: 'M11 14l5 3-5 3M29 14l-5 3 5 3M13 28q2-3 4.5 0t5 0 4.5 0',
  },
  bravo: {
    words: t('Well played!'),
    color: '#2fd4b5',
    lines: 'M14 16v2M23 18q3-3 6 0',
    mouth: 'M12 24l16-2q-1 10-9 9-5-1-7-7z',
  },
  thanks: { words: t('Thanks!'), color: '#ff9fb0', lines: `${HAPPY_EYES}M15 25q5 5 10 0` },
};

export const useEmotesMuted = create<boolean>(() => readText(MUTED_KEY) === 'yes');

function isUsual(emote: AnyEmote): emote is Emote {
  return emote in FACES;
}

export function EmoteFace({ emote }: { emote: AnyEmote }): ReactNode {
  if (!isUsual(emote))
    return (
      <img
        src={lookPath(emote)}
        alt={LOOKS.find(({ id }) => id === emote)?.name}
        width={64}
        height={64}
      />
    );
  const { words, color, lines, mouth } = FACES[emote];
  return (
    <>
      <svg viewBox="0 0 40 40" width={36} height={36} aria-hidden>
        <circle cx={20} cy={20} r={18.5} fill={color} stroke={INK} strokeWidth={2} />
        <path
          d="M7 14Q10 6 18 5"
          fill="none"
          stroke="#fff"
          strokeWidth={2}
          strokeLinecap="round"
          opacity={0.6}
        />
        <path
          d={lines}
          fill="none"
          stroke={INK}
          strokeWidth={2.8}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
        {mouth && <path d={mouth} fill={INK} />}
      </svg>
      {words}
    </>
  );
}

export function EmotePicker({ onPick }: { onPick: (emote: AnyEmote) => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isMuted = useEmotesMuted();
  const owned = useWardrobe()?.emotes ?? [];
  const bought = LOOKS.flatMap((look) =>
    look.slot === 'emote' && owned.includes(look.id) ? look.id : [],
  );

  function toggleMuted(): void {
    writeText(MUTED_KEY, isMuted ? 'no' : 'yes');
    useEmotesMuted.setState(!isMuted);
  }

  function pick(emote: AnyEmote): void {
    setOpen(false);
    onPick(emote);
  }

  return (
    <>
      <IconButton label={t('Emotes')} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Smile />
      </IconButton>
      {isOpen && (
        <div className={styles.picker}>
          {[...EMOTES, ...bought].map((emote) => (
            <button key={emote} type="button" onClick={() => pick(emote)}>
              <EmoteFace emote={emote} />
            </button>
          ))}
          <Button tone="plain" onClick={toggleMuted}>
            {isMuted ? <Bell size={18} /> : <BellOff size={18} />}
            {isMuted ? t('Show their emotes') : t('Hide their emotes')}
          </Button>
        </div>
      )}
    </>
  );
}
