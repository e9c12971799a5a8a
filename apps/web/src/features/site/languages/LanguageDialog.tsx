import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { useSettings } from '../../../shared/page/settings';
import { closeDialog } from '../../../shared/session/dialogs';
import { Dialog } from '../../../ui/Dialog';
import { LanguageLink } from './LanguageLink';
import styles from './languages.module.css';

export function LanguageDialog(): ReactNode {
  return (
    <Dialog title={t('Language')} onClose={closeDialog}>
      <div className={styles.list}>
        {useSettings().languages.map((language) => (
          <LanguageLink key={language.tag} {...language} />
        ))}
      </div>
    </Dialog>
  );
}
