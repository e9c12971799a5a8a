import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { useOutfit, useProfile } from '../../../shared/account/profile';
import styles from './Me.module.css';

export function MeButton(props: ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" aria-label={t('Me')} className={styles.button} {...props}>
      <Avatar name={useProfile().data?.avatar} frame={useOutfit()?.frame} sizePx={36} />
      <span>
        {t('Me')} <ChevronDown size={18} />
      </span>
    </button>
  );
}
