/** Two stand-ins for old browsers that Vite's own lowering does not give. */
import { AtRule, type Plugin } from 'postcss';

const PLAYER = /^player\s+/;

export const oldStyles: Plugin = {
  postcssPlugin: 'playloft:old-styles',
  Once(root) {
    root.walkDecls((declaration) => {
      if (!declaration.value.includes('svh')) return;
      declaration.cloneBefore({ value: declaration.value.replaceAll('svh', 'vh') });
    });
    // On a phone or a tablet the player is about as large as the window.
    root.walkAtRules('container', (query) => {
      if (!PLAYER.test(query.params)) return;
      const byWindow = query.clone({ name: 'media', params: query.params.replace(PLAYER, '') });
      const unless = new AtRule({ name: 'supports', params: 'not (container-type: size)' });
      query.after(unless.append(byWindow));
    });
  },
};
