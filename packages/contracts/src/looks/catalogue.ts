/** Every look, at its usual price. An id is stored, so it never changes. The web app's `looks` folder draws them. */
import { t } from '../messages';
import type { LookSlot } from './slots';

export const LOOKS = [
  { id: 'frame-sprout', slot: 'frame', name: t('Little Sprout'), price: 40 },
  { id: 'frame-kitten', slot: 'frame', name: t('Kitten Ears'), price: 120 },
  { id: 'frame-doughnut', slot: 'frame', name: t('Sprinkle Ring'), price: 150 },
  { id: 'frame-beats', slot: 'frame', name: t('Big Beats'), price: 220 },
  { id: 'frame-shark', slot: 'frame', name: t('Shark Bite'), price: 350 },
  { id: 'frame-pirate', slot: 'frame', name: t('Pirate Captain'), price: 400 },
  { id: 'frame-wizard', slot: 'frame', name: t('Star Wizard'), price: 480 },
  { id: 'frame-unicorn', slot: 'frame', name: t('Unicorn Dream'), price: 600 },
  { id: 'frame-orbit', slot: 'frame', name: t('In Orbit'), price: 750 },
  { id: 'frame-flames', slot: 'frame', name: t('On Fire'), price: 900 },
  { id: 'frame-dragon', slot: 'frame', name: t('Dragon Rider'), price: 1200 },
  { id: 'frame-crown', slot: 'frame', name: t('Champion’s Crown'), price: 2000 },

  { id: 'back-fox', slot: 'cardBack', name: t('Autumn Fox'), price: 40 },
  { id: 'back-melon', slot: 'cardBack', name: t('Watermelon'), price: 60 },
  { id: 'back-whale', slot: 'cardBack', name: t('Deep Blue'), price: 120 },
  { id: 'back-dino', slot: 'cardBack', name: t('Dino Valley'), price: 160 },
  { id: 'back-ghost', slot: 'cardBack', name: t('Spooky Night'), price: 200 },
  { id: 'back-rocket', slot: 'cardBack', name: t('Blast Off'), price: 250 },
  { id: 'back-robot', slot: 'cardBack', name: t('Beep Boop'), price: 300 },
  { id: 'back-pirate', slot: 'cardBack', name: t('Jolly Roger'), price: 350 },
  { id: 'back-panda', slot: 'cardBack', name: t('Bamboo Panda'), price: 400 },
  { id: 'back-unicorn', slot: 'cardBack', name: t('Rainbow Unicorn'), price: 550 },
  { id: 'back-sunset', slot: 'cardBack', name: t('Neon Sunset'), price: 700 },
  { id: 'back-dragon', slot: 'cardBack', name: t('Golden Dragon'), price: 1200 },

  { id: 'cloth-picnic', slot: 'cloth', name: t('Berry Picnic'), price: 80 },
  { id: 'cloth-reef', slot: 'cloth', name: t('Coral Reef'), price: 180 },
  { id: 'cloth-jungle', slot: 'cloth', name: t('Jungle Tracks'), price: 220 },
  { id: 'cloth-sweets', slot: 'cloth', name: t('Sweet Shop'), price: 300 },
  { id: 'cloth-frost', slot: 'cloth', name: t('First Snow'), price: 380 },
  { id: 'cloth-galaxy', slot: 'cloth', name: t('Galaxy'), price: 600 },
  { id: 'cloth-lava', slot: 'cloth', name: t('Lava Floor'), price: 800 },

  { id: 'cue-pencil', slot: 'cue', name: t('Giant Pencil'), price: 60 },
  { id: 'cue-cane', slot: 'cue', name: t('Candy Cane'), price: 120 },
  { id: 'cue-bamboo', slot: 'cue', name: t('Bamboo Shoot'), price: 180 },
  { id: 'cue-snake', slot: 'cue', name: t('Slinky Snake'), price: 320 },
  { id: 'cue-wand', slot: 'cue', name: t('Star Wand'), price: 450 },
  { id: 'cue-laser', slot: 'cue', name: t('Laser Lance'), price: 700 },
  { id: 'cue-dragon', slot: 'cue', name: t('Dragon’s Breath'), price: 1000 },

  { id: 'board-garden', slot: 'board', name: t('Daisy Lawn'), price: 80 },
  { id: 'board-chocolate', slot: 'board', name: t('Chocolate Box'), price: 200 },
  { id: 'board-beach', slot: 'board', name: t('Rock Pools'), price: 280 },
  { id: 'board-ice', slot: 'board', name: t('Ice Palace'), price: 400 },
  { id: 'board-circuit', slot: 'board', name: t('Motherboard'), price: 550 },
  { id: 'board-royal', slot: 'board', name: t('Royal Marble'), price: 900 },

  { id: 'pieces-pets', slot: 'pieces', name: t('Cats and Dogs'), price: 150 },
  { id: 'pieces-pond', slot: 'pieces', name: t('Bugs and Frogs'), price: 240 },
  { id: 'pieces-bakery', slot: 'pieces', name: t('Bakery Battle'), price: 320 },
  { id: 'pieces-sky', slot: 'pieces', name: t('Sun and Moon'), price: 480 },
  { id: 'pieces-monsters', slot: 'pieces', name: t('Aliens and Robots'), price: 650 },

  { id: 'paint-ladybird', slot: 'paint', name: t('Ladybird'), price: 60 },
  { id: 'paint-tiger', slot: 'paint', name: t('Tiger Stripes'), price: 180 },
  { id: 'paint-rainbow', slot: 'paint', name: t('Rainbow Racer'), price: 260 },
  { id: 'paint-shark', slot: 'paint', name: t('Road Shark'), price: 380 },
  { id: 'paint-lightning', slot: 'paint', name: t('Thunderbolt'), price: 500 },
  { id: 'paint-flames', slot: 'paint', name: t('Hot Rod'), price: 700 },
  { id: 'paint-gold', slot: 'paint', name: t('Solid Gold'), price: 1500 },

  { id: 'trail-bubbles', slot: 'trail', name: t('Bubbles'), price: 50 },
  { id: 'trail-hearts', slot: 'trail', name: t('Sweethearts'), price: 140 },
  { id: 'trail-snow', slot: 'trail', name: t('Blizzard'), price: 240 },
  { id: 'trail-sweets', slot: 'trail', name: t('Sugar Rush'), price: 360 },
  { id: 'trail-stars', slot: 'trail', name: t('Shooting Stars'), price: 550 },
  { id: 'trail-rainbow', slot: 'trail', name: t('Over the Rainbow'), price: 850 },

  { id: 'emote-cat', slot: 'emote', name: t('Giggling Cat'), price: 50 },
  { id: 'emote-ghost', slot: 'emote', name: t('Boo!'), price: 100 },
  { id: 'emote-cloud', slot: 'emote', name: t('Little Raincloud'), price: 150 },
  { id: 'emote-robot', slot: 'emote', name: t('Robot Dance'), price: 250 },
  { id: 'emote-dino', slot: 'emote', name: t('Cool Dino'), price: 350 },
  { id: 'emote-unicorn', slot: 'emote', name: t('Party Unicorn'), price: 500 },
] as const satisfies { id: string; slot: LookSlot; name: string; price: number }[];

export type LookId = (typeof LOOKS)[number]['id'];
