<script lang="ts">
  import { LEVELS } from '../../../../core/games/survival/winter/levels.ts';
  import { WINTER } from '../../../../core/games/survival/winter/run.ts';
  import { t } from '../../../ui/text.ts';
  import { LEVEL_FIGURES } from '../art.ts';
  import RunsTab from '../history/RunsTab.svelte';
</script>

<RunsTab
  game={WINTER}
  categories={LEVELS.map((level) => ({
    id: String(level),
    name: t('winter.level', { level }),
    icon: LEVEL_FIGURES[level],
  }))}
  emptyText={t('winter.history.empty.text')}
/>
