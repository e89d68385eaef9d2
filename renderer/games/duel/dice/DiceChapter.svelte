<script lang="ts">
  import coinflip from 'game-icon:coinflip';
  import laurelCrown from 'game-icon:laurel-crown';
  import owl from 'game-icon:owl';
  import { ATTRIBUTES, DICE } from '../../../../core/games/duel/rules.ts';
  import Frontispiece from '../../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../../rulebook/RuleCards.svelte';
  import { t } from '../../../ui/text.ts';
  import { LOOKS } from '../looks.ts';
  import { kindName } from '../words.ts';
  import Die from './Die.svelte';
  import { slotRules } from './words.ts';

  const { meters, hitPoints, regained, headStart, hellfireDamage } = DICE;
  const { stunPercent, wandStunPercent } = ATTRIBUTES.wizard;

  const specials = $derived({
    wizard: t('dice.rules.wizard', {
      meter: meters.wizard,
      percent: stunPercent,
      wandMeter: meters['wizard+wand'],
      wandPercent: wandStunPercent,
    }),
    elf: t('dice.rules.elf', { meter: meters.elf }),
    dwarf: t('dice.rules.dwarf', { meter: meters.dwarf }),
    demon: t('dice.rules.demon', { meter: meters.demon, damage: hellfireDamage }),
  });
  const creatures = $derived(
    (['wizard', 'elf', 'dwarf', 'demon'] as const).map((kind) => ({
      ...LOOKS[kind],
      title: kindName(kind),
      text: specials[kind],
    })),
  );
  const rules = $derived([
    { figure: coinflip, title: t('dice.rules.coin.title'), text: t('dice.rules.coin', headStart) },
    {
      figure: laurelCrown,
      title: t('duel.rules.stay.title'),
      text: t('dice.rules.stay', { regained, hitPoints }),
    },
    { figure: owl, title: t('dice.review.story'), text: t('dice.rules.review') },
  ]);
</script>

<Frontispiece scene="duel" title={t('dice.rules.title')} text={t('dice.intro.text', { hitPoints })}>
  {#each [6, 3, 4] as pips, index (pips)}
    <span style:rotate="{[-12, 7, -4][index]}deg"><Die {pips} size="5.5rem" /></span>
  {/each}
</Frontispiece>
<RuleCards rules={slotRules()} />
<RuleCards rules={creatures} columns={2} />
<RuleCards {rules} />

<style>
  span {
    margin-inline: var(--s3);
    font-size: 2rem;
  }
</style>
