import { type ResponseOf, UPLOAD_LIMITS } from '@playloft/contracts';
import { type ReactNode, useState } from 'react';
import { formatCount, formatNumber } from '../../../ui/format';
import { Card, Muted, Row, Section } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Action } from '../kit/actions';
import { type Transfer, upload } from '../kit/api';
import { ConsolePage } from '../kit/ConsolePage';
import { announce } from '../kit/news';
import { Subject, Table } from '../kit/Table';
import { Upload } from '../kit/Upload';
import { GAMES } from './words';

interface Reading {
  report: ResponseOf<'admin/import_games'>;
  /** The file, for as long as it has only been tried. */
  waiting?: Transfer;
}

function Report({
  report,
  waiting,
  apply,
}: Reading & { apply: (transfer: Transfer) => Promise<void> }): ReactNode {
  const { changed, unchanged, refused, problems, changes, ignored_columns } = report;
  const games = formatCount(changed, 'game');
  return (
    <>
      <Notice tone={waiting ? 'info' : 'good'}>
        {games} {waiting ? 'would change' : 'changed'}, {formatNumber(unchanged)} unchanged,{' '}
        {formatCount(refused, 'row')} refused.
        {ignored_columns.length > 0 &&
          ` These columns are not read: ${ignored_columns.join(', ')}.`}
      </Notice>
      {waiting && changed > 0 && (
        <Row>
          <Action tone="primary" run={() => apply(waiting)}>
            Change {games}
          </Action>
        </Row>
      )}
      {refused > 0 && (
        <Section title="Refused rows">
          <Table
            label="Refused rows"
            rows={problems}
            keyOf={({ row }) => row}
            empty="None"
            columns={{
              Row: ({ row }) => <Subject>Row {row}</Subject>,
              Why: ({ message }) => message,
            }}
          />
        </Section>
      )}
      {changed > 0 && (
        <Section title="Changes">
          <Table
            label="Changes"
            rows={changes}
            keyOf={({ slug }) => slug}
            empty="None"
            columns={{
              Game: ({ slug }) => <Subject>{slug}</Subject>,
              Columns: ({ columns }) => columns.join(', '),
            }}
          />
        </Section>
      )}
    </>
  );
}

export function ImportSheet(): ReactNode {
  const [reading, setReading] = useState<Reading>();

  async function tryOut(transfer: Transfer): Promise<void> {
    setReading(undefined);
    setReading({
      report: await upload('admin/import_games', { dry_run: true }, transfer),
      waiting: transfer,
    });
  }

  async function apply({ file }: Transfer): Promise<void> {
    const transfer = { file, onProgress: () => {}, signal: new AbortController().signal };
    const report = await upload('admin/import_games', {}, transfer);
    setReading({ report });
    announce('The sheet is imported.', report.change_id);
  }

  return (
    <ConsolePage
      title="Import CSV"
      parent={GAMES}
      about="Export the games, edit them in a spreadsheet, and bring the sheet back. You see what would change first."
    >
      <Card>
        <Upload
          label="A sheet, saved as CSV UTF-8"
          accept=".csv,.tsv,.txt,text/csv"
          maxBytes={UPLOAD_LIMITS.feedBytes}
          send={tryOut}
        />
        <Muted>
          Each row names its game by the slug. A row or a column that you leave out changes nothing.
          A list of new games goes in under Feeds.
        </Muted>
      </Card>
      {reading && <Report {...reading} apply={apply} />}
    </ConsolePage>
  );
}
