import { useQuery } from '@tanstack/react-query';
import { Dices } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../messages';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/Field';
import { call, reasonFor } from '../api/client';
import styles from './NicknameField.module.css';

const OFFERED = 3;

interface NicknameFieldProps extends Omit<ComponentProps<typeof TextField>, 'label'> {
  onPick: (nickname: string) => void;
}

/** Picked and never typed, so that a child cannot give her real name away on a board. */
export function NicknameField({ onPick, error, ...input }: NicknameFieldProps): ReactNode {
  const query = useQuery({
    queryKey: ['nicknames'],
    queryFn: () => call('user/suggest_nicknames', {}),
    gcTime: 0,
    staleTime: Infinity,
  });
  return (
    <div className={styles.field}>
      <TextField
        label={t('Nickname')}
        placeholder={t('Pick one below')}
        autoComplete="username"
        readOnly
        error={query.error ? reasonFor(query.error) : error}
        {...input}
      />
      <fieldset aria-label={t('Nicknames to pick from')}>
        {query.data?.nicknames.slice(0, OFFERED).map((nickname) => (
          <Button key={nickname} tone="plain" onClick={() => onPick(nickname)}>
            {nickname}
          </Button>
        ))}
        <Button tone="text" onClick={() => void query.refetch()}>
          <Dices size={20} /> {t('Others')}
        </Button>
      </fieldset>
    </div>
  );
}
