<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import Icon from '../../../ui/Icon.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    /** From 0, as it is tossed, to 1, as it lands. */
    flight: number;
    /** Whom it favors, once it has landed. */
    first?: { readonly name: string; readonly figure: string };
  }

  const { flight, first }: Props = $props();
</script>

<div class="toss" aria-hidden="true">
  <div
    class="coin"
    style:transform="translateY({-Math.sin(flight * Math.PI) * 70}%) scaleY({Math.cos(
      flight * Math.PI * 2,
    )})"
  >
    <Icon path={first?.figure ?? swords} size="3.25rem" color="var(--ink)" />
  </div>
  <Plaque size="var(--fs-lead)">
    {first ? t('duel.fight.first', { name: first.name }) : t('duel.fight.who-first')}
  </Plaque>
</div>

<style>
  .toss {
    position: absolute;
    inset: 30% 25% auto;
    display: grid;
    grid-template-columns: minmax(0, auto);
    justify-content: center;
    gap: var(--s2);
  }

  .coin {
    display: grid;
    place-items: center;
    width: 5rem;
    height: 5rem;
    margin-inline: auto;
    border: 0.3rem double var(--gold-line);
    border-radius: 50%;
    background: var(--gold-fill);
    box-shadow: 0 0 0 3px var(--ink);
    will-change: transform;
  }

  :global(html[data-motion='reduced']) .coin {
    transform: none !important;
  }
</style>
