<script lang="ts">
  import { goHome } from '../shell/navigation.svelte.ts';
  import Screen from '../ui/Screen.svelte';
  import { t } from '../ui/text.ts';
  import AchievementList from './AchievementList.svelte';
</script>

<Screen
  title={t('achievements.title')}
  subtitle={t('achievements.subtitle')}
  backLabel={t('common.home')}
  onback={goHome}
>
  <AchievementList />
</Screen>
