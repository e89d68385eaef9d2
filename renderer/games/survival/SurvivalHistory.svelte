<script lang="ts">
  import { SURVIVAL } from '../../../core/games/survival/run.ts';
  import { CHARACTER_IDS } from '../../../core/games/survival/tables.ts';
  import { t } from '../../ui/text.ts';
  import { CHARACTER_ART } from './art.ts';
  import RunsTab from './history/RunsTab.svelte';
  import { characterName } from './words.ts';
</script>

<RunsTab
  game={SURVIVAL}
  categories={CHARACTER_IDS.map((id) => ({
    id,
    name: characterName(id),
    icon: CHARACTER_ART[id].figure,
  }))}
  emptyText={t('survival.history.empty.text')}
/>
