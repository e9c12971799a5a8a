import type { ReactNode } from 'react';
import { t } from '../messages';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Owl } from './states';

interface GoodNewsProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** The dialog that confirms another. */
export function GoodNews({ title, onClose, children }: GoodNewsProps): ReactNode {
  return (
    <Dialog title={title} art={<Owl />} onClose={onClose}>
      <p>{children}</p>
      <Button onClick={onClose}>{t('OK')}</Button>
    </Dialog>
  );
}
