import { Check, Copy, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { renderSVG } from 'uqr';
import { t } from '../messages';
import { Button } from './Button';
import { copyText } from './clipboard';
import styles from './Invitation.module.css';

interface InvitationProps {
  /** What the device's share sheet calls it. */
  title: string;
  url: string;
  code?: string;
  /** Where the code is typed. */
  codeAddress?: string;
}

/** Three ways to bring a friend: a link to send, a picture to scan, and a code to read out. */
export function Invitation({ title, url, code, codeAddress }: InvitationProps): ReactNode {
  const [isCopied, setCopied] = useState(false);
  const canShare = typeof navigator.share === 'function';
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { blackColor: '#1b1640' }))}`;

  async function send(): Promise<void> {
    // The sheet rejects when it is dismissed, which is no failure.
    if (canShare) await navigator.share({ title, url }).catch(() => undefined);
    else setCopied(await copyText(url));
  }

  const Icon = canShare ? Send : isCopied ? Check : Copy;
  return (
    <div className={styles.invitation}>
      <Button className={styles.send} aria-live="polite" onClick={() => void send()}>
        <Icon size={22} />
        {canShare ? t('Send the link') : isCopied ? t('Link copied') : t('Copy the link')}
      </Button>
      <img src={picture} alt={t('A QR code of the link')} width={112} height={112} />
      {code ? (
        <p className={styles.ways}>
          {t('Or scan it, or type this code')}
          <strong className={styles.code} data-testid="room-code" dir="ltr">
            {code.split('').map((letter, index) => (
              <span key={index}>{letter}</span>
            ))}
          </strong>
          {codeAddress && <small>{t('at {codeAddress}', { codeAddress })}</small>}
        </p>
      ) : (
        <p className={styles.ways}>
          {t('Or let a friend scan it')}
          <a href={url}>{url.replace(/^https?:\/\//, '')}</a>
        </p>
      )}
    </div>
  );
}
