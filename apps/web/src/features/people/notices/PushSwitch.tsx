/** Web push, which begins only with a press on this button. */
import { useMutation } from '@tanstack/react-query';
import { BellOff, BellRing } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { Button } from '../../../ui/Button';
import { Notice } from '../../../ui/Notice';

const DECLINED = t(
  'This browser does not allow our notifications. Its site settings can change that.',
);

async function pushManager(): Promise<PushManager> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) throw new Error('The site is still setting itself up. Try again in a moment.');
  return registration.pushManager;
}

async function unsubscribe(): Promise<void> {
  await (await (await pushManager()).getSubscription())?.unsubscribe();
}

async function startPush(applicationServerKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(DECLINED);
  // An old subscription may be another player's, or made for a key that the site no longer has.
  await unsubscribe();
  const subscription = await (
    await pushManager()
  ).subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await call('inbox/start_push', { endpoint: subscription.endpoint, keys: { p256dh, auth } });
}

async function stopPush(): Promise<void> {
  await call('inbox/stop_push', {});
  await unsubscribe().catch(() => undefined);
}

export function PushSwitch({ siteKey, wasOn }: { siteKey: string; wasOn: boolean }): ReactNode {
  const [isOn, setOn] = useState(wasOn);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => (isOn ? stopPush() : startPush(siteKey)),
    onSuccess: () => setOn(!isOn),
  });
  if (!('PushManager' in window)) return null;
  return (
    <>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <Button tone="plain" busy={isPending} onClick={() => mutate()}>
        {isOn ? <BellOff size={20} /> : <BellRing size={20} />}
        {isOn ? t('Stop notifying this device') : t('Notify me on this device')}
      </Button>
    </>
  );
}
