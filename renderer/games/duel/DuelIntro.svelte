<script lang="ts">
  import abacus from 'game-icon:abacus';
  import swords from 'game-icon:crossed-swords';
  import laurels from 'game-icon:laurel-crown';
  import FirstVisit from '../../runs/FirstVisit.svelte';
  import { t } from '../../ui/text.ts';
  import { LOOKS } from './looks.ts';

  const steps = $derived([
    {
      figure: LOOKS.wizard.figure,
      title: t('duel.intro.pick.title'),
      text: t('duel.intro.pick.text'),
    },
    {
      figure: swords,
      title: t('duel.intro.death.title'),
      text: t('duel.intro.death.text'),
    },
    {
      figure: laurels,
      title: t('duel.stay.title'),
      text: t('duel.intro.stay.text'),
    },
    {
      figure: abacus,
      title: t('duel.intro.odds.title'),
      text: t('duel.intro.odds.text'),
    },
  ]);
</script>

<FirstVisit game="duel" title={t('duel.intro.title')} {steps} />
