import { PAGES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { MessageCircleHeart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { EmailField } from '../../../shared/forms/EmailField';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { TextArea, TextField } from '../../../ui/Field';
import { Card } from '../../../ui/layout';
import { Stars } from './Stars';
import { useSend } from './useSend';

export function FeedbackPage(): ReactNode {
  const [rating, setRating] = useState<number>();
  const send = useSend('games/user_feedback');
  const form = useCheckedForm(calls['games/user_feedback'].request, (values) =>
    send({ ...values, rating }),
  );

  return (
    <FixedPageFrame page={PAGES.feedback} icon={MessageCircleHeart} hue="coral">
      <Card>
        <Form form={form} action={t('Send feedback')}>
          <Stars
            label={t('How do you like it here? (optional)')}
            rating={rating}
            onRate={setRating}
          />
          <TextArea label={t('Message')} {...form.field('message')} />
          <TextField label={t('Game (optional)')} {...form.field('game')} />
          <EmailField
            label={t('Email Address (optional)')}
            hint={t('Only if you would like an answer.')}
            {...form.field('email_address')}
          />
        </Form>
      </Card>
    </FixedPageFrame>
  );
}
