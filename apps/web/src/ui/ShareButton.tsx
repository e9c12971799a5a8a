import { Check, Share2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../messages';
import { Button } from './Button';
import { copyText } from './clipboard';
import styles from './ShareButton.module.css';

const COPIED_MS = 2500;

interface ShareButtonProps {
  title: string;
  url: string;
  /** Only its icon. */
  isBare?: boolean;
}

/** Opens the device's share sheet, or copies the link where there is none. It never changes size. */
export function ShareButton({ title, url, isBare }: ShareButtonProps): ReactNode {
  const [isCopied, setCopied] = useState(false);

  useEffect(() => {
    if (!isCopied) return undefined;
    const timer = setTimeout(setCopied, COPIED_MS, false);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function share(): Promise<void> {
    // The sheet rejects when it is dismissed, which is no failure.
    if (typeof navigator.share === 'function')
      await navigator.share({ title, url }).catch(() => undefined);
    else setCopied(await copyText(url));
  }

  return (
    <Button
      tone="plain"
      className={styles.share}
      aria-label={isCopied ? t('Link copied') : t('Share')}
      aria-live="polite"
      onClick={() => void share()}
    >
      {isCopied ? <Check size={20} /> : <Share2 size={20} />}
      {!isBare && t('Share')}
      {isCopied && <span className={styles.copied}>{t('Link copied')}</span>}
    </Button>
  );
}
