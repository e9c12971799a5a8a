import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Avatar } from '../../../shared/account/Avatar';
import { useOutfit, useProfile } from '../../../shared/account/profile';
import styles from './Me.module.css';

export function MeButton(props: ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" aria-label="Me" className={styles.button} {...props}>
      <Avatar name={useProfile().data?.avatar} frame={useOutfit()?.frame} sizePx={36} />
      <span>
        Me <ChevronDown size={18} />
      </span>
    </button>
  );
}
