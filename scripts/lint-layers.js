/**
 * An oxlint rule that makes imports run one way. Its options are folders, lowest first: a file may
 * import its own and those before it. Folders of one height, written with a `*` or
 * with spaces between them, may not import each other.
 */
import { dirname, join, sep } from 'node:path';

/** The listed folder that holds a path, and its place in the list. */
function locate(path, folders) {
  const parts = path.split(sep);
  for (const [height, peers] of folders.entries()) {
    for (const pattern of peers.split(' ').map((folder) => folder.split('/'))) {
      if (pattern.every((part, depth) => part === '*' || part === parts[depth]))
        return { height, name: parts.slice(0, pattern.length).join('/') };
    }
  }
  return undefined;
}

const oneWay = {
  meta: { schema: { type: 'array', items: { type: 'string' } } },
  create(context) {
    const path = context.filename.split(`${sep}src${sep}`).at(-1);
    const own = locate(path, context.options);

    function check(node) {
      const source = node.source?.value;
      if (!own || typeof source !== 'string' || !source.startsWith('.')) return;
      const other = locate(join(dirname(path), source), context.options);
      if (!other || other.name === own.name || other.height < own.height) return;
      context.report({
        node,
        message: `${own.name} may not use ${other.name}, which is not below it.`,
      });
    }

    return {
      Program(node) {
        if (own || !/^(features|shared)/.test(path)) return;
        context.report({ node, message: 'Give this folder its place in .oxlintrc.json.' });
      },
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'layers' }, rules: { 'one-way': oneWay } };
