<script lang="ts">
  import { playMatch } from '../../../../core/battle/match.ts';
  import MatchPlayer from '../../../battle/MatchPlayer.svelte';
  import { goHome, shownScreen } from '../../../shell/navigation.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerNames } from '../names.ts';

  const shared = shownScreen()?.shared;
</script>

{#if shared?.kind === 'match'}
  <MatchPlayer
    players={playerNames(shared.players)}
    match={playMatch(shared.setup)}
    closeLabel={t('common.home')}
    onclose={goHome}
  >
    {#snippet note()}
      <Panel heading={t('sharing.watched')} padding="var(--s3) var(--s4)">
        <p>{t('sharing.uncounted')}</p>
      </Panel>
    {/snippet}
  </MatchPlayer>
{/if}
