/** The fifty fish of the album, two to a fishing ground. */
import { t } from './messages';

export type Build = 'slim' | 'oval' | 'tall' | 'round';
export type Marks = 'stripes' | 'spots' | 'band' | 'plain';
export type Feature = 'spines' | 'whiskers' | 'bill' | 'sail' | 'lure' | 'teeth';

export interface Species {
  name: string;
  build: Build;
  marks: Marks;
  skin: string;
  trim: string;
  feature?: Feature;
}

function fish(
  name: string,
  build: Build,
  marks: Marks,
  skin: string,
  trim: string,
  feature?: Feature,
): Species {
  return { name, build, marks, skin, trim, feature };
}

export const SPECIES: readonly Species[] = [
  fish(t('Perch'), 'oval', 'stripes', '#a8c94a', '#f0622a', 'spines'),
  fish(t('Golden carp'), 'oval', 'plain', '#ffb01f', '#ff6a2a', 'whiskers'),
  fish(t('Sunfish'), 'tall', 'spots', '#ff9a3c', '#3fc8d8'),
  fish(t('Catfish'), 'slim', 'plain', '#8f8fb8', '#55557f', 'whiskers'),
  fish(t('Rainbow trout'), 'slim', 'band', '#a8d8b0', '#ff6f9a'),
  fish(t('Pike'), 'slim', 'spots', '#5f9e4a', '#f2e88a', 'teeth'),
  fish(t('Grayling'), 'slim', 'plain', '#c0cce8', '#b04ac8', 'sail'),
  fish(t('Salmon'), 'oval', 'plain', '#f0554a', '#5f9e6a'),
  fish(t('Mackerel'), 'slim', 'stripes', '#6fd0e0', '#24487f'),
  fish(t('Red mullet'), 'oval', 'band', '#ff7f8a', '#ffe14d', 'whiskers'),
  fish(t('Plaice'), 'tall', 'spots', '#b8925f', '#ff7a1f'),
  fish(t('Garfish'), 'slim', 'band', '#b8f0dc', '#2f9ea8', 'bill'),
  fish(t('Cod'), 'oval', 'spots', '#d0c080', '#8a6f3a', 'whiskers'),
  fish(t('John Dory'), 'tall', 'plain', '#e8cf7a', '#7a6a4a', 'spines'),
  fish(t('Cuckoo wrasse'), 'oval', 'band', '#ff9a2a', '#2f6fff'),
  fish(t('Wolffish'), 'slim', 'stripes', '#8f9ec0', '#48527f', 'teeth'),
  fish(t('Clownfish'), 'oval', 'stripes', '#ff7a1f', '#ffffff'),
  fish(t('Blue tang'), 'tall', 'band', '#2f5fff', '#ffe12e'),
  fish(t('Butterflyfish'), 'tall', 'stripes', '#ffe84d', '#35304a'),
  fish(t('Pufferfish'), 'round', 'spots', '#f5d98a', '#a8743a', 'spines'),
  fish(t('Parrotfish'), 'oval', 'spots', '#2fe0c0', '#ff6fc8'),
  fish(t('Lionfish'), 'oval', 'stripes', '#fff0e0', '#c9382a', 'spines'),
  fish(t('Moorish idol'), 'tall', 'stripes', '#fffbe0', '#2a2440', 'sail'),
  fish(t('Boxfish'), 'round', 'spots', '#ffdc1f', '#2a2440'),
  fish(t('Yellowfin tuna'), 'oval', 'band', '#5f88d0', '#ffdc2e'),
  fish(t('Barracuda'), 'slim', 'stripes', '#d8e4f0', '#6a7fa0', 'teeth'),
  fish(t('Mahi-mahi'), 'slim', 'spots', '#c8e83a', '#1fa8d8', 'sail'),
  fish(t('Swordfish'), 'oval', 'plain', '#8a7fd0', '#4a4090', 'bill'),
  fish(t('Opah'), 'round', 'spots', '#ff6f7a', '#fff0f0'),
  fish(t('Sailfish'), 'slim', 'stripes', '#7fc0ff', '#2a48c0', 'sail'),
  fish(t('Ocean sunfish'), 'round', 'plain', '#c0cce0', '#7f8fb0', 'sail'),
  fish(t('Blue marlin'), 'slim', 'stripes', '#3f7fe8', '#a8ecff', 'bill'),
  fish(t('Lanternfish'), 'slim', 'spots', '#6a7fb8', '#8fffe8'),
  fish(t('Hatchetfish'), 'tall', 'band', '#dce4f8', '#7fb8ff'),
  fish(t('Viperfish'), 'slim', 'band', '#4a8f9a', '#c8ff7a', 'teeth'),
  fish(t('Oarfish'), 'slim', 'spots', '#eef2ff', '#ff4a5a', 'spines'),
  fish(t('Blobfish'), 'round', 'plain', '#ffc0c8', '#e88fa0'),
  fish(t('Fangtooth'), 'oval', 'plain', '#a8705a', '#5f3a3a', 'teeth'),
  fish(t('Coelacanth'), 'oval', 'spots', '#4a6fc8', '#f2f6ff', 'spines'),
  fish(t('Anglerfish'), 'round', 'plain', '#8a5ac0', '#553590', 'lure'),
  fish(t('Arctic char'), 'slim', 'spots', '#ff8a5a', '#fff0e0'),
  fish(t('Halibut'), 'tall', 'spots', '#8a8f7a', '#e8ecd8'),
  fish(t('Lumpsucker'), 'round', 'spots', '#5fd0a8', '#2f7f6a', 'spines'),
  fish(t('Icefish'), 'slim', 'stripes', '#e8f6ff', '#8fc8f0', 'teeth'),
  fish(t('Toothfish'), 'oval', 'stripes', '#7f7a9a', '#4a4668', 'teeth'),
  fish(t('Redfish'), 'oval', 'plain', '#ff5a4a', '#ffb08a', 'spines'),
  fish(t('Snailfish'), 'round', 'band', '#ffd0e8', '#f08ac0'),
  fish(t('Grenadier'), 'slim', 'band', '#a8b0c8', '#5a6488', 'whiskers'),
  fish(t('Dragonfish'), 'slim', 'spots', '#5a48a8', '#ff6f9a', 'lure'),
  fish(t('Ghost shark'), 'oval', 'band', '#dcd8f5', '#9a90d8', 'sail'),
];
