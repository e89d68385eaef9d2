<script lang="ts">
  import { untrack } from 'svelte';
  import { type MatchSetup, playMatch } from '../../../../core/battle/match.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import { nameKey } from '../../../../core/shared/names.ts';
  import { SIDES, type Side } from '../../../../core/shared/sides.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import MatchPlayer from '../../../battle/MatchPlayer.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerNames } from '../names.ts';
  import { Analysis } from './analysis.svelte.ts';
  import ReviewScreen from './ReviewScreen.svelte';

  /** The review of a logged match, and the alternatives that are played from it. */
  interface Props {
    record: MatchRecord;
    /** Where closing leads. */
    closeLabel: string;
    onclose: () => void;
  }

  const { closeLabel, onclose, ...given }: Props = $props();
  const record = untrack(() => given.record);
  const { players, npc } = record;
  const analysis = new Analysis(record);
  const signedIn = SIDES.find((one) => nameKey(players[one]) === nameKey(session.player));

  let side = $state<Side>(signedIn ?? (npc?.side === 'a' ? 'b' : 'a'));
  let alternative = $state.raw<MatchSetup>();
</script>

{#if alternative}
  <MatchPlayer
    players={playerNames(players)}
    match={playMatch(alternative)}
    npcSide={npc?.side}
    closeLabel={t('coach.title')}
    onclose={() => (alternative = undefined)}
  >
    {#snippet tip()}
      <p class="tip"><Plaque size="var(--fs-lead)">{t('coach.what-if.tip')}</Plaque></p>
    {/snippet}
    {#snippet note()}
      <Panel heading={t('coach.what-if')} padding="var(--s3) var(--s4)">
        <p>{t('coach.what-if.text')}</p>
      </Panel>
    {/snippet}
  </MatchPlayer>
{:else}
  <ReviewScreen
    {record}
    {analysis}
    bind:side
    {closeLabel}
    {onclose}
    onplay={(setup) => (alternative = setup)}
  />
{/if}

<style>
  .tip {
    display: flex;
    justify-content: center;
    padding-bottom: var(--s2);
  }
</style>
