<script lang="ts">
  import bed from 'game-icon:bed';
  import coin from 'game-icon:coinflip';
  import bracket from 'game-icon:family-tree';
  import table from 'game-icon:round-table';
  import scales from 'game-icon:scales';
  import clash from 'game-icon:sword-clash';
  import trophy from 'game-icon:trophy-cup';
  import { CUP_RULES } from '../../../core/games/cup/fixtures.ts';
  import Frontispiece from '../../rulebook/Frontispiece.svelte';
  import RuleCards from '../../rulebook/RuleCards.svelte';
  import Figure from '../../ui/Figure.svelte';
  import { t } from '../../ui/text.ts';

  const { leastEntrants: least, mostEntrants: most, points, mostDraws } = CUP_RULES;
  // prettier-ignore
  const rules = $derived([
    { figure: bracket, color: 'var(--fire)', title: t('cup.form.knockout'), text: t('cup.rules.knockout') },
    { figure: table, color: 'var(--water)', title: t('cup.form.round-robin'), text: t('cup.rules.round-robin', points) },
    { figure: bed, color: 'var(--wood)', title: t('cup.rules.byes.title'), text: t('cup.rules.byes') },
    { figure: scales, color: 'var(--metal)', title: t('cup.rules.ties.title'), text: t('cup.rules.ties') },
    { figure: coin, color: 'var(--earth)', title: t('cup.rules.draws.title'), text: t('cup.rules.draws', { mostDraws }) },
    { figure: clash, title: t('cup.rules.matches.title'), text: t('cup.rules.matches') },
  ]);
</script>

<Frontispiece scene="home" title={t('cup.rules.title')} text={t('cup.rules.text', { least, most })}>
  <Figure path={trophy} size="8rem" />
</Frontispiece>
<RuleCards {rules} columns={2} />
