import { type GAME_CONTACTS, gameContactPage, PAGES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmailField } from '../../shared/EmailField';
import { FixedPageFrame } from '../../shared/FixedPageFrame';
import { Form, useCheckedForm } from '../../shared/Form';
import { TextArea, TextField } from '../../ui/Field';
import { Card } from '../../ui/layout';
import { useSend } from './useSend';

export function ContactPage({ game }: { game?: (typeof GAME_CONTACTS)[number] }): ReactNode {
  const send = useSend('user/contact_us');
  const form = useCheckedForm(calls['user/contact_us'].request, (values) =>
    send({ ...values, game: game?.name }),
  );

  return (
    <FixedPageFrame page={game ? gameContactPage(game) : PAGES.contact} icon={Mail} hue="sky">
      <Card>
        <Form form={form} action="Send message">
          <TextField label="Name" autoComplete="name" {...form.field('name')} />
          <EmailField {...form.field('email_address')} />
          <TextField label="Subject (optional)" {...form.field('subject')} />
          <TextArea label="Message" {...form.field('message')} />
        </Form>
      </Card>
    </FixedPageFrame>
  );
}
