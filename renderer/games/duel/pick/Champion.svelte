<script lang="ts">
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { isDefault } from '../../../../core/games/duel/settings.ts';
  import HealthBar from '../../../fight/HealthBar.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import { t } from '../../../ui/text.ts';
  import { LOOKS } from '../looks.ts';
  import Standee from '../Standee.svelte';
  import { kindName } from '../words.ts';

  /** The winner of a fight, with its wounds and its streak. */
  interface Props {
    fight: Fight;
    best: number;
    newBest: boolean;
  }

  const { fight, best, newBest }: Props = $props();
  const { champion, settings, streak } = $derived(fight);
  const { color, deep } = $derived(LOOKS[champion.kind]);
</script>

<Panel heading={t('duel.stay.standing')} lit>
  <div class="picture rays" style:--tone={color} style:--tone-deep={deep}>
    <Standee kind={champion.kind} />
  </div>
  <div class="name" title={champion.name}>
    <Plaque variant="gold" size="var(--fs-name)">{champion.name}</Plaque>
  </div>
  <p class="wounds">
    <b style:color>{kindName(champion.kind)}</b>
    <span class="soft"><b class="display">{champion.hitPoints}</b> / {settings.hitPoints}</span>
  </p>
  <HealthBar name={champion.name} health={champion.hitPoints} full={settings.hitPoints} side="a" />
  <div class="streaks">
    <p><span class="caps">{t('duel.stay.streak')}</span> <b class="display">{streak}</b></p>
    <p><span class="caps">{t('duel.stay.best')}</span> <b class="display">{best}</b></p>
  </div>
  {#if newBest}
    <Plaque variant="cinnabar" size="var(--fs-lead)">{t('duel.stay.new-best')}</Plaque>
  {:else if !isDefault(settings)}
    <p class="note soft">{t('duel.stay.not-counted')}</p>
  {/if}
</Panel>

<style>
  .picture {
    flex: 1;
    min-height: 0;
    padding: var(--s2) var(--s2) var(--s4);
    border: var(--faint-line);
    border-radius: var(--r-card);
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

  .wounds .display {
    color: var(--text);
    font-size: var(--fs-head);
  }

  .streaks {
    display: grid;
    grid-template-columns: 1fr 1fr;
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
