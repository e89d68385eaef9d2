<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import HealthBar from '../../../fight/HealthBar.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import { t } from '../../../ui/text.ts';
  import { LOOKS } from '../looks.ts';
  import Standee from '../Standee.svelte';
  import { kindName } from '../words.ts';

  /** The winner of a fight, with its wounds and its streak. */
  interface Props {
    champion: Entrant & { readonly hitPoints: number };
    full: number;
    streak: number;
    /** Left out where no best is kept. */
    best: number | undefined;
    newBest: boolean;
    note: string | undefined;
    heading?: string | undefined;
    /** What the fight has earned, and where it leads. */
    children?: Snippet;
  }

  const { champion, full, streak, best, newBest, note, heading, children }: Props = $props();
  const { color, deep } = $derived(LOOKS[champion.kind]);
</script>

<Panel heading={heading ?? t('duel.stay.standing')} lit>
  <div
    class={['picture rays', { fallen: champion.hitPoints === 0 }]}
    style:--tone={color}
    style:--tone-deep={deep}
  >
    <Standee kind={champion.kind} />
  </div>
  <div class="name" title={champion.name}>
    <Plaque variant="gold" size="var(--fs-name)">{champion.name}</Plaque>
  </div>
  <p class="wounds">
    <b style:color>{kindName(champion.kind)}</b>
    <span class="soft"><b class="display">{champion.hitPoints}</b> / {full}</span>
  </p>
  <HealthBar name={champion.name} health={champion.hitPoints} {full} side="a" />
  <div class="streaks">
    <p><span class="caps">{t('duel.stay.streak')}</span> <b class="display">{streak}</b></p>
    {#if best !== undefined}<p>
        <span class="caps">{t('duel.stay.best')}</span> <b class="display">{best}</b>
      </p>{/if}
  </div>
  {#if newBest}
    <Plaque variant="cinnabar" size="var(--fs-lead)">{t('duel.stay.new-best')}</Plaque>
  {/if}
  {#if note}<p class="note soft">{note}</p>{/if}
  {@render children?.()}
</Panel>

<style>
  .picture {
    flex: 1;
    min-height: 0;
    padding: var(--s2) var(--s2) var(--s4);
    border: var(--faint-line);
    border-radius: var(--r-card);
  }

  .fallen {
    filter: grayscale(0.85) brightness(0.75);
  }

  .name {
    position: relative;
    margin: -1.5rem -0.375rem 0;
  }

  .wounds {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  .wounds span {
    white-space: nowrap;
  }

  .wounds .display {
    color: var(--text);
    font-size: var(--fs-head);
  }

  .streaks {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin-top: var(--s2);
  }

  .streaks p,
  .note {
    display: grid;
    text-align: center;
  }

  .streaks p + p {
    border-left: var(--faint-line);
  }

  .streaks b {
    color: var(--gold-hi);
    font-size: 3.5rem;
  }
</style>
