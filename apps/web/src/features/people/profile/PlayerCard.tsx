import { PAGES, playerPath, type Profile } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { personalQuery } from '../../../shared/api/queries';
import { Avatar } from '../../../shared/account/Avatar';
import { useOutfit } from '../../../shared/account/profile';
import { openDialog } from '../../../shared/session/dialogs';
import { useSettings } from '../../../shared/page/settings';
import { Coins } from '../../../ui/Coins';
import { Meter } from '../../../ui/Meter';
import styles from './PlayerCard.module.css';

function Purse({ profile }: { profile: Profile }): ReactNode {
  const today = useQuery(personalQuery(profile.user_id, 'games/get_user_coins', {})).data;
  const earned = today?.earned_today ?? 0;
  const cap = useSettings().daily_coin_cap;
  return (
    <div className={styles.purse}>
      <Coins amount={profile.total_coin} />
      <Meter value={earned} max={cap} label={t('Coins earned today')} />
      <p>
        {today
          ? t('{earned} of {cap} earned today', { earned, cap })
          : t('Earn up to {cap} a day', { cap })}
      </p>
    </div>
  );
}

export function PlayerCard({ profile }: { profile: Profile }): ReactNode {
  const { flags } = useSettings();
  return (
    <div className={styles.card}>
      <button
        type="button"
        className={styles.avatar}
        aria-label={t('Change avatar')}
        onClick={() => openDialog('avatar')}
      >
        <Avatar name={profile.avatar} frame={useOutfit()?.frame} sizePx={96} />
        <Pencil size={32} />
      </button>
      <div className={styles.name}>
        <p>{PAGES.profile.title}</p>
        <h1>{profile.user_name}</h1>
        <Link to={playerPath(profile.user_name)}>{t('My badges and bests')}</Link>
      </div>
      {flags.coins && <Purse profile={profile} />}
    </div>
  );
}
