import { Close, Content, Overlay, Portal, Root, Title } from '@radix-ui/react-dialog';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../messages';
import { IconButton } from './Button';
import styles from './Dialog.module.css';

interface DialogProps {
  title: string;
  /** A picture across the top, above the title. */
  art?: ReactNode;
  isWide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

let lastOpener: Element | null = null;

/** What should get the focus back. A dialog that another opened inherits that one's opener. */
function findOpener(): Element | null {
  const focused = document.activeElement;
  const menuButtonId = focused?.closest('[role="menu"]')?.getAttribute('aria-labelledby');
  if (menuButtonId) lastOpener = document.getElementById(menuButtonId);
  else if (!focused?.closest('[role="dialog"]')) lastOpener = focused;
  return lastOpener;
}

/** Open for as long as it is rendered: a sheet on a phone, a card on a desktop. */
export function Dialog({ title, art, isWide, onClose, children }: DialogProps): ReactNode {
  // Radix returns focus only to a trigger of its own, and these dialogs open from anywhere.
  const [opener] = useState(findOpener);

  return (
    <Root open onOpenChange={onClose}>
      {/* Nothing outside an element that is full screen can be seen. */}
      <Portal container={document.querySelector('body :fullscreen')}>
        <Overlay className={styles.overlay}>
          <Content
            className={clsx(styles.dialog, isWide && styles.wide)}
            aria-describedby={undefined}
            // A stray tap beside a half-filled form must not throw it away.
            onPointerDownOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => {
              // Unless the next dialog, or a game that has just started, has taken it already.
              const isUnclaimed = document.activeElement === document.body;
              if (isUnclaimed && opener instanceof HTMLElement)
                opener.focus({ preventScroll: true });
            }}
          >
            {art && <div className={styles.art}>{art}</div>}
            <Title className={styles.title}>{title}</Title>
            {children}
            <Close asChild>
              <IconButton label={t('Close')} className={styles.close}>
                <X />
              </IconButton>
            </Close>
          </Content>
        </Overlay>
      </Portal>
    </Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
