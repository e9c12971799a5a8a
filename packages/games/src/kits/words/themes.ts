/** Words that belong together. Their order and their words decide how stored runs replay. */
/* oxlint-disable words/translated -- The puzzles are in English, whatever the language. */
import { t } from '../messages';

export interface Theme {
  name: string;
  words: readonly string[];
}

function theme(name: string, words: string): Theme {
  return { name, words: words.split(' ') };
}

export const THEMES: readonly Theme[] = [
  theme(
    t('On the farm'),
    'cow sheep goat horse barn tractor hay duck field fence chicken farmer turkey stable donkey gate',
  ),
  theme(
    t('Fruit'),
    'apple pear plum lemon mango cherry banana orange melon peach lime apricot kiwi papaya raspberry fig',
  ),
  theme(
    t('At the beach'),
    'sand shell wave crab towel bucket spade pebble tide seaweed surf dune lifeguard sandal gull swimsuit',
  ),
  theme(
    t('Weather'),
    'rain snow wind cloud storm fog thunder rainbow frost hail breeze sunshine drizzle sleet tornado lightning',
  ),
  theme(
    t('Wild animals'),
    'lion zebra tiger giraffe monkey hippo camel panda gorilla leopard elephant koala rhino cheetah wolf kangaroo',
  ),
  theme(
    t('In the kitchen'),
    'spoon fork oven kettle plate bowl whisk fridge toaster ladle apron sink teapot grater saucepan sieve',
  ),
  theme(
    t('Space'),
    'moon star comet planet rocket orbit galaxy meteor mars venus saturn crater eclipse asteroid jupiter astronaut',
  ),
  theme(
    t('Birds'),
    'owl robin eagle swan parrot penguin crow heron pigeon sparrow puffin ostrich falcon flamingo blackbird turkey',
  ),
  theme(
    t('Clothes'),
    'hat sock scarf coat shirt dress glove jacket boot skirt jeans belt sweater shorts mitten uniform',
  ),
  theme(
    t('At school'),
    'pencil ruler desk book teacher lesson crayon paper glue class pupil library homework chalk exam notebook',
  ),
  theme(
    t('Vegetables'),
    'carrot pea bean onion potato leek cabbage celery radish turnip lettuce spinach broccoli pumpkin parsnip garlic',
  ),
  theme(
    t('The body'),
    'hand foot knee elbow nose ankle thumb heart tongue shoulder wrist brain chin tooth finger eyebrow',
  ),
  theme(
    t('Under the sea'),
    'whale shark squid coral octopus dolphin eel lobster oyster seal turtle starfish jellyfish clam reef shrimp',
  ),
  theme(
    t('Music'),
    'piano drum flute violin guitar trumpet harp song choir melody rhythm cello banjo concert trombone tune',
  ),
  theme(
    t('Getting around'),
    'bus train taxi bicycle ferry truck scooter tram canoe van yacht glider subway wagon helicopter coach',
  ),
  theme(
    t('Sports'),
    'tennis soccer golf hockey rugby boxing judo rowing skiing cricket archery cycling karate baseball swimming diving',
  ),
  theme(
    t('Creepy-crawlies'),
    'ant bee wasp moth beetle spider snail worm slug hornet flea bug butterfly centipede earwig dragonfly',
  ),
  theme(
    t('Sweet treats'),
    'cake pie jelly honey toffee fudge cookie muffin waffle pancake custard brownie caramel sundae lollipop chocolate',
  ),
  theme(
    t('In the woods'),
    'fox deer badger acorn fern moss squirrel branch stream mushroom trail log nest rabbit thorn clearing',
  ),
  theme(
    t('Fairy tales'),
    'witch giant dragon prince wand fairy troll wizard elf spell goblin unicorn mermaid princess potion wish',
  ),
  theme(
    t('Jobs'),
    'nurse pilot baker doctor chef dentist artist plumber judge actor vet sailor builder waiter author mechanic',
  ),
  theme(
    t('Flowers'),
    'rose daisy tulip lily poppy orchid violet iris pansy lotus daffodil bluebell lavender sunflower nectar buttercup',
  ),
  theme(
    t('Tools'),
    'hammer saw drill turkeych pliers chisel shovel rake ladder file mallet clamp brush hatchet crowbar hoe',
  ),
  theme(
    t('Camping'),
    'tent map compass lantern rope campfire backpack hike blanket flask hammock stove cabin peg whistle kayak',
  ),
  theme(
    t('Around the house'),
    'door window roof stairs attic sofa carpet lamp mirror pillow curtain shelf chimney table cellar closet',
  ),
  theme(
    t('Winter'),
    'ice snowman skate icicle sleigh cocoa blizzard igloo chilly holly slush shiver snowball freeze fireplace earmuffs',
  ),
  theme(
    t('Pirates'),
    'ship plank gold chest island anchor cannon captain flag sail crew treasure mast deck sailor voyage',
  ),
  theme(
    t('Shapes'),
    'circle square oval cube cone sphere triangle spiral diamond prism pyramid hexagon cylinder crescent octagon pentagon',
  ),
  theme(
    t('Feelings'),
    'happy sad angry proud calm brave shy excited worried bored jealous cheerful lonely grumpy curious hopeful',
  ),
  theme(
    t('Castles'),
    'king queen knight tower moat throne crown shield sword dungeon banner turret jester feast lance drawbridge',
  ),
  theme(
    t('Trees'),
    'oak pine elm maple willow birch palm cedar beech fir lemon chestnut redwood pear walnut hazelnut',
  ),
  theme(
    t('The circus'),
    'clown juggler acrobat trapeze ring ticket popcorn stilts hoop magic unicycle parade tumble costume applause tightrope',
  ),
  theme(
    t('In town'),
    'bank park museum bakery market bridge hotel station street cinema hospital statue fountain traffic shop stadium',
  ),
  theme(
    t('Landscapes'),
    'hill river lake valley desert cliff canyon volcano glacier jungle meadow swamp cave mountain waterfall forest',
  ),
  theme(
    t('Toys and games'),
    'doll kite puzzle robot chess marble teddy puppet dice blocks domino balloon cards ball rattle jigsaw',
  ),
  theme(
    t('Art'),
    'paint easel canvas sketch clay palette portrait ink mural pastel gallery frame collage mosaic charcoal sculpture',
  ),
  theme(
    t('Science'),
    'atom magnet energy gravity fossil laser oxygen beaker cell liquid crystal circuit battery molecule friction microscope',
  ),
  theme(
    t('Time'),
    'hour minute second week month year clock noon dawn dusk today decade century midnight calendar tomorrow',
  ),
  theme(
    t('Computers'),
    'mouse screen laptop keyboard printer email code pixel folder cursor tablet password website download internet cable',
  ),
  theme(
    t('Countries'),
    'france spain italy japan china india brazil canada egypt kenya mexico peru norway greece ireland australia',
  ),
];
