<script lang="ts">
  import crown from 'game-icon:laurel-crown';
  import coin from 'game-icon:coinflip';
  import { isByLot, type Fixture } from '../../../core/games/cup/fixtures.ts';
  import { SIDES } from '../../../core/shared/sides.ts';
  import PlayerBadge from '../../players/PlayerBadge.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../../ui/text.ts';
  import type { Face } from './words.ts';

  /** Two entrants of whom one goes on. */
  interface Props {
    fixture: Fixture;
    faces: readonly Face[];
    isNext: boolean;
  }

  const { fixture, faces, isNext }: Props = $props();
  const { sides, verdict, bye } = $derived(fixture);
</script>

<div class={['card', { isNext, bye }]} aria-current={isNext ? 'step' : undefined}>
  {#each SIDES as side (side)}
    {const face = $derived(faces[sides[side] ?? -1])}
    {const won = $derived(verdict === side && !bye)}
    <p
      class={{ won, lost: face && verdict !== null && verdict !== side, display: face }}
      style:--tone={face?.emblem.color}
    >
      {#if face}
        <PlayerBadge {...face} />
      {:else}
        {const text = $derived(t(bye ? 'cup.bye' : 'cup.open'))}
        <span class="open soft truncate" title={text}>{text}</span>
      {/if}
      {#if won}
        <Icon
          path={isByLot(fixture) ? coin : crown}
          size="1.375rem"
          color="var(--gold-hi)"
          label={isByLot(fixture) ? t('cup.won-by-lot') : t('cup.won')}
        />
      {/if}
    </p>
  {/each}
</div>

<style>
  .card {
    position: relative;
    width: 100%;
    overflow: hidden;
    border: var(--hairline);
    border-radius: var(--r-card);
    background: var(--lacquer-fill);
    box-shadow: var(--shadow-card);
  }

  .bye {
    border-style: dashed;
  }

  .isNext {
    border-color: var(--gold-hi);
    box-shadow: var(--shadow-chosen);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s2);
    height: var(--line, 2.25rem);
    padding-inline: var(--s2) var(--s3);
    font-size: var(--fs-name);
  }

  p + p {
    border-top: var(--faint-line);
  }

  .won,
  .isNext p {
    background: linear-gradient(90deg, color-mix(in srgb, var(--tone) 30%, transparent), #0000);
  }

  .won {
    color: var(--gold-hi);
  }

  .lost {
    color: var(--text-soft);
    font-weight: 500;
  }

  .lost :global(svg) {
    opacity: 0.35;
  }

  .open {
    padding-left: var(--s1);
    font-size: var(--fs-body);
  }
</style>
