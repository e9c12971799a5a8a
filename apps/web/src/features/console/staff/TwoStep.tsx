/** Setting up two-step sign-in, and turning it off. */
import type { StaffMember } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { renderSVG } from 'uqr';
import { Loaded } from '../../../shared/api/Loaded';
import { downloadText } from '../../../shared/device/download';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Button } from '../../../ui/Button';
import { Dialog, DialogActions } from '../../../ui/Dialog';
import { Stack } from '../../../ui/layout';
import { ask, change, refresh } from '../kit/api';
import { CodeField } from './CodeField';
import styles from './TwoStep.module.css';

function Pairing({ onPaired }: { onPaired: (recoveryCodes: string[]) => void }): ReactNode {
  // Each asking makes a new key, so it is never asked again while this is open.
  const query = useQuery({
    queryKey: ['two-step key'],
    queryFn: () => ask('admin/begin_two_step', {}),
    staleTime: Infinity,
    gcTime: 0,
  });
  const form = useCheckedForm(calls['admin/confirm_two_step'].request, async (values) =>
    onPaired((await ask('admin/confirm_two_step', values)).recovery_codes),
  );
  return (
    <Loaded query={query}>
      {({ key, uri }) => (
        <Form form={form} action="Turn it on">
          <p>Scan this with an authenticator app, or type in the key below it.</p>
          <img
            className={styles.picture}
            src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 3 }))}`}
            alt="The key as a QR code"
          />
          <code className={styles.key}>{key.replaceAll(/.{4}(?!$)/g, '$& ')}</code>
          <CodeField {...form.field('code')} />
        </Form>
      )}
    </Loaded>
  );
}

export function TwoStepSetup({ onDone }: { onDone: () => void }): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  if (!codes) return <Pairing onPaired={setCodes} />;
  return (
    <Stack>
      <p>
        Two-step sign-in is on. If you lose your phone, each of these recovery codes signs you in
        once. Keep them somewhere safe: they are not shown again.
      </p>
      <ul className={styles.codes} aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <DialogActions>
        <Button
          tone="plain"
          onClick={() => downloadText('recovery-codes.txt', 'text/plain', codes.join('\n'))}
        >
          Download
        </Button>
        <Button onClick={() => void refresh().then(onDone)}>I have kept them</Button>
      </DialogActions>
    </Stack>
  );
}

function TurnOff({ onDone }: { onDone: () => void }): ReactNode {
  const { request, success } = calls['admin/end_two_step'];
  const form = useCheckedForm(request, (values) =>
    change('admin/end_two_step', values, success).then(onDone),
  );
  return (
    <Form form={form} action="Turn it off" tone="danger">
      <p>It is on. For a new phone or new recovery codes, turn it off and set it up again.</p>
      <CodeField takesRecovery {...form.field('code')} />
    </Form>
  );
}

export function TwoStep({ member }: { member: StaffMember }): ReactNode {
  // Chosen as it opens, so that the recovery codes stay on show once it is on.
  const [step, setStep] = useState<'set up' | 'turn off'>();
  const close = (): void => setStep(undefined);
  return (
    <>
      <button
        type="button"
        onClick={() => setStep(member.two_step === 'on' ? 'turn off' : 'set up')}
      >
        <ShieldCheck size={19} /> Two-step sign-in
      </button>
      {step && (
        <Dialog title="Two-step sign-in" onClose={close}>
          {step === 'set up' ? <TwoStepSetup onDone={close} /> : <TurnOff onDone={close} />}
        </Dialog>
      )}
    </>
  );
}
