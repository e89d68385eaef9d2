<script lang="ts">
  import { playMatch, type MatchSetup } from '../../../../core/battle/match.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import { otherSide, SIDES, type Side } from '../../../../core/shared/sides.ts';
  import { explainEnd } from '../../../battle/narration.ts';
  import { announce } from '../../../ui/announce.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Screen from '../../../ui/Screen.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerNames, shortName } from '../names.ts';
  import Alternatives from './Alternatives.svelte';
  import type { Analysis } from './analysis.svelte.ts';
  import DecidingPair from './DecidingPair.svelte';
  import Environments from './Environments.svelte';
  import GradePanel from './GradePanel.svelte';
  import Half from '../../../review/Half.svelte';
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
    match.winner === 'draw'
      ? t('coach.drawn', { end: explainEnd(match) })
      : t('coach.won', { player: shortName(players[match.winner]), end: explainEnd(match) }),
  );
  const enemy = $derived(namesOf(setup.teams[otherSide(side)]));

  useKeys(() => [{ keys: ['s'], label: t('coach.side.key'), run: switchSide }]);

  function switchSide(): void {
    side = otherSide(side);
    announce(t('coach.side.spoken', { player: players[side] }));
  }
</script>

<Screen
  title={t('coach.title')}
  subtitle={outcome}
  scene={setup.environment}
  backLabel={closeLabel}
  onback={onclose}
>
  {#snippet aside()}
    <Segmented
      label={t('coach.side')}
      labelPlace="beside"
      options={SIDES.map((value) => ({ value, label: players[value] }))}
      bind:value={side}
    >
      {#snippet face({ label })}<span class="player truncate">{label}</span>{/snippet}
    </Segmented>
  {/snippet}
  <div class="review">
    <GradePanel {record} {analysis} {side} />
    <Half title={t('coach.hindsight')} remark={t('coach.hindsight.remark', { enemy })}>
      <div class="hindsight">
        <Environments {setup} {side} {onplay} />
        <DecidingPair {players} {match} {side} />
        <Alternatives {record} {analysis} {side} {onplay} />
      </div>
    </Half>
  </div>
</Screen>

<style>
  .review {
    --pad: var(--s4);
    display: grid;
    grid-template: minmax(0, 48rem) / minmax(0, 27rem) minmax(0, 56rem);
    place-content: center;
    gap: var(--s4);
  }
  .player {
    max-width: 8rem;
  }
  .hindsight {
    display: grid;
    flex: 1;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--pad);
    min-height: 0;
  }
  @container app (max-height: 45rem) {
    .review {
      --pad: 0.625rem;
    }
  }
  @container app (max-width: 75rem) {
    .review {
      grid-template-columns: 23.5rem minmax(0, 1fr);
      gap: var(--s3);
    }
  }
</style>
