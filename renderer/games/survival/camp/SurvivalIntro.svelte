<script lang="ts">
  import FirstVisit from '../../../runs/FirstVisit.svelte';
  import { t } from '../../../ui/text.ts';
  import { PLACE_ART, MONSTER_ART, PRIZE_FIGURES } from '../art.ts';

  const STEPS = [
    { id: 'prizes', figure: PRIZE_FIGURES.Food },
    { id: 'flee', ...MONSTER_ART.Bear },
    { id: 'gear', ...PLACE_ART['tool-store'] },
    { id: 'par', ...PLACE_ART['safe-house'] },
  ] as const;
</script>

<FirstVisit
  game="survival"
  title={t('survival.intro')}
  steps={STEPS.map(({ id, ...art }) => ({
    ...art,
    title: t(`survival.intro.${id}`),
    text: t(`survival.intro.${id}.text`),
  }))}
  doneLabel={t('survival.intro.done')}
/>
