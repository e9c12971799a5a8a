/** The three ways to act: at once, through a form, or after a question. */
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import * as z from 'zod';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { TextField } from '../../../ui/Field';
import { announceFailure } from './news';

type ButtonProps = ComponentProps<typeof Button>;

/** For what is harmless or easily undone. */
export function Action({
  run,
  ...button
}: ButtonProps & { run: () => Promise<unknown> }): ReactNode {
  const { mutate, isPending } = useMutation({ mutationFn: run, onError: announceFailure });
  return <Button tone="plain" {...button} busy={isPending} onClick={() => mutate()} />;
}

interface OpenerProps extends Pick<ButtonProps, 'tone'> {
  label: string;
  title: string;
  isWide?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog that it opens. */
export function Opener({ label, tone = 'plain', children, ...dialog }: OpenerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button tone={tone} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog {...dialog} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmProps extends Pick<OpenerProps, 'label' | 'title' | 'tone'> {
  /** Asks for one, for the audit log. */
  needsReason?: boolean;
  /** Nothing is lost by it. */
  isSafe?: boolean;
  run: (reason: string) => Promise<unknown>;
  /** What will happen. */
  children: ReactNode;
}

const withReason = z.object({
  reason: z
    .string()
    .trim()
    .min(1, 'Reason is required')
    .max(500, 'Reason must not exceed 500 characters'),
});
const withoutReason = z.object({ reason: z.string() });

function Question(props: ConfirmProps & { close: () => void }): ReactNode {
  const { label, needsReason, isSafe, run, close, children } = props;
  const form = useCheckedForm(
    needsReason ? withReason : withoutReason,
    ({ reason }) => run(reason).then(close),
    { reason: '' },
  );
  return (
    <Form form={form} action={label} tone={isSafe ? 'primary' : 'danger'}>
      <p>{children}</p>
      {needsReason && (
        <TextField label="Reason" hint="For the audit log." {...form.field('reason')} />
      )}
      {/* It comes first and takes the focus, so that a second Enter destroys nothing. */}
      {!needsReason && !isSafe && (
        <Button tone="plain" onClick={close}>
          Cancel
        </Button>
      )}
    </Form>
  );
}

export function Confirm(props: ConfirmProps): ReactNode {
  return (
    <Opener label={props.label} title={props.title} tone={props.tone}>
      {(close) => <Question {...props} close={close} />}
    </Opener>
  );
}
