<script lang="ts">
  import { bySlot, type Hero, type Team } from '../../../../core/battle/hero.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { placeName } from '../../../battle/lineup/marks.ts';
  import HeroCard from '../../../ui/hero/HeroCard.svelte';
  import StatLegend from '../../../ui/hero/StatLegend.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import PickLayout from '../../../battle/lineup/PickLayout.svelte';
  import TeamSlots from '../../../battle/lineup/TeamSlots.svelte';
  import WheelPanel from '../../../battle/lineup/WheelPanel.svelte';
  import { t } from '../../../ui/text.ts';
  import { shortName } from '../names.ts';
  import { useBackLabel } from '../way-back.ts';

  /** The secret end of a Draft: both teams are known, and only their orders are not. */
  interface Props {
    title: string;
    subtitle: string;
    /** Both as drafted. */
    own: Team;
    enemy: Team;
    opponent: string;
    onlock: (team: Team) => void;
    onback: () => void;
  }

  const { own, enemy, opponent, onlock, ...screen }: Props = $props();
  const backLabel = useBackLabel();
  let team = $derived<readonly Hero[]>(own);

  function lock(): void {
    playSound('lock');
    onlock(bySlot((slot) => itemAt(team, slot)));
  }
</script>

<Screen {...screen} backLabel={backLabel()}>
  {#snippet legend()}<StatLegend />{/snippet}
  <PickLayout>
    <div class="versus">
      <section>
        <h2>{shortName(opponent)} <span class="caps">{t('arena.order.secret')}</span></h2>
        {#each enemy as hero (hero.name)}<HeroCard {hero} badge="?" />{/each}
      </section>
      <section>
        <h2>{t('arena.order.yours')}</h2>
        {#each team as hero, index (hero.name)}<HeroCard
            {hero}
            chosen
            badge={placeName(index)}
          />{/each}
      </section>
    </div>
    {#snippet tray()}<TeamSlots bind:team />{/snippet}
    {#snippet advice()}<WheelPanel {team} />{/snippet}
    {#snippet actions()}
      <p class="soft">{t('arena.order.text')}</p>
      <MainButton label={t('arena.pick.lock')} onclick={lock} />
    {/snippet}
  </PickLayout>
</Screen>

<style>
  .versus {
    display: grid;
    flex: 1;
    grid-template: 1fr 1fr / minmax(0, 1fr);
    gap: 1.25rem;
    min-height: 0;
  }
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
    gap: 0.875rem;
  }
  h2 {
    display: grid;
    align-content: center;
    font-size: var(--fs-head);
    text-align: center;
    text-shadow: var(--shadow-text);
    overflow-wrap: anywhere;
  }
  p {
    text-align: center;
  }
</style>
