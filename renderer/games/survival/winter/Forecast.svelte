<script lang="ts">
  import { onMount } from 'svelte';
  import { daysLeft, type RunState } from '../../../../core/games/survival/state.ts';
  import { LAIR_IDS } from '../../../../core/games/survival/tables.ts';
  import type { Level } from '../../../../core/games/survival/winter/levels.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import { LEVEL_FIGURES, lairArt } from '../art.ts';
  import TraitLine from '../TraitLine.svelte';
  import {
    formatGroups,
    formatOdds,
    formatSpan,
    levelTitle,
    placeName,
    prizeName,
  } from '../words.ts';

  /** A new world: its last day, its monsters, and the chance that best play has in it. */
  interface Props {
    level: Level;
    state: RunState;
    chance: number | undefined;
    onclose: () => void;
  }

  const { level, state, chance, onclose }: Props = $props();
  const { lairs } = $derived(worldOf(state));

  onMount(() => playSound('reveal'));
</script>

<Dialog title={t('winter.forecast', { days: daysLeft(state) })} width="48rem" {onclose}>
  <ul>
    {#each LAIR_IDS as id, index (id)}
      {const lair = $derived(lairs[id])}
      {const { figure, color, deep } = $derived(lairArt(state, id))}
      {#if lair.prize}
        <li style:--tone={color} style:--tone-deep={deep} style:--order={index}>
          <div class="picture rays"><Figure path={figure} size="6.5rem" /></div>
          <p class="caps">
            {t('winter.forecast.lair', { place: placeName(id), prize: prizeName(lair.prize) })}
          </p>
          <h3>{formatGroups(lair)}</h3>
          <p>
            {t('winter.forecast.stats', { damage: formatSpan(lair.damages), health: lair.health })}
          </p>
          {#if lair.trait}<p class="soft"><TraitLine trait={lair.trait} /></p>{/if}
        </li>
      {/if}
    {/each}
  </ul>
  {#snippet actions()}
    <div class="told">
      <Figure path={LEVEL_FIGURES[level]} color="var(--frost)" size="2.75rem" />
      <p class="soft" role="status">
        <span class="caps">
          {levelTitle(level)}
        </span>
        <span>
          <Sentence key="winter.forecast.text" params={{ chance: formatOdds(chance) }}>
            {#snippet b(text)}<b class="display">{text}</b>{/snippet}
          </Sentence>
        </span>
      </p>
    </div>
    <Button variant="primary" hint="Enter" autofocus onclick={onclose}>
      {t('winter.forecast.go')}
    </Button>
  {/snippet}
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--s4);
    text-align: center;
  }
  li {
    display: grid;
    align-content: start;
    gap: var(--s1);
  }
  .picture {
    display: grid;
    place-items: center;
    height: 8.5rem;
    margin-bottom: var(--s1);
    border: var(--hairline);
    animation: appear var(--t-screen) calc(var(--order) * var(--t-hover)) var(--ease-pop) backwards;
  }
  h3 {
    font-size: var(--fs-name);
  }
  .told {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--s3);
  }
  .told p {
    display: grid;
    font-size: var(--fs-lead);
  }
  b {
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }
  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.8;
    }
  }
</style>
