import { type ReactNode, Suspense, useState } from 'react';
import { t } from '../../../messages';
import { lazyPart } from '../../../shared/device/chunks';
import { askForAccount } from '../../../shared/session/dialogs';
import { useUserId } from '../../../shared/session/session';
import { Button } from '../../../ui/Button';
import { MeButton } from './MeButton';

const MeMenu = lazyPart('MeMenu', () => import('./MeMenu'));

/** The Me button, whose menu loads on the first press. */
function Me(): ReactNode {
  const [isPressed, setPressed] = useState(false);
  const button = <MeButton aria-haspopup="menu" onClick={() => setPressed(true)} />;
  return <Suspense fallback={button}>{isPressed ? <MeMenu /> : button}</Suspense>;
}

/** The end of the header. A login from here leads home, unless this page is waiting for one. */
export function AccountControl({ destination }: { destination: string }): ReactNode {
  if (useUserId()) return <Me />;
  return <Button onClick={() => askForAccount('login', destination)}>{t('Login')}</Button>;
}
