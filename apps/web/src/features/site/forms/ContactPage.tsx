import {
  type Game,
  type GAME_CONTACTS,
  gameContactPage,
  gamePath,
  PAGES,
} from '@playloft/contracts';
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

/** The game that the page is about, for as long as the catalogue lists it. */
function useListedGame(contact: GameContact | undefined): Game | undefined {
  const query = publicQuery('games/list_games', { query: contact?.name });
  const matches = useQuery({ ...query, enabled: contact !== undefined }).data?.games;
  return matches?.find(({ slug }) => slug === contact?.slug);
}

function GameLink({ game }: { game: Game }): ReactNode {
  return (
    <Card>
      <Lines>
        <Line
          picture={<Thumbnail image={game.image} sizePx={72} />}
          title={game.name}
          detail={t('Its page has the rules and the controls.')}
        >
          <ButtonLink to={gamePath(game.slug)}>{t('Play')}</ButtonLink>
        </Line>
      </Lines>
    </Card>
  );
}

export function ContactPage({ game }: { game?: GameContact }): ReactNode {
  const listed = useListedGame(game);
  const page = game ? gameContactPage({ ...game, name: listed?.name ?? game.name }) : PAGES.contact;
  const send = useSend('user/contact_us');
  const form = useCheckedForm(calls['user/contact_us'].request, (values) =>
    send({ ...values, game: game?.name }),
  );

  return (
    <FixedPageFrame page={page} icon={Mail} hue="sky">
      <Card>
        <Form form={form} action={t('Send message')}>
          <TextField label={t('Name')} autoComplete="name" {...form.field('name')} />
          <EmailField {...form.field('email_address')} />
          <TextField label={t('Subject (optional)')} {...form.field('subject')} />
          <TextArea label={t('Message')} {...form.field('message')} />
        </Form>
      </Card>
      {listed && <GameLink game={listed} />}
    </FixedPageFrame>
  );
}
