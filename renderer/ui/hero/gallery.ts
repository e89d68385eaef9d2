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

interface GalleryFigure<Id> {
  /** Stored with a player's choice, so it never changes. Its name is the message `figures.ID`. */
  readonly id: Id;
  readonly path: string;
  /** Words in a hero's name that call for this figure, whatever the player's language. */
  readonly words: readonly string[];
}

function figure<Id extends string>(id: Id, path: string, ...words: string[]): GalleryFigure<Id> {
  return { id, path, words };
}

export const GALLERY = [
  figure('musket', musket, 'musket', 'sniper', 'gun', 'gunner', 'rifle', 'shooter'),
  figure('orc-head', orcHead, 'orc', 'troll'),
  figure('helicopter', helicopter, 'helicopter', 'gyrocopter', 'pilot'),
  figure('deku-tree', dekuTree, 'treant', 'tree'),
  figure('archer', archer, 'archer', 'bow', 'ranger', 'hunter'),
  figure('hooded-assassin', hoodedAssassin, 'assassin', 'rogue', 'thief', 'shadow'),
  figure('bear-face', bearFace, 'bear', 'ursa'),
  figure('bandit', bandit, 'bandit', 'outlaw', 'cowboy'),
  figure('cavalry', cavalry, 'rider', 'cavalry', 'lancer'),
  figure('mermaid', mermaid, 'mermaid', 'siren', 'naga'),
  figure('praying-mantis', prayingMantis, 'mantis'),
  figure('stag-head', stagHead, 'stag', 'deer', 'elk'),
  figure('boar', boar, 'boar', 'pig'),
  figure('tree-face', treeFace, 'oak', 'elder'),
  figure('fox-head', foxHead, 'fox'),
  figure('ifrit', ifrit, 'djinn', 'genie', 'ifrit', 'flame', 'blaze'),
  figure('salamander', salamander, 'salamander', 'lizard'),
  figure('dragon-head', dragonHead, 'dragon', 'wyrm', 'drake'),
  figure('scorpion', scorpion, 'scorpion', 'stinger'),
  figure('minotaur', minotaur, 'minotaur', 'bull'),
  figure('rock-golem', rockGolem, 'golem', 'stone', 'rock', 'warden'),
  figure('mammoth', mammoth, 'mammoth', 'elephant', 'tusk'),
  figure('ninja-head', ninjaHead, 'ninja'),
  figure('wolf-head', wolfHead, 'wolf', 'dog', 'hound'),
  figure('black-knight-helm', blackKnightHelm, 'marshal'),
  figure('battle-mech', battleMech, 'mech', 'titan', 'tank'),
  figure('heron', heron, 'heron', 'crane'),
  figure('triton-head', tritonHead, 'triton', 'tide'),
  figure('turtle', turtle, 'turtle', 'tortoise'),
  figure('giant-squid', giantSquid, 'kraken', 'squid', 'octopus'),
  figure('wizard-face', wizardFace, 'wizard', 'mage', 'sorcerer'),
  figure('woman-elf-face', womanElfFace, 'elf'),
  figure('dwarf-face', dwarfFace, 'dwarf'),
  figure('devil-mask', devilMask, 'demon', 'devil'),
  figure('samurai-helmet', samuraiHelmet, 'samurai', 'ronin'),
  figure('visored-helm', visoredHelm, 'knight', 'paladin', 'guard'),
  figure('vampire-dracula', vampireDracula, 'vampire'),
  figure('shambling-zombie', shamblingZombie, 'zombie', 'ghoul'),
  figure('rattlesnake', rattlesnake, 'snake', 'viper', 'cobra'),
  figure('viking-head', vikingHead, 'viking', 'barbarian'),
  figure('pirate-captain', pirateCaptain, 'pirate', 'captain'),
  figure('witch-face', witchFace, 'witch'),
  figure('monk-face', monkFace, 'monk', 'priest'),
  figure('goblin-head', goblinHead, 'goblin', 'imp'),
  figure('ogre', ogre, 'ogre', 'giant'),
  figure('ghost', ghost, 'ghost', 'spirit', 'phantom'),
  figure('crowned-skull', crownedSkull, 'lich', 'skull', 'skeleton'),
  figure('lion', lion, 'lion'),
  figure('tiger-head', tigerHead, 'tiger'),
  figure('eagle-head', eagleHead, 'eagle', 'hawk', 'falcon', 'phoenix'),
  figure('owl', owl, 'owl'),
  figure('raven', raven, 'raven', 'crow'),
  figure('monkey', monkey, 'monkey', 'ape'),
  figure('shark-jaws', sharkJaws, 'shark'),
  figure('frog', frog, 'frog', 'toad'),
  figure('fairy', fairy, 'fairy', 'sprite'),
  figure('ice-golem', iceGolem, 'frost', 'ice'),
  figure('swordwoman', swordwoman, 'swordswoman', 'blade', 'sword'),
  figure('spartan-helmet', spartanHelmet, 'warrior', 'spartan', 'soldier'),
  figure('old-king', oldKing, 'king', 'lord', 'emperor'),
];
