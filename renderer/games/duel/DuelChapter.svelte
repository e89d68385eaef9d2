<script lang="ts">
  import coinflip from 'game-icon:coinflip';
  import fist from 'game-icon:fist';
  import laurelCrown from 'game-icon:laurel-crown';
  import { ATTRIBUTES, KIND_NAMES } from '../../../core/games/duel/rules.ts';
  import { DEFAULT_DUEL_SETTINGS, SETTING_LIMITS } from '../../../core/games/duel/settings.ts';
  import { LOOKS } from './looks.ts';
  import Figure from '../../ui/Figure.svelte';
  import Frontispiece from '../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../rulebook/RuleCards.svelte';

  const { wizard, elf, dwarf, demon } = ATTRIBUTES;
  const { strength, hitPoints } = SETTING_LIMITS;

  const CREATURES = [
    {
      ...LOOKS.wizard,
      title: KIND_NAMES.wizard,
      text: `One blow. The opponent then misses its whole next turn with a chance of ${wizard.stunPercent}%, or ${wizard.wandStunPercent}% if you give the wizard a wand.`,
    },
    {
      ...LOOKS.elf,
      title: KIND_NAMES.elf,
      text: `${elf.blowsPerTurn} blows on every turn. The second is not struck if the first kills.`,
    },
    {
      ...LOOKS.dwarf,
      title: KIND_NAMES.dwarf,
      text: `One blow, whose damage is doubled with a chance of ${dwarf.doublePercent}%.`,
    },
    {
      ...LOOKS.demon,
      title: KIND_NAMES.demon,
      text: `One blow, with a chance of ${demon.hellfirePercent}% for hellfire, which adds ${demon.hellfireDamage} damage.`,
    },
  ];

  const RULES = [
    {
      figure: fist,
      title: 'Start as equals',
      text: `All have ${DEFAULT_DUEL_SETTINGS.strength} strength and ${DEFAULT_DUEL_SETTINGS.hitPoints} hit points, unless you set others: ${strength.min} to ${strength.max}, and ${hitPoints.min} to ${hitPoints.max}. A blow deals the strength or, with rolled damage, from 1 up to it.`,
    },
    {
      figure: coinflip,
      title: 'Take turns',
      text: 'A fair coin picks who attacks first, then turns alternate. A creature with no hit points left is destroyed and leaves the game.',
    },
    {
      figure: laurelCrown,
      title: 'The winner stays on',
      text: 'It keeps its wounds, but no stun, and meets a fresh opponent that you pick. You can stop after any fight.',
    },
  ];
</script>

<Frontispiece
  scene="duel"
  title="Two enter, one stays"
  text="Pick any two creatures, two of a kind if you like, and name them. They fight to the death."
>
  {#each CREATURES as { figure, color } (figure)}<Figure
      path={figure}
      {color}
      size="7.25rem"
    />{/each}
</Frontispiece>
<RuleCards rules={CREATURES} columns={2} />
<RuleCards rules={RULES} />
