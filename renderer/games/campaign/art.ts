import anchor from 'game-icon:anchor';
import anvilImpact from 'game-icon:anvil-impact';
import asianLantern from 'game-icon:asian-lantern';
import backstab from 'game-icon:backstab';
import beerStein from 'game-icon:beer-stein';
import bellows from 'game-icon:bellows';
import beltBuckles from 'game-icon:belt-buckles';
import bigDiamondRing from 'game-icon:big-diamond-ring';
import bigWave from 'game-icon:big-wave';
import bleedingWound from 'game-icon:bleeding-wound';
import bootStomp from 'game-icon:boot-stomp';
import bubblingBowl from 'game-icon:bubbling-bowl';
import campfire from 'game-icon:campfire';
import candleFlame from 'game-icon:candle-flame';
import cornucopia from 'game-icon:cornucopia';
import coveredJar from 'game-icon:covered-jar';
import crackedShield from 'game-icon:cracked-shield';
import crossedSwords from 'game-icon:crossed-swords';
import crown from 'game-icon:crown';
import crownOfThorns from 'game-icon:crown-of-thorns';
import crownedSkull from 'game-icon:crowned-skull';
import djinn from 'game-icon:djinn';
import dragonBreath from 'game-icon:dragon-breath';
import drum from 'game-icon:drum';
import dualityMask from 'game-icon:duality-mask';
import enrage from 'game-icon:enrage';
import eruption from 'game-icon:eruption';
import fangs from 'game-icon:fangs';
import feather from 'game-icon:feather';
import fog from 'game-icon:fog';
import fountain from 'game-icon:fountain';
import gemChain from 'game-icon:gem-chain';
import giant from 'game-icon:giant';
import gong from 'game-icon:gong';
import grimReaper from 'game-icon:grim-reaper';
import harp from 'game-icon:harp';
import herbsBundle from 'game-icon:herbs-bundle';
import hornedHelm from 'game-icon:horned-helm';
import hourglass from 'game-icon:hourglass';
import huntingHorn from 'game-icon:hunting-horn';
import jeweledChalice from 'game-icon:jeweled-chalice';
import kneeling from 'game-icon:kneeling';
import knot from 'game-icon:knot';
import magicGate from 'game-icon:magic-gate';
import meditation from 'game-icon:meditation';
import mirrorMirror from 'game-icon:mirror-mirror';
import nestEggs from 'game-icon:nest-eggs';
import oakLeaf from 'game-icon:oak-leaf';
import openTreasureChest from 'game-icon:open-treasure-chest';
import payMoney from 'game-icon:pay-money';
import pirateCaptain from 'game-icon:pirate-captain';
import poisonBottle from 'game-icon:poison-bottle';
import polarStar from 'game-icon:polar-star';
import prism from 'game-icon:prism';
import prisoner from 'game-icon:prisoner';
import pyre from 'game-icon:pyre';
import rallyTheTroops from 'game-icon:rally-the-troops';
import ringingBell from 'game-icon:ringing-bell';
import romanShield from 'game-icon:roman-shield';
import runeStone from 'game-icon:rune-stone';
import scales from 'game-icon:scales';
import shardSword from 'game-icon:shard-sword';
import shintoShrine from 'game-icon:shinto-shrine';
import shinyApple from 'game-icon:shiny-apple';
import spikedArmor from 'game-icon:spiked-armor';
import sprint from 'game-icon:sprint';
import sprout from 'game-icon:sprout';
import spyglass from 'game-icon:spyglass';
import stoneBlock from 'game-icon:stone-block';
import stoneWall from 'game-icon:stone-wall';
import sundial from 'game-icon:sundial';
import swapBag from 'game-icon:swap-bag';
import swordAltar from 'game-icon:sword-altar';
import tatteredBanner from 'game-icon:tattered-banner';
import tentacleStrike from 'game-icon:tentacle-strike';
import thornyVine from 'game-icon:thorny-vine';
import tiedScroll from 'game-icon:tied-scroll';
import torch from 'game-icon:torch';
import totemHead from 'game-icon:totem-head';
import turtleShell from 'game-icon:turtle-shell';
import verticalBanner from 'game-icon:vertical-banner';
import walkingBoot from 'game-icon:walking-boot';
import waterFountain from 'game-icon:water-fountain';
import waxSeal from 'game-icon:wax-seal';
import well from 'game-icon:well';
import wildfires from 'game-icon:wildfires';
import windsock from 'game-icon:windsock';
import witchFace from 'game-icon:witch-face';
import wolfTrap from 'game-icon:wolf-trap';
import type { BossId, HeroId } from '../../../core/games/campaign/content/heroes.ts';
import type { RelicId } from '../../../core/games/campaign/content/relics.ts';
import type { ShrineId } from '../../../core/games/campaign/content/shrines.ts';
import type { StopKind } from '../../../core/games/campaign/tables.ts';

export const TRAIT_ICONS: Readonly<Record<HeroId, string>> = {
  'jade-mantis': backstab,
  'verdant-stag': sprout,
  barkhide: thornyVine,
  'elder-oak': oakLeaf,
  'ember-fox': candleFlame,
  'ash-djinn': wildfires,
  slagback: eruption,
  'cinder-wyrm': dragonBreath,
  'dune-stinger': poisonBottle,
  'clay-minotaur': enrage,
  'granite-warden': stoneWall,
  'old-tusk': bootStomp,
  quicksilver: sprint,
  'silver-wolf': bleedingWound,
  'iron-marshal': rallyTheTroops,
  'forge-titan': crackedShield,
  'mist-heron': fog,
  'tide-king': bigWave,
  'black-tortoise': turtleShell,
  kraken: tentacleStrike,
};

export const RELIC_ICONS: Readonly<Record<RelicId, string>> = {
  'ancestral-drum': drum,
  'jade-chain': gemChain,
  'rivals-knot': knot,
  'hunters-prism': prism,
  'warding-mirror': mirrorMirror,
  weathervane: windsock,
  'apple-of-discord': shinyApple,
  'motley-banner': verticalBanner,
  'war-horn': huntingHorn,
  'bramble-snare': wolfTrap,
  'last-lantern': asianLantern,
  'relay-torch': torch,
  'ember-urn': coveredJar,
  'phoenix-feather': feather,
  'morning-star': polarStar,
  sundial,
  'temple-gong': gong,
  'judges-scales': scales,
  'cracked-hourglass': hourglass,
  'wayfarers-boots': walkingBoot,
  spyglass,
  'masters-bellows': bellows,
  'guild-seal': waxSeal,
  'tithe-bowl': bubblingBowl,
  'healers-satchel': herbsBundle,
  'horn-of-plenty': cornucopia,
  'golden-idol': totemHead,
  whetstone: stoneBlock,
  'giants-belt': beltBuckles,
  'echo-bell': ringingBell,
  'leech-fang': fangs,
  'tower-shield': romanShield,
  'spiked-mail': spikedArmor,
  'tattered-flag': tatteredBanner,
  'ancient-scroll': tiedScroll,
  'dragons-hoard': openTreasureChest,
  'oath-ring': bigDiamondRing,
  'glass-blade': shardSword,
  'iron-anchor': anchor,
  'blood-crown': crownOfThorns,
  'night-chalice': jeweledChalice,
};

export const BOSS_FIGURES: Readonly<Record<BossId, string>> = {
  'mother-briar': witchFace,
  'pyre-sultan': djinn,
  'barrow-king': crownedSkull,
  'mirror-regent': dualityMask,
  'drowned-admiral': pirateCaptain,
};

export const STOP_ICONS: Readonly<Record<StopKind, string>> = {
  battle: crossedSwords,
  elite: hornedHelm,
  boss: crown,
  tavern: beerStein,
  forge: anvilImpact,
  market: swapBag,
  camp: campfire,
  shrine: shintoShrine,
};

export const SHRINE_ICONS: Readonly<Record<ShrineId, string>> = {
  'blood-altar': swordAltar,
  'reapers-toll': grimReaper,
  'parting-pyre': pyre,
  'wishing-well': well,
  'changing-pool': waterFountain,
  'old-master': meditation,
  'usurers-niche': payMoney,
  'spring-of-years': fountain,
  'red-stone': runeStone,
  'sleeping-giant': giant,
  'magpies-nest': nestEggs,
  'chained-stranger': prisoner,
  'whispering-door': magicGate,
  'humble-gate': kneeling,
  'wind-harp': harp,
};
