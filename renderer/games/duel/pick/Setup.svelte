<script lang="ts">
  import swords from 'game-icon:crossed-swords';
  import laurels from 'game-icon:laurel-crown';
  import dice from 'game-icon:rolling-dices';
  import type { Snippet } from 'svelte';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import type { Kind } from '../../../../core/games/duel/rules.ts';
  import type { Chance } from '../../../../core/shared/numbers.ts';
  import { bySide, SIDES, type Sides } from '../../../../core/shared/sides.ts';
  import CupButton from '../../../runs/CupButton.svelte';
  import VariantSwitch from '../../../runs/VariantSwitch.svelte';
  import { goHome } from '../../../shell/navigation.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import { looksOf } from '../looks.ts';
  import OddsBar from '../OddsBar.svelte';
  import Standee from '../Standee.svelte';
  import Corner from './Corner.svelte';
  import type { Draft } from './draft.svelte.ts';

  /** The first screen of either Duel. */
  interface Props {
    variant: 'duel' | 'dice';
    drafts: Sides<Draft>;
    /** Side A's. */
    chance: Chance | undefined;
    describe: (kind: Kind) => string;
    best?: number;
    /** The game that a new one would end. Null if there is none, and undefined until that is known. */
    saved:
      { readonly label: string; readonly loss: string; readonly streak: number } | null | undefined;
    /** The player came by New game, so Continue is not the default. */
    wantsNew: boolean;
    note?: string | undefined;
    onfight: (first: Entrant, opponent: Entrant) => void;
    oncontinue: () => void;
    /** The terms of the game. */
    terms: Snippet;
  }

  const {
    variant,
    drafts,
    chance,
    describe,
    best,
    saved,
    wantsNew,
    note,
    onfight,
    oncontinue,
    terms,
  }: Props = $props();
  const looks = $derived(looksOf(drafts));
  const continues = $derived(saved && !wantsNew);
  let asking = $state(false);

  function begin(): void {
    if (drafts.a.entrant && drafts.b.entrant) onfight(drafts.a.entrant, drafts.b.entrant);
  }

  function fight(): void {
    if (saved === undefined) return;
    if (!drafts.a.entrant || !drafts.b.entrant) playSound('error');
    else if (saved && (!wantsNew || saved.streak > 1)) asking = true;
    else begin();
  }

  useKeys(() => [
    { keys: ['f'], label: t('duel.setup.fight'), run: fight },
    ...(saved ? [{ keys: ['c'], label: t('duel.setup.continue.key'), run: oncontinue }] : []),
  ]);
</script>

<Screen title={t('duel.setup.title')} scene="duel" backLabel={t('common.home')} onback={goHome}>
  {#snippet aside()}
    {#if best !== undefined}
      <p class="best">
        <Icon path={laurels} size="1.5rem" color="var(--gold)" />
        <Sentence key="duel.setup.best" params={{ best }}>
          {#snippet b(text)}<b class="display">{text}</b>{/snippet}
        </Sentence>
      </p>
    {/if}
    {#if variant === 'dice'}<CupButton host={variant} />{/if}
    <VariantSwitch
      current={variant}
      variants={[
        { id: 'duel', label: t('duel.setup.classic'), icon: swords },
        { id: 'dice', label: t('duel.setup.dice'), icon: dice },
      ]}
    />
  {/snippet}
  <div class="setup">
    <div class="ring">
      <div class="faceoff">
        {#each SIDES as side (side)}
          <Standee kind={drafts[side].kind} look={looks[side]} />
          {#if side === 'a'}<Figure path={variant === 'dice' ? dice : swords} size="4.5rem" />{/if}
        {/each}
      </div>
      <OddsBar
        names={bySide((side) => drafts[side].name)}
        {looks}
        {chance}
        bestPlay={variant === 'dice'}
      />
      <div class="corners">
        <Corner side="a" draft={drafts.a} firstKey={1} {describe} onenter={fight} />
        <Corner side="b" draft={drafts.b} firstKey={5} {describe} onenter={fight} />
      </div>
    </div>
    <div class="terms">
      {@render terms()}
      <div class="actions">
        {#if note}<p>{note}</p>{/if}
        {#if saved && continues}
          <Button size="small" hint="F" wide onclick={fight}>{t('duel.setup.fight-anew')}</Button>
          <MainButton size="medium" label={saved.label} onclick={oncontinue} />
        {:else}
          {#if saved}<Button size="small" hint="C" wide onclick={oncontinue}>
              {saved.label}
            </Button>{/if}
          <MainButton
            size={saved ? 'medium' : 'large'}
            label={t('duel.setup.fight')}
            onclick={fight}
          />
        {/if}
      </div>
    </div>
  </div>
</Screen>

{#if asking && saved}
  <ConfirmDialog
    bind:open={asking}
    title={t('duel.setup.ask')}
    message={saved.loss}
    confirmLabel={t('duel.setup.ask.yes')}
    onconfirm={begin}
  />
{/if}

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
    display: flex;
    flex-direction: column;
  }

  /* The last panel takes the room that is left. */
  .terms > :global(:nth-last-child(2)) {
    flex: 1;
    min-height: 0;
  }

  .actions {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s1);
  }

  .best {
    display: flex;
    align-items: center;
    gap: var(--s2);
    color: var(--text-soft);
    white-space: nowrap;
  }

  b {
    color: var(--gold-hi);
    font-size: var(--fs-head);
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

  .actions p {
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
