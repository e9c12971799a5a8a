/** Finds the messages in a folder's source: every `t('…')`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOf } from '@playloft/engine/translation';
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
    .filter((file) => /(?<!\.test|\.spec)\.ts$/.test(file))
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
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
  return messages;
}
