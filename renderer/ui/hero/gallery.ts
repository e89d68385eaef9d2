import archer from 'game-icon:archer';
import bandit from 'game-icon:bandit';
import battleMech from 'game-icon:battle-mech';
import bearFace from 'game-icon:bear-face';
import blackKnightHelm from 'game-icon:black-knight-helm';
import boar from 'game-icon:boar';
import cavalry from 'game-icon:cavalry';
import crownedSkull from 'game-icon:crowned-skull';
import dekuTree from 'game-icon:deku-tree';
import devilMask from 'game-icon:devil-mask';
import dragonHead from 'game-icon:dragon-head';
import dwarfFace from 'game-icon:dwarf-face';
import eagleHead from 'game-icon:eagle-head';
import fairy from 'game-icon:fairy';
import foxHead from 'game-icon:fox-head';
import frog from 'game-icon:frog';
import ghost from 'game-icon:ghost';
import giantSquid from 'game-icon:giant-squid';
import goblinHead from 'game-icon:goblin-head';
import helicopter from 'game-icon:helicopter';
import heron from 'game-icon:heron';
import hoodedAssassin from 'game-icon:hooded-assassin';
import iceGolem from 'game-icon:ice-golem';
import ifrit from 'game-icon:ifrit';
import lion from 'game-icon:lion';
import mammoth from 'game-icon:mammoth';
import mermaid from 'game-icon:mermaid';
import minotaur from 'game-icon:minotaur';
import monkFace from 'game-icon:monk-face';
import monkey from 'game-icon:monkey';
import musket from 'game-icon:musket';
import ninjaHead from 'game-icon:ninja-head';
import ogre from 'game-icon:ogre';
import oldKing from 'game-icon:old-king';
import orcHead from 'game-icon:orc-head';
import owl from 'game-icon:owl';
import pirateCaptain from 'game-icon:pirate-captain';
import prayingMantis from 'game-icon:praying-mantis';
import rattlesnake from 'game-icon:rattlesnake';
import raven from 'game-icon:raven';
import rockGolem from 'game-icon:rock-golem';
import salamander from 'game-icon:salamander';
import samuraiHelmet from 'game-icon:samurai-helmet';
import scorpion from 'game-icon:scorpion';
import shamblingZombie from 'game-icon:shambling-zombie';
import sharkJaws from 'game-icon:shark-jaws';
import spartanHelmet from 'game-icon:spartan-helmet';
import stagHead from 'game-icon:stag-head';
import swordwoman from 'game-icon:swordwoman';
import tigerHead from 'game-icon:tiger-head';
import treeFace from 'game-icon:tree-face';
import tritonHead from 'game-icon:triton-head';
import turtle from 'game-icon:turtle';
import vampireDracula from 'game-icon:vampire-dracula';
import vikingHead from 'game-icon:viking-head';
import visoredHelm from 'game-icon:visored-helm';
import witchFace from 'game-icon:witch-face';
import wizardFace from 'game-icon:wizard-face';
import wolfHead from 'game-icon:wolf-head';
import womanElfFace from 'game-icon:woman-elf-face';

export interface GalleryFigure {
  /** Stored with a player's choice, so it never changes. */
  readonly id: string;
  readonly label: string;
  readonly path: string;
  /** Words in a hero's name that call for this figure, besides its label. */
  readonly words: readonly string[];
}

function figure(id: string, label: string, path: string, ...words: string[]): GalleryFigure {
  return { id, label, path, words };
}

export const GALLERY: readonly GalleryFigure[] = [
  figure('musket', 'Musket', musket, 'sniper', 'gun', 'gunner', 'rifle', 'shooter'),
  figure('orc-head', 'Orc', orcHead, 'troll'),
  figure('helicopter', 'Helicopter', helicopter, 'gyrocopter', 'pilot'),
  figure('deku-tree', 'Treant', dekuTree, 'tree'),
  figure('archer', 'Archer', archer, 'bow', 'ranger', 'hunter'),
  figure('hooded-assassin', 'Assassin', hoodedAssassin, 'rogue', 'thief', 'shadow'),
  figure('bear-face', 'Bear', bearFace, 'ursa'),
  figure('bandit', 'Bandit', bandit, 'outlaw', 'cowboy'),
  figure('cavalry', 'Rider', cavalry, 'cavalry', 'lancer'),
  figure('mermaid', 'Mermaid', mermaid, 'siren', 'naga'),
  figure('praying-mantis', 'Mantis', prayingMantis),
  figure('stag-head', 'Stag', stagHead, 'deer', 'elk'),
  figure('boar', 'Boar', boar, 'pig'),
  figure('tree-face', 'Oak', treeFace, 'elder'),
  figure('fox-head', 'Fox', foxHead),
  figure('ifrit', 'Djinn', ifrit, 'genie', 'ifrit', 'flame', 'blaze'),
  figure('salamander', 'Salamander', salamander, 'lizard'),
  figure('dragon-head', 'Dragon', dragonHead, 'wyrm', 'drake'),
  figure('scorpion', 'Scorpion', scorpion, 'stinger'),
  figure('minotaur', 'Minotaur', minotaur, 'bull'),
  figure('rock-golem', 'Golem', rockGolem, 'stone', 'rock', 'warden'),
  figure('mammoth', 'Mammoth', mammoth, 'elephant', 'tusk'),
  figure('ninja-head', 'Ninja', ninjaHead),
  figure('wolf-head', 'Wolf', wolfHead, 'dog', 'hound'),
  figure('black-knight-helm', 'Black knight', blackKnightHelm, 'marshal'),
  figure('battle-mech', 'War machine', battleMech, 'mech', 'titan', 'tank'),
  figure('heron', 'Heron', heron, 'crane'),
  figure('triton-head', 'Triton', tritonHead, 'tide'),
  figure('turtle', 'Turtle', turtle, 'tortoise'),
  figure('giant-squid', 'Kraken', giantSquid, 'squid', 'octopus'),
  figure('wizard-face', 'Wizard', wizardFace, 'mage', 'sorcerer'),
  figure('woman-elf-face', 'Elf', womanElfFace),
  figure('dwarf-face', 'Dwarf', dwarfFace),
  figure('devil-mask', 'Demon', devilMask, 'devil'),
  figure('samurai-helmet', 'Samurai', samuraiHelmet, 'ronin'),
  figure('visored-helm', 'Knight', visoredHelm, 'paladin', 'guard'),
  figure('vampire-dracula', 'Vampire', vampireDracula),
  figure('shambling-zombie', 'Zombie', shamblingZombie, 'ghoul'),
  figure('rattlesnake', 'Snake', rattlesnake, 'viper', 'cobra'),
  figure('viking-head', 'Viking', vikingHead, 'barbarian'),
  figure('pirate-captain', 'Pirate', pirateCaptain, 'captain'),
  figure('witch-face', 'Witch', witchFace),
  figure('monk-face', 'Monk', monkFace, 'priest'),
  figure('goblin-head', 'Goblin', goblinHead, 'imp'),
  figure('ogre', 'Ogre', ogre, 'giant'),
  figure('ghost', 'Ghost', ghost, 'spirit', 'phantom'),
  figure('crowned-skull', 'Lich', crownedSkull, 'skull', 'skeleton'),
  figure('lion', 'Lion', lion),
  figure('tiger-head', 'Tiger', tigerHead),
  figure('eagle-head', 'Eagle', eagleHead, 'hawk', 'falcon', 'phoenix'),
  figure('owl', 'Owl', owl),
  figure('raven', 'Raven', raven, 'crow'),
  figure('monkey', 'Monkey', monkey, 'ape'),
  figure('shark-jaws', 'Shark', sharkJaws),
  figure('frog', 'Frog', frog, 'toad'),
  figure('fairy', 'Fairy', fairy, 'sprite'),
  figure('ice-golem', 'Frost giant', iceGolem, 'frost', 'ice'),
  figure('swordwoman', 'Swordswoman', swordwoman, 'blade', 'sword'),
  figure('spartan-helmet', 'Warrior', spartanHelmet, 'spartan', 'soldier'),
  figure('old-king', 'King', oldKing, 'lord', 'emperor'),
];
