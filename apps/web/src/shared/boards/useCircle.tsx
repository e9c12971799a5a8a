import { type ReactNode, useState } from 'react';
import { t } from '../../messages';
import { Tabs } from '../../ui/Tabs';
import { useUserId } from '../session/session';

const CIRCLES = { everyone: t('Everyone'), friends: t('Friends') };

/** A board's `friends` field, and the tabs with which a player sets it. */
export function useCircle(onChange?: () => void): { friends: true | undefined; tabs: ReactNode } {
  const [circle, setCircle] = useState<keyof typeof CIRCLES>('everyone');
  const isPlayer = useUserId() !== undefined;

  function show(chosen: keyof typeof CIRCLES): void {
    setCircle(chosen);
    onChange?.();
  }

  return {
    friends: (isPlayer && circle === 'friends') || undefined,
    tabs: isPlayer && (
      <Tabs label={t('Who is ranked')} choices={CIRCLES} value={circle} onChange={show} />
    ),
  };
}
