<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { playMatch } from '../../../core/battle/match.ts';
  import type { MatchRecord } from '../../../core/games/arena/record.ts';
  import MatchPlayer from '../../battle/MatchPlayer.svelte';
  import ShareButton from '../../sharing/ShareButton.svelte';
  import KeyedButton from '../../ui/KeyedButton.svelte';
  import { t } from '../../ui/text.ts';
  import { playerNames } from './names.ts';
  import { matchOffers } from './sharing/offers.ts';

  /** A logged match, just played or replayed, and its review. */
  interface Props extends Omit<
    ComponentProps<typeof MatchPlayer>,
    'players' | 'match' | 'npcSide'
  > {
    record: MatchRecord;
  }

  let { record, watched = $bindable(false), actions: moreActions, ...rest }: Props = $props();
  /** Loaded when it is asked for, and set for as long as it is shown. */
  let Review = $state.raw<typeof import('./review/Review.svelte').default>();

  async function review(): Promise<void> {
    Review = (await import('./review/Review.svelte')).default;
  }
</script>

{#if Review}
  <Review {record} closeLabel={t('arena.result')} onclose={() => (Review = undefined)} />
{:else}
  <MatchPlayer
    players={playerNames(record.players)}
    match={playMatch(record.setup)}
    npcSide={record.npc?.side}
    bind:watched
    {...rest}
  >
    {#snippet actions()}
      <ShareButton round offers={() => matchOffers(record)} />
      <KeyedButton key="v" label={t('arena.review')} onclick={() => void review()} />
      {@render moreActions?.()}
    {/snippet}
  </MatchPlayer>
{/if}
