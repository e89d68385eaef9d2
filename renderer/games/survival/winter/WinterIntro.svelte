<script lang="ts">
  import glass from 'game-icon:magnifying-glass';
  import dice from 'game-icon:rolling-dices';
  import FirstVisit from '../../../runs/FirstVisit.svelte';
  import { t } from '../../../ui/text.ts';
  import { MONSTER_ART, LEVEL_FIGURES } from '../art.ts';

  const STEPS = [
    { id: 'day', figure: LEVEL_FIGURES[3], color: 'var(--water)' },
    { id: 'traits', ...MONSTER_ART.Wolf },
    { id: 'risk', figure: dice, color: 'var(--fire)' },
    { id: 'review', figure: glass, color: 'var(--gold)' },
  ] as const;
</script>

<FirstVisit
  game="winter"
  title={t('winter.intro')}
  steps={STEPS.map(({ id, ...art }) => ({
    ...art,
    title: t(`winter.intro.${id}`),
    text: t(`winter.intro.${id}.text`),
  }))}
  doneLabel={t('survival.intro.done')}
/>
