/**
 * An oxlint rule: what a player reads goes through `t`, in whole sentences. It knows words by their
 * look and by where they are going, since a linter has no types.
 */

/** @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule */
/** @typedef {import('oxlint/plugins-dev').ESTree.Node} Node */

/** What looks like words: a capitalised one, shouted ones, two in a row, or a number of something, or someone's. */
const PROSE = [
  /(^|[\s"“(])[A-Z]([a-z’]+\b|[A-Z]+!)/,
  /^[A-Z]{2}[A-Z\d ]*$/,
  /\b([a-z]{2,}|[Aa])[,:]? [a-z]{2}/,
  /\d[,:]? ([a-z]{2}|[ms]$)|^\d(st|nd|rd|th)$/,
  /\d['’]s\b/,
];
/** What only looks so: keys' codes, SVG's paths, colours, shaders, chords, letter codes, and levels. */
const CODES = [
  /^(Key[A-Z]|Digit|Numpad|Pad\d|Space$|Enter$|Escape$)/,
  /^(M[\s\d.-]|#)|\n|\\n/,
  /^([A-G][#b]?m?\s+){3}/,
  /^[^AEIOUa-z]+$/,
  /^\w+-games$|\[role=/,
  /^[^A-Z]*(\.\.|\b(?!km)[b-df-hj-np-tv-xz]{2,}\b|([a-z])\2([a-z])\3)/,
];
/** Any letters are words in these properties and in these functions' arguments. */
const SHOWN = /^(label|words|title|description|ariaLabel)$/;
const SHOWING = /^(text|chip|headline|shout|float|announce|nudge|toast|listed|sentences)$/;
/** Nothing is read by players in these. */
const UNSHOWN =
  /^(id|key|className|tags|chords|notes|categories|context|cssText|font|FONT\w*|queryKey|method|background)$/;
const NAMING =
  /^(\w*Error|cached|value|point|forget|held|div|includes|startsWith|has|matchMedia|querySelector\w*|chase|drawBackdrop|log|lazyPage|lazyPart|loadChunk|closest|DOMException|warn|pattern)$/;
/** The same for the attributes of elements. */
const SHOWN_ATTRIBUTE = /^(label|title|alt|placeholder|hint|aria-label|action|done|failure)$/;
const UNSHOWN_ATTRIBUTE = /^(className|key|d|rel|sizes|style|transform|allow|autoComplete)$/;
const PASSING =
  /^(Conditional|Logical|Array|TSAs|TSSatisfies)Expression$|^(TemplateLiteral|JSXExpressionContainer)$/;

/** @type {(node: Node) => string} */
function nameOf(node) {
  if (node.type === 'MemberExpression') return nameOf(node.property);
  return node.type === 'Identifier' ? node.name : '';
}

/** @type {(node: Node) => boolean} */
const isMessage = (node) => node.type === 'CallExpression' && nameOf(node.callee) === 't';

/**
 * Whether the place that a string goes to shows it, hides it, or does not tell.
 * @type {(node: Node) => 'shown' | 'unshown' | 'unknown'}
 */
function fateOf(node) {
  const { parent } = node;
  if (!parent) return 'unknown';
  if (PASSING.test(parent.type)) return fateOf(parent);
  if (parent.type === 'JSXElement') return 'shown';
  if (parent.type === 'JSXAttribute') {
    const name = parent.name.type === 'JSXIdentifier' ? parent.name.name : '';
    if (UNSHOWN_ATTRIBUTE.test(name)) return 'unshown';
    return SHOWN_ATTRIBUTE.test(name) ? 'shown' : 'unknown';
  }
  if (/^(Import|Export|TS|SwitchCase|MemberExpression$)/.test(parent.type)) {
    const isSplit = parent.type === 'MemberExpression' && parent.object === node;
    return isSplit ? 'unknown' : 'unshown';
  }
  if (parent.type === 'BinaryExpression')
    return parent.operator === '+' ? fateOf(parent) : 'unshown';
  if (parent.type === 'VariableDeclarator' && UNSHOWN.test(nameOf(parent.id))) return 'unshown';
  if (parent.type === 'Property') {
    if (parent.key === node || UNSHOWN.test(nameOf(parent.key))) return 'unshown';
    if (SHOWN.test(nameOf(parent.key))) return 'shown';
    const owner = parent.parent.parent;
    return owner?.type === 'Property' && nameOf(owner.key) === 'tags' ? 'unshown' : 'unknown';
  }
  if (parent.type !== 'CallExpression' && parent.type !== 'NewExpression') return 'unknown';
  const callee = nameOf(parent.callee);
  const isName = NAMING.test(callee) && (callee !== 'div' || parent.arguments[0] === node);
  if (callee === 't' || isName) return 'unshown';
  return SHOWING.test(callee) ? 'shown' : 'unknown';
}

/** @type {(node: Node, text: string) => boolean} */
function isBare(node, text) {
  const fate = fateOf(node);
  if (fate === 'shown') return /^[^#]*[a-z]{2}/i.test(text);
  /** @type {(patterns: RegExp[]) => boolean} */
  const isLike = (patterns) => patterns.some((pattern) => pattern.test(text));
  return fate === 'unknown' && isLike(PROSE) && !isLike(CODES);
}

/** @type {Rule} */
const translated = {
  create(context) {
    const bare = "Players' words go through t('…'), with {placeholders} for what varies.";
    return {
      Literal(node) {
        if (typeof node.value !== 'string' || !isBare(node, node.value)) return;
        context.report({ node, message: bare });
      },
      JSXText(node) {
        if (/[a-z]{2}/i.test(node.value)) context.report({ node, message: bare });
      },
      TemplateLiteral(node) {
        const text = node.quasis.map(({ value }) => value.raw).join('0');
        if (isBare(node, text)) context.report({ node, message: bare });
      },
      CallExpression(node) {
        if (!isMessage(node)) return;
        if (node.arguments[0]?.type !== 'Literal') {
          context.report({ node, message: 'Give t a plain string, so that it can be collected.' });
        }
        const { parent } = node;
        const isAdded = parent.type === 'BinaryExpression' && parent.operator === '+';
        if (isAdded || parent.type === 'TemplateLiteral') {
          context.report({ node, message: 'Word order varies. Write one message for the whole.' });
        }
      },
    };
  },
};

/**
 * The engine may be imported before the language has arrived. A game never is.
 * @type {Rule}
 */
const late = {
  create(context) {
    return {
      CallExpression(node) {
        const ancestors = context.sourceCode.getAncestors(node);
        if (!isMessage(node) || ancestors.some(({ type }) => type.includes('Function'))) return;
        context.report({ node, message: 'In the engine, call t inside a function.' });
      },
    };
  },
};

export default { meta: { name: 'words' }, rules: { translated, late } };
