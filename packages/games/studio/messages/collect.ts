/** Finds the messages in a folder's source: every `t('…')`. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { keyOf, placeholdersIn } from '@playloft/engine/translation';
import { type ESTree, parseSync, Visitor } from 'vite';

export interface Message {
  english: string;
  context: string | undefined;
  files: Set<string>;
  /** The names of the values that each of its uses gives. */
  given: string[][];
}

function textOf(node: ESTree.Node | undefined): string | undefined {
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

function valuesOf(node: ESTree.Node | undefined): Map<string, ESTree.Node> {
  const properties = node?.type === 'ObjectExpression' ? node.properties : [];
  return new Map(
    properties.flatMap((property) =>
      property.type === 'Property' && property.key.type === 'Identifier'
        ? [[property.key.name, property.value] as const]
        : [],
    ),
  );
}

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.spec)\.tsx?$/.test(file))
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
}

/** The server's standing pages are translated a paragraph at a time, and `{{site}}` is a placeholder. */
function paragraphsBeside(folder: string): Message[] {
  const pages = join(folder, '../content/page');
  return (existsSync(pages) ? readdirSync(pages).sort() : []).flatMap((file) => {
    const text = readFileSync(join(pages, file), 'utf8')
      .replaceAll(/^(---\n|title: |summary: )/gm, '\n')
      .replaceAll(/\{(\{\w+\})\}/g, '$1');
    return text
      .split(/\n+/)
      .filter(Boolean)
      .map((english) => ({
        english,
        context: undefined,
        files: new Set([`../content/page/${file}`]),
        given: [placeholdersIn(english)],
      }));
  });
}

/** Words that are data, such as tags: each line of `messages/CONTEXT.txt` is a message. */
function listedIn(folder: string): Message[] {
  const files = existsSync(join(folder, 'messages')) ? readdirSync(join(folder, 'messages')) : [];
  return files
    .filter((file) => file.endsWith('.txt'))
    .sort()
    .flatMap((file) =>
      readFileSync(join(folder, 'messages', file), 'utf8')
        .trim()
        .split('\n')
        .map((english) => ({
          english,
          context: basename(file, '.txt').replaceAll('-', ' '),
          files: new Set([`messages/${file}`]),
          given: [[]],
        })),
    );
}

/** By their keys, in the order of the source, so that a translator meets neighbours together. */
export function messagesIn(folder: string): Map<string, Message> {
  const messages = new Map<string, Message>();
  for (const file of sourcesIn(folder)) {
    const source = readFileSync(join(folder, file), 'utf8');
    if (!/\bt\(/.test(source)) continue;
    const visitor = new Visitor({
      CallExpression({ callee, arguments: [first, second] }) {
        const english = textOf(first);
        if (callee.type !== 'Identifier' || callee.name !== 't' || english === undefined) return;
        const values = valuesOf(second);
        const context = textOf(values.get('context'));
        const key = keyOf(english, context);
        const message = messages.get(key) ?? { english, context, files: new Set(), given: [] };
        message.files.add(file);
        message.given.push([...values.keys()].filter((name) => name !== 'context').sort());
        messages.set(key, message);
      },
    });
    visitor.visit(parseSync(file, source).program);
  }
  for (const message of [...paragraphsBeside(folder), ...listedIn(folder)]) {
    messages.set(keyOf(message.english, message.context), message);
  }
  return messages;
}
