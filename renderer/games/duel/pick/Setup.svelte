<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import { matchupTable } from '../../../../core/games/duel/analysis/odds.ts';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import { isDefault, type DuelSettings } from '../../../../core/games/duel/settings.ts';
  import { bySide, SIDES, type Sides } from '../../../../core/shared/sides.ts';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import { looksOf } from '../looks.ts';
  import OddsBar from '../OddsBar.svelte';
  import Standee from '../Standee.svelte';
  import Corner from './Corner.svelte';
  import type { Draft } from './draft.svelte.ts';
  import Matchups from './Matchups.svelte';
  import SettingsPanel from './SettingsPanel.svelte';

  interface Props {
    drafts: Sides<Draft>;
    settings: DuelSettings;
    onfight: (first: Entrant, opponent: Entrant) => void;
  }

  let { drafts, settings = $bindable(), onfight }: Props = $props();
  const table = $derived(matchupTable(settings));
  const picked = $derived(bySide((side) => drafts[side].kind));
  const looks = $derived(looksOf(drafts));

  function fight(): void {
    if (drafts.a.entrant && drafts.b.entrant) onfight(drafts.a.entrant, drafts.b.entrant);
    else playSound('error');
  }

  useKeys(() => [{ keys: ['Enter'], label: t('duel.setup.fight'), run: fight }]);
</script>

<div class="setup">
  <div class="ring">
    <div class="faceoff">
      {#each SIDES as side (side)}
        <Standee kind={picked[side]} look={looks[side]} />
        {#if side === 'a'}<Figure path={swords} size="4.5rem" />{/if}
      {/each}
    </div>
    <OddsBar
      names={bySide((side) => drafts[side].name)}
      {looks}
      chance={table[picked.a][picked.b]}
    />
    <div class="corners">
      <Corner side="a" draft={drafts.a} firstKey={1} onenter={fight} />
      <Corner side="b" draft={drafts.b} firstKey={5} onenter={fight} />
    </div>
  </div>
  <div class="terms">
    <SettingsPanel bind:settings />
    <Matchups {table} {picked} />
    <div>
      {#if !isDefault(settings)}<p>{t('duel.setup.not-counted')}</p>{/if}
      <Button variant="primary" size="large" hint="Enter" wide onclick={fight}>
        {t('duel.setup.fight')}
      </Button>
    </div>
  </div>
</div>

<style>
  .setup {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24.25rem;
    gap: var(--s4);
  }

  .ring,
  .terms {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: var(--s3);
  }

  .terms {
    grid-template-rows: auto minmax(0, 1fr) auto;
  }

  .faceoff {
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr auto 1fr;
    align-items: center;
  }

  .corners {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--s3);
  }

  p {
    margin-bottom: var(--s1);
    text-align: center;
    text-shadow: var(--shadow-text);
  }

  @container app (max-height: 45rem) {
    .setup,
    .ring,
    .terms,
    .corners {
      gap: var(--s2);
    }
  }
</style>
