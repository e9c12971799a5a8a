import type { Newsletter } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { useOnward } from '../../../shared/page/useOnward';
import { TextArea, TextField } from '../../../ui/Field';
import { formatCount } from '../../../ui/format';
import { Card, Columns, Muted, Row, Stack } from '../../../ui/layout';
import { Empty } from '../../../ui/states';
import { Action, Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { EditorForm } from '../kit/EditorForm';
import { asTheyWere } from '../kit/inputs';
import { MarkdownPicture } from '../kit/MarkdownPicture';
import { Pill } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { usePreview } from '../kit/queries';
import { useEditor } from '../kit/useEditor';
import { STATUSES, useNewsletters } from './status';

type Text = Pick<Newsletter, 'subject' | 'markdown'>;

const PARENT = { title: 'Newsletter', path: 'newsletter' };
const FRAME = { width: '100%', height: 560, border: 0, borderRadius: 'var(--radius-small)' };

function Preview({ subject, markdown }: Partial<Text>): ReactNode {
  const html = usePreview('admin/preview_newsletter', { subject, markdown })?.html;
  return (
    <Card title="Preview">
      {html ? (
        <iframe title="The mail" sandbox="" srcDoc={html} style={FRAME} />
      ) : (
        <Muted>The mail appears here once it has a subject and a text.</Muted>
      )}
    </Card>
  );
}

function Sending({
  newsletter,
  subscribers,
}: {
  newsletter: Newsletter;
  subscribers: number;
}): ReactNode {
  const { id, subject, markdown, status } = newsletter;
  const isResumed = status === 'stopped';
  return (
    <Row>
      <Action run={() => change('admin/test_newsletter', { id }, 'A test is on its way to you.')}>
        Send me a test
      </Action>
      <Confirm
        label={isResumed ? 'Go on sending' : 'Send'}
        title={
          isResumed
            ? 'Send it to the rest?'
            : `Send it to ${formatCount(subscribers, 'subscriber')}?`
        }
        tone="primary"
        run={() =>
          change('admin/send_newsletter', { id, was: { subject, markdown } }, 'It is on its way.')
        }
      >
        A mail that has gone cannot be taken back. Each has a link to unsubscribe in one click.
      </Confirm>
    </Row>
  );
}

function Draft({
  newsletter,
  subscribers,
}: {
  newsletter?: Newsletter;
  subscribers: number;
}): ReactNode {
  const leadOn = useOnward();
  const form = useEditor({
    kind: 'newsletter',
    id: newsletter?.id,
    schema: calls['admin/preview_newsletter'].request,
    stored: { subject: newsletter?.subject ?? '', markdown: newsletter?.markdown ?? '' },
    async save(text) {
      const { id } = await change(
        'admin/save_newsletter',
        { ...text, id: newsletter?.id, was: asTheyWere(newsletter, text) },
        'Saved.',
      );
      leadOn(consolePath('newsletter', id), { replace: true });
    },
  });
  const typed = useWatch({ control: form.control });
  const isSaved =
    typed.subject?.trim() === newsletter?.subject &&
    typed.markdown?.trim() === newsletter?.markdown;
  return (
    <Columns>
      <Stack>
        <Card>
          <EditorForm form={form} action="Save the draft">
            <TextField label="Subject" {...form.field('subject')} />
            <TextArea
              label="Text"
              rows={12}
              hint="In Markdown. Link to a page of this site by its path."
              {...form.field('markdown')}
            />
            <MarkdownPicture
              form="png"
              onUpload={(picture) => form.fill('markdown', `${typed.markdown}${picture}`)}
            />
          </EditorForm>
        </Card>
        {newsletter && isSaved ? (
          <Sending newsletter={newsletter} subscribers={subscribers} />
        ) : (
          <Muted>Save the draft to test it or send it.</Muted>
        )}
      </Stack>
      <Preview {...typed} />
    </Columns>
  );
}

function Saved({
  newsletter,
  subscribers,
}: {
  newsletter: Newsletter;
  subscribers: number;
}): ReactNode {
  const { id, subject, status, recipients } = newsletter;
  const about = (
    <>
      <Pill status={STATUSES[status]} />{' '}
      {status !== 'draft' && `To ${formatCount(recipients, 'subscriber')}`}
    </>
  );
  const stop = status === 'sending' && (
    <Action run={() => change('admin/stop_newsletter', { id }, 'Stopped.')}>Stop sending</Action>
  );
  return (
    <ConsolePage title={subject} parent={PARENT} about={about} actions={stop}>
      {status === 'sending' || status === 'sent' ? (
        <Preview {...newsletter} />
      ) : (
        <Draft newsletter={newsletter} subscribers={subscribers} />
      )}
    </ConsolePage>
  );
}

export function NewNewsletter(): ReactNode {
  return (
    <ConsolePage title="New newsletter" parent={PARENT}>
      <Draft subscribers={0} />
    </ConsolePage>
  );
}

export function NewsletterEditor(): ReactNode {
  const id = Number(useParams().id);
  const query = useNewsletters();
  return (
    <Loaded query={query}>
      {({ newsletters, subscribers }) => {
        const newsletter = newsletters.find((one) => one.id === id);
        return newsletter ? (
          <Saved key={id} newsletter={newsletter} subscribers={subscribers} />
        ) : (
          <Empty title="There is no such newsletter" />
        );
      }}
    </Loaded>
  );
}
