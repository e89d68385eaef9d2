<script lang="ts">
  import coinflip from 'game-icon:coinflip';
  import fist from 'game-icon:fist';
  import laurelCrown from 'game-icon:laurel-crown';
  import { ATTRIBUTES } from '../../../core/games/duel/rules.ts';
  import { DEFAULT_DUEL_SETTINGS, SETTING_LIMITS } from '../../../core/games/duel/settings.ts';
  import Frontispiece from '../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../rulebook/RuleCards.svelte';
  import Figure from '../../ui/Figure.svelte';
  import { t } from '../../ui/text.ts';
  import { LOOKS } from './looks.ts';
  import { kindName } from './words.ts';

  const { wizard, elf, dwarf, demon } = ATTRIBUTES;
  const { strength, hitPoints } = SETTING_LIMITS;

  const creatures = $derived([
    {
      ...LOOKS.wizard,
      title: kindName('wizard'),
      text: t('duel.rules.wizard', {
        percent: wizard.stunPercent,
        wandPercent: wizard.wandStunPercent,
      }),
    },
    {
      ...LOOKS.elf,
      title: kindName('elf'),
      text: t('duel.rules.elf', { blows: elf.blowsPerTurn }),
    },
    {
      ...LOOKS.dwarf,
      title: kindName('dwarf'),
      text: t('duel.rules.dwarf', { percent: dwarf.doublePercent }),
    },
    {
      ...LOOKS.demon,
      title: kindName('demon'),
      text: t('duel.rules.demon', { percent: demon.hellfirePercent, damage: demon.hellfireDamage }),
    },
  ]);

  const rules = $derived([
    {
      figure: fist,
      title: t('duel.rules.equals.title'),
      text: t('duel.rules.equals.text', {
        strength: DEFAULT_DUEL_SETTINGS.strength,
        hitPoints: DEFAULT_DUEL_SETTINGS.hitPoints,
        leastStrength: strength.min,
        mostStrength: strength.max,
        leastHitPoints: hitPoints.min,
        mostHitPoints: hitPoints.max,
      }),
    },
    {
      figure: coinflip,
      title: t('duel.rules.turns.title'),
      text: t('duel.rules.turns.text'),
    },
    {
      figure: laurelCrown,
      title: t('duel.rules.stay.title'),
      text: t('duel.rules.stay.text'),
    },
  ]);
</script>

<Frontispiece scene="duel" title={t('duel.rules.title')} text={t('duel.rules.text')}>
  {#each creatures as { figure, color } (figure)}<Figure
      path={figure}
      {color}
      size="7.25rem"
    />{/each}
</Frontispiece>
<RuleCards rules={creatures} columns={2} />
<RuleCards {rules} />
