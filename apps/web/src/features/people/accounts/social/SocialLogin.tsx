import { MESSAGES } from '@playloft/contracts';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '../../../../messages';
import { call, reasonFor } from '../../../../shared/api/client';
import { openDialog } from '../../../../shared/session/dialogs';
import { useSettings } from '../../../../shared/page/settings';
import { Button } from '../../../../ui/Button';
import { Notice } from '../../../../ui/Notice';
import type { OnLogin } from '../entrance';
import { askFacebookForToken, prepareFacebook } from './facebook';
import { drawGoogleButton } from './google';
import styles from './SocialLogin.module.css';

const FAILURES = { google: MESSAGES.googleFailed, facebook: MESSAGES.facebookFailed };

type Provider = keyof typeof FAILURES;

/** A newcomer who came by the Login dialog, until the Register dialog has asked her age. */
let newcomer: { type: Provider; token: string } | undefined;

export function forgetNewcomer(): void {
  newcomer = undefined;
}

interface ProviderProps {
  appId: string;
  /** With no token when the provider failed to give one. */
  onAnswer: (token?: string) => void;
}

function GoogleButton({ appId, onAnswer }: ProviderProps): ReactNode {
  const scriptUrl = useSettings().script_urls.google;
  const slot = useRef<HTMLDivElement>(null);
  const answer = useEffectEvent(onAnswer);

  useEffect(() => {
    const parent = slot.current;
    if (!parent) return;
    drawGoogleButton({
      scriptUrl,
      clientId: appId,
      parent,
      onToken: (token) => answer(token),
    }).catch(() => answer());
  }, [scriptUrl, appId]);

  return <div ref={slot} className={styles.google} />;
}

function FacebookButton({ appId, onAnswer }: ProviderProps): ReactNode {
  const scriptUrl = useSettings().script_urls.facebook;
  const [isPreparing, setPreparing] = useState(true);

  useEffect(() => {
    // If the script is blocked, a press on the button says so.
    const finish = (): void => setPreparing(false);
    prepareFacebook(scriptUrl, appId).then(finish, finish);
  }, [scriptUrl, appId]);

  return (
    <Button
      tone="plain"
      disabled={isPreparing}
      onClick={() => void askFacebookForToken().then(onAnswer)}
    >
      {t('Continue with Facebook')}
    </Button>
  );
}

interface SocialLoginProps {
  /** Known once the Register dialog has asked. */
  age?: number;
  onLogin: OnLogin;
}

/** The providers that the operator has set up. Their scripts load only when this is shown. */
export function SocialLogin({ age, onLogin }: SocialLoginProps): ReactNode {
  const { google_client_id: googleId, facebook_app_id: facebookId } = useSettings();
  const [failure, setFailure] = useState<string>();

  function logInWith(type: Provider, token: string | undefined): void {
    setFailure(token ? undefined : FAILURES[type]);
    if (token) present(type, token);
  }

  function present(type: Provider, token: string): void {
    call('user/social_login', { type, token, age, register: age !== undefined }).then(
      ({ user_id, is_new }) => onLogin(user_id, is_new),
      (error: unknown) => {
        if (reasonFor(error) !== MESSAGES.registerFirst) return setFailure(reasonFor(error));
        newcomer = { type, token };
        openDialog('register');
      },
    );
  }

  const admitNewcomer = useEffectEvent(() => {
    if (newcomer && age !== undefined) present(newcomer.type, newcomer.token);
    forgetNewcomer();
  });
  useEffect(() => admitNewcomer(), []);

  if (!googleId && !facebookId) return null;
  return (
    <div className={styles.social}>
      <p className={styles.or}>{t('or')}</p>
      {googleId && (
        <GoogleButton appId={googleId} onAnswer={(token) => logInWith('google', token)} />
      )}
      {facebookId && (
        <FacebookButton appId={facebookId} onAnswer={(token) => logInWith('facebook', token)} />
      )}
      {failure && <Notice tone="bad">{failure}</Notice>}
    </div>
  );
}
