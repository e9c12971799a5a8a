import { type Friendship, PAGES } from '@playloft/contracts';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '../../../messages';
import { reasonFor } from '../../../shared/api/client';
import { useSettings } from '../../../shared/page/settings';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/Field';
import { Notice } from '../../../ui/Notice';
import { ShareButton } from '../../../ui/ShareButton';
import { change } from './changes';
import styles from './friends.module.css';

const OUTCOMES: Record<Friendship, (name: string) => string> = {
  friends: (name) => t('You and {name} are friends.', { name }),
  asked: (name) => t('We have asked {name}.', { name }),
  asking: (name) => t('{name} has asked you.', { name }),
  needs_parent: (name) => t('You and {name} are friends as soon as a parent says yes.', { name }),
};

export function MyCode({ code }: { code: string }): ReactNode {
  const { name, public_url } = useSettings();
  return (
    <>
      <p className={styles.code}>
        <small>{t('Your friend code')}</small>
        <strong>
          {code.slice(0, 4)}-{code.slice(4)}
        </strong>
      </p>
      <ShareButton
        title={t('Be my friend on {name}', { name })}
        url={`${public_url}${PAGES.friends.path}?code=${code}`}
      />
    </>
  );
}

/** A link fills the code in, and asks nobody until she presses the button. */
export function AddFriend(): ReactNode {
  const [parameters] = useSearchParams();
  const [code, setCode] = useState(parameters.get('code') ?? '');
  const { mutate, isPending, error, data } = useMutation({
    mutationFn: () => change('friends/ask', { code }),
    onSuccess: () => setCode(''),
  });
  return (
    <>
      <form
        className={styles.add}
        onSubmit={(event) => {
          event.preventDefault();
          if (!isPending) mutate();
        }}
      >
        <TextField
          label={t('A friend’s code')}
          value={code}
          onChange={({ target }) => setCode(target.value)}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
        />
        <Button type="submit" busy={isPending}>
          {t('Add')}
        </Button>
      </form>
      {error && <Notice tone="bad">{reasonFor(error)}</Notice>}
      {data && <Notice tone="good">{OUTCOMES[data.status](data.user_name)}</Notice>}
    </>
  );
}
