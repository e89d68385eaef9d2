<script lang="ts">
  import { settleMatch } from '../../../../core/battle/match.ts';
  import type { ArenaTerms } from '../../../../core/games/arena/host.ts';
  import type { NpcLevel } from '../../../../core/games/arena/players.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import { levelIn, type Seat } from '../../../../core/runs/hosting.ts';
  import { bySide, type Sides } from '../../../../core/shared/sides.ts';
  import type { HostedMatchProps } from '../../../shell/match-host.ts';
  import { showFigures } from '../../../ui/hero/hero-figures.svelte.ts';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { t } from '../../../ui/text.ts';
  import LeaveDialog from '../LeaveDialog.svelte';
  import MatchViewer from '../MatchViewer.svelte';
  import { shortName } from '../names.ts';
  import { Aftermath } from '../result/aftermath.svelte.ts';
  import Changes from '../result/Changes.svelte';
  import Round from '../Round.svelte';
  import { provideBackLabel } from '../way-back.ts';
  import NpcRound from './NpcRound.svelte';

  const { players, occasion, backLabel, onresult, onclose, ...given }: HostedMatchProps = $props();
  const terms = $derived(given.terms as ArenaTerms);
  const seats = $derived(given.seats as Sides<Seat<NpcLevel>>);
  const levels = $derived(bySide((side) => levelIn(seats[side])));
  const subtitle = $derived(
    t('arena.hosted.subtitle', { occasion, ...bySide((side) => shortName(players[side])) }),
  );

  let record = $state.raw<MatchRecord>();
  let watched = $state(false);
  let loss = $state<'draft' | 'team'>();

  provideBackLabel(() => backLabel);
  showFigures(() => terms.figures);

  const aftermath = new Aftermath(
    () => record,
    () => watched,
  );

  async function show(played: MatchRecord): Promise<void> {
    await onresult(settleMatch(played.setup).winner);
    loss = undefined;
    record = played;
  }

  function leave(lost: typeof loss): void {
    loss = lost;
    if (loss === undefined) onclose();
  }
</script>

{#if record}
  <MatchViewer {record} bind:watched closeLabel={backLabel} {onclose}>
    {#snippet note()}<Changes {aftermath} />{/snippet}
    {#snippet actions()}
      <KeyedButton key="n" label={t('common.continue')} primary onclick={onclose} />
    {/snippet}
  </MatchViewer>
{:else if levels.a && levels.b}
  <NpcRound
    levels={{ a: levels.a, b: levels.b }}
    {terms}
    {subtitle}
    onplayed={show}
    onback={onclose}
  />
{:else}
  <Round
    {players}
    {seats}
    heroes={terms.heroes}
    format={terms.format}
    minutes={terms.minutes}
    {subtitle}
    onplayed={show}
    onleave={leave}
  />
{/if}

{#if loss}
  <LeaveDialog {loss} player={players.a} onconfirm={onclose} oncancel={() => (loss = undefined)} />
{/if}
