import { type GAME_CONTACTS, gameContactPage, gamePath, PAGES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { useQuery } from '@tanstack/react-query';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { publicQuery } from '../../../shared/api/queries';
import { Thumbnail } from '../../../shared/catalogue/Thumbnail';
import { EmailField } from '../../../shared/forms/EmailField';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { ButtonLink } from '../../../ui/Button';
import { TextArea, TextField } from '../../../ui/Field';
import { Card } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { useSend } from './useSend';

type GameContact = (typeof GAME_CONTACTS)[number];

/** Leads to the game that the page is about, for as long as the catalogue lists it. */
function GameLink({ slug, name }: GameContact): ReactNode {
  const matches = useQuery(publicQuery('games/list_games', { query: name })).data?.games;
  const game = matches?.find((match) => match.slug === slug);
  if (!game) return null;
  return (
    <Card>
      <Lines>
        <Line
          picture={<Thumbnail image={game.image} sizePx={72} />}
          title={game.name}
          detail={t('Its page has the rules and the controls.')}
        >
          <ButtonLink to={gamePath(slug)}>{t('Play')}</ButtonLink>
        </Line>
      </Lines>
    </Card>
  );
}

export function ContactPage({ game }: { game?: GameContact }): ReactNode {
  const send = useSend('user/contact_us');
  const form = useCheckedForm(calls['user/contact_us'].request, (values) =>
    send({ ...values, game: game?.name }),
  );

  return (
    <FixedPageFrame page={game ? gameContactPage(game) : PAGES.contact} icon={Mail} hue="sky">
      <Card>
        <Form form={form} action={t('Send message')}>
          <TextField label={t('Name')} autoComplete="name" {...form.field('name')} />
          <EmailField {...form.field('email_address')} />
          <TextField label={t('Subject (optional)')} {...form.field('subject')} />
          <TextArea label={t('Message')} {...form.field('message')} />
        </Form>
      </Card>
      {game && <GameLink {...game} />}
    </FixedPageFrame>
  );
}
