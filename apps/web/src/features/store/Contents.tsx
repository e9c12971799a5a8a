/** What a buyer can see of an archive before paying for it. */
import type { ProductDetails } from '@playloft/contracts';
import { File, Folder } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { Card, Muted, Section } from '../../ui/layout';
import styles from './Contents.module.css';

export function Screenshots({ product }: { product: ProductDetails }): ReactNode {
  if (product.screenshots.length === 0) return null;
  return (
    <Section title={t('Screenshots')}>
      <div className={styles.screenshots}>
        {product.screenshots.map((path, index) => (
          <a key={path} href={path} target="_blank">
            <img
              src={path}
              alt={t('Screenshot {index} of {title}', { index: index + 1, title: product.name })}
              loading="lazy"
            />
          </a>
        ))}
      </div>
    </Section>
  );
}

function Tree({ paths, isTop }: { paths: string[]; isTop?: boolean }): ReactNode {
  const folders = new Map<string, string[]>();
  for (const path of paths) {
    const [, folder, rest] = /^([^/]*)\/(.+)$/.exec(path) ?? [];
    if (!folder || !rest) continue;
    const inside = folders.get(folder) ?? [];
    inside.push(rest);
    folders.set(folder, inside);
  }
  return (
    <ul className={styles.tree}>
      {[...folders].map(([folder, inside]) => (
        <li key={folder}>
          <details open={isTop && folder === 'src'}>
            <summary>
              <Folder size={18} /> {folder}{' '}
              <small>
                {t('{count, plural, one {# file} other {# files}}', { count: inside.length })}
              </small>
            </summary>
            <Tree paths={inside} />
          </details>
        </li>
      ))}
      {paths
        .filter((path) => !path.includes('/'))
        .map((file) => (
          <li key={file} className={styles.file}>
            <File size={18} /> {file}
          </li>
        ))}
    </ul>
  );
}

export function Files({ files }: { files: string[] }): ReactNode {
  return (
    <Card
      title={t('Files')}
      action={
        <Muted>{t('{count, plural, one {# file} other {# files}}', { count: files.length })}</Muted>
      }
    >
      <Tree paths={files} isTop />
    </Card>
  );
}

export function Licence({ text }: { text: string }): ReactNode {
  if (!text) return null;
  return (
    <Card title={t('Licence')}>
      <p className={styles.licence}>{text}</p>
    </Card>
  );
}
