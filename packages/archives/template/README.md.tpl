# {{name}}

{{description}}

It is a TypeScript and canvas game for phones and desktops, and needs no server.

## Run it

With Node 20.19 or later:

```sh
npm install
npm run dev
```

Open the address that it prints. The page reloads as you edit.

## How it plays

{{help}}

{{controls}}

## What is where

| Path | Holds |
| --- | --- |
| `src/game/meta.ts` | The name, help text, level names and options |
| `src/game/rules.ts` | The game itself: state, moves and score. It never draws |
| `src/game/view.ts` | Turns input into moves, and draws |
| `src/game/bot.ts` | A computer player, which `npm run check` uses |
| `src/engine` | The loop, input, drawing helpers, sound, saves and menus |
| `src/main.ts` | Puts the game in the page |

A run is a seed and a list of moves, and a save is just that list. So rules take their random numbers from the `rng` that they are given, never from `Math.random`.

## Reskin it

All art is drawn in code, so it is sharp at any size.

| To change | Edit |
| --- | --- |
| The name and help | `src/game/meta.ts`, and the tags in `index.html` |
| Colours | {{colours}} |
| Shapes and scenery | {{art}} |
| Menus and the score bar | `src/engine/player/styles/frame.css` and the sheets beside it |
| Sounds | `src/engine/stage/sound/sounds.ts` |
| The words | What is inside `t('…')`, anywhere in `src`. Keep what is in `{braces}` |
| The font | The import in `src/main.ts`, `src/engine/stage/draw/text.ts`, `src/engine/stage/surface.ts` and `src/engine/player/styles/frame.css` |
| The icon and link preview | `public/icon.webp` and `public/social.jpg` |

Saves are kept under `slug` in `src/game/meta.ts`. Give each reskin on one site its own.

## Add levels

{{levels}}

`npm run check` has the bot play every level, and prints how each ended. `npm run check -- 3` plays level 3 alone. If the bot cannot finish a level, it may be impossible, or the bot may need teaching.

When a change would make an old run end differently, raise `version` in `src/game/rules.ts`. Unfinished saves from before it are then dropped.

## Host it

```sh
npm run build
```

Copy `dist/` to any static host, at the root or in a subfolder. `npm run preview` serves it locally first. For a portal such as itch.io, zip what is inside `dist/`. To put it in a page of your own:

```html
<iframe src="/{{slug}}/" title="{{name}}" width="960" height="600" allow="fullscreen"></iframe>
```

Link previews need a full address in the `og:image` tag of `index.html`.

## Licence

You may publish and sell the built game, but not the source. `LICENSE` has the terms.
