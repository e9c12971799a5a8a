import type { Key, ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { reasonFor } from '../../../shared/api/client';
import { Button } from '../../../ui/Button';
import { formatNumber } from '../../../ui/format';
import { Muted, Row } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { Empty } from '../../../ui/states';
import type { Pages } from './queries';
import styles from './Table.module.css';

interface Layout<Item> {
  label: string;
  /** Each column's cell, by its heading. The first names the row. */
  columns: Record<string, (item: Item) => ReactNode>;
  /** The buttons at the end of a row. */
  actions?: (item: Item) => ReactNode;
  keyOf: (item: Item) => Key;
  empty: string;
}

/** A table on a desktop, and a card for each row on a phone. */
export function Table<Item>(props: Layout<Item> & { rows: Item[] }): ReactNode {
  const { label, columns, actions, keyOf, empty, rows } = props;
  if (rows.length === 0) {
    return (
      <div className={styles.sheet}>
        <Empty title={empty} />
      </div>
    );
  }
  return (
    <div className={styles.sheet}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {Object.keys(columns).map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            {actions && (
              <th scope="col">
                <span className="visually-hidden">Actions</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((item) => (
            <tr key={keyOf(item)}>
              {Object.entries(columns).map(([heading, cell]) => (
                <td key={heading} data-heading={heading}>
                  <div>{cell(item)}</div>
                </td>
              ))}
              {actions && (
                <td>
                  <div className={styles.actions}>{actions(item)}</div>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function rowsIn<Item>({ data }: Pages<Item>): Item[] {
  return data?.pages.flatMap((page) => page.rows) ?? [];
}

export function PagedTable<Item>(props: Layout<Item> & { pages: Pages<Item> }): ReactNode {
  const { pages, ...layout } = props;
  // A row that is added while pages are read pushes another onto two of them.
  const rows = [...new Map(rowsIn(pages).map((item) => [layout.keyOf(item), item])).values()];
  return (
    <Loaded query={pages}>
      {({ pages: [first] }) => (
        <>
          <Table {...layout} rows={rows} />
          {pages.error && <Notice tone="bad">{reasonFor(pages.error)}</Notice>}
          <Row>
            {pages.hasNextPage && (
              <Button
                tone="plain"
                busy={pages.isFetchingNextPage}
                onClick={() => void pages.fetchNextPage()}
              >
                Show more
              </Button>
            )}
            {!!first?.total && (
              <Muted>
                {formatNumber(rows.length)} of {formatNumber(first.total)}
              </Muted>
            )}
          </Row>
        </>
      )}
    </Loaded>
  );
}

interface SubjectProps {
  picture?: ReactNode;
  detail?: ReactNode;
  children: ReactNode;
}

/** A row's first cell. */
export function Subject({ picture, detail, children }: SubjectProps): ReactNode {
  return (
    <span className={styles.subject}>
      {picture}
      <span>
        <strong>{children}</strong>
        {detail && <small>{detail}</small>}
      </span>
    </span>
  );
}
