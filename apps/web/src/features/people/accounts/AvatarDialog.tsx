import { type Avatar as AvatarName, AVATARS } from '@playloft/contracts';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { call, reasonFor } from '../../../shared/api/client';
import { Avatar } from '../../../shared/account/Avatar';
import { storeProfile } from '../../../shared/account/profile';
import { Button } from '../../../ui/Button';
import { Dialog, DialogActions } from '../../../ui/Dialog';
import { Notice } from '../../../ui/Notice';
import styles from './AvatarDialog.module.css';

/** "Avatar03_Girl02" is read out as "Girl 2". */
function spokenName(avatar: AvatarName): string {
  return avatar.replace(/^Avatar\d+_(\D+)0?/, '$1 ');
}

export function AvatarDialog({ onDone }: { onDone: () => void }): ReactNode {
  const [chosen, setChosen] = useState<AvatarName>();
  const update = useMutation({
    mutationFn: (avatar: AvatarName) => call('user/update_avatar', { avatar }),
    onSuccess: (profile) => {
      storeProfile(profile);
      onDone();
    },
  });

  return (
    <Dialog title={t('Choose Your Avatar')} onClose={onDone}>
      <fieldset className={styles.gallery} aria-label={t('Avatars')}>
        {AVATARS.map((avatar) => (
          <label key={avatar}>
            <Avatar name={avatar} sizePx={72} />
            <input
              type="radio"
              name="avatar"
              aria-label={spokenName(avatar)}
              checked={avatar === chosen}
              onChange={() => setChosen(avatar)}
            />
          </label>
        ))}
      </fieldset>
      {update.error && <Notice tone="bad">{reasonFor(update.error)}</Notice>}
      <DialogActions>
        <Button tone="plain" onClick={onDone}>
          {t('Skip')}
        </Button>
        <Button
          disabled={!chosen}
          busy={update.isPending}
          onClick={() => chosen && update.mutate(chosen)}
        >
          {t('Confirm')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
