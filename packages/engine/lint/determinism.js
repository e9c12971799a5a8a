/**
 * An oxlint rule for code that must give the same bits in every JavaScript engine, every time.
 * It is JavaScript because the linter loads it as it stands.
 */

/** @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule */

/** The members of Math whose results the language defines exactly. */
const EXACT_MATH = new Set(
  'PI SQRT2 SQRT1_2 abs ceil clz32 floor fround imul max min round sign sqrt trunc'.split(' '),
);
const OUTSIDE_WORLD = new Set(
  'Date Intl performance crypto process window document globalThis setTimeout setInterval'.split(
    ' ',
  ),
);
const DRAWING = /^node:|^@playloft\/engine\/(stage|player)|\/(view|stage|player)(\/|$)/;

/** @type {Rule} */
const rules = {
  create(context) {
    return {
      MemberExpression(node) {
        const { object, property } = node;
        const name = property.type === 'Identifier' ? property.name : '';
        const owner = object.type === 'Identifier' ? object.name : '';
        if (owner === 'Math' && (node.computed || !EXACT_MATH.has(name))) {
          context.report({ node, message: `Math.${name} varies. Use the engine's maths or rng.` });
        } else if (/^(toLocale|localeCompare)/.test(name)) {
          context.report({ node, message: `${name} depends on the device's language.` });
        }
      },
      VariableDeclarator(node) {
        if (node.init?.type !== 'Identifier' || node.init.name !== 'Math') return;
        context.report({ node, message: 'Write Math.name, so that each use can be checked.' });
      },
      'BinaryExpression[operator="**"], AssignmentExpression[operator="**="]'(node) {
        context.report({ node, message: '** varies between engines. Multiply instead.' });
      },
      'Program > VariableDeclaration[kind!="const"], ExportNamedDeclaration > VariableDeclaration[kind!="const"]'(
        node,
      ) {
        context.report({ node, message: 'Module state outlives a run. Keep it in the state.' });
      },
      ImportDeclaration(node) {
        if (!DRAWING.test(node.source.value)) return;
        context.report({ node, message: 'Rules use no drawing and no Node. Move this to view/.' });
      },
      'Program:exit'() {
        const globalScope = context.sourceCode.scopeManager.globalScope;
        const known = globalScope?.variables.flatMap(({ references }) => references) ?? [];
        for (const { identifier: node } of [...known, ...(globalScope?.through ?? [])]) {
          if (!OUTSIDE_WORLD.has(node.name)) continue;
          context.report({
            node,
            message: `Rules know only the state and the rng, not ${node.name}.`,
          });
        }
      },
    };
  },
};

export default { meta: { name: 'determinism' }, rules: { rules } };
