<script lang="ts">
  import { playMatch, type MatchSetup } from '../../../../core/battle/match.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import { otherSide, type Side } from '../../../../core/shared/sides.ts';
  import Half from '../../../review/Half.svelte';
  import ReviewLayout from '../../../review/ReviewLayout.svelte';
  import SideSwitch from '../../../review/SideSwitch.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerNames, shortName } from '../names.ts';
  import Alternatives from './Alternatives.svelte';
  import type { Analysis } from './analysis.svelte.ts';
  import DecidingPair from './DecidingPair.svelte';
  import Environments from './Environments.svelte';
  import GradePanel from './GradePanel.svelte';
  import Numbers from './Numbers.svelte';
  import Summary from './Summary.svelte';
  import { namesOf } from './wording.ts';

  interface Props {
    record: MatchRecord;
    analysis: Analysis;
    /** The one that is coached. */
    side: Side;
    closeLabel: string;
    onclose: () => void;
    onplay: (setup: MatchSetup) => void;
  }

  let { record, analysis, side = $bindable(), closeLabel, onclose, onplay }: Props = $props();
  const { setup } = $derived(record);
  const players = $derived(playerNames(record.players));
  const match = $derived(playMatch(setup));
  const outcome = $derived(
    t('coach.survivors', {
      player: shortName(players[side]),
      own: match.survivors[side],
      rival: shortName(players[otherSide(side)]),
      theirs: match.survivors[otherSide(side)],
      timedOut: match.timedOut,
    }),
  );
  const enemy = $derived(namesOf(setup.teams[otherSide(side)]));
  let showsNumbers = $state(false);
</script>

<Screen
  title={t('coach.title')}
  subtitle={outcome}
  scene={setup.environment}
  backLabel={closeLabel}
  onback={onclose}
>
  {#snippet aside()}
    <KeyedButton
      key="n"
      size="small"
      label={t('coach.numbers')}
      onclick={() => (showsNumbers = true)}
    />
    <SideSwitch {players} bind:side />
  {/snippet}
  <ReviewLayout narrowest="23.5rem">
    <Summary {record} {analysis} {side} {onplay} />
    <GradePanel {record} {analysis} {side} />
    <Half title={t('coach.hindsight')} remark={t('coach.hindsight.remark', { enemy })}>
      <div class="hindsight">
        <Environments {setup} {side} {onplay} />
        <DecidingPair {players} {match} {side} />
        <Alternatives {record} {analysis} {side} {onplay} />
      </div>
    </Half>
  </ReviewLayout>
</Screen>

{#if showsNumbers}
  <Numbers {record} {match} {analysis} {side} onclose={() => (showsNumbers = false)} />
{/if}

<style>
  .hindsight {
    display: grid;
    flex: 1;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--pad);
    min-height: 0;
  }
</style>
