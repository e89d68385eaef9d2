<script lang="ts">
  import { STATS } from '../../../../core/battle/hero.ts';
  import { accept } from '../../../../core/games/campaign/changes.ts';
  import type { HeroId } from '../../../../core/games/campaign/content/heroes.ts';
  import { whyNot } from '../../../../core/games/campaign/legality.ts';
  import { sheetOf } from '../../../../core/games/campaign/sheets.ts';
  import type { CampaignState, Offer } from '../../../../core/games/campaign/state.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import { formatWhole } from '../../../ui/format.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import StatIcon from '../../../ui/hero/StatIcon.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import { numberKeys } from '../../../ui/keys.svelte.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { say, t } from '../../../ui/text.ts';
  import Ranks from '../parts/Ranks.svelte';
  import Wounds from '../parts/Wounds.svelte';
  import { describeChange, nameOf, traitTerm } from '../terms.ts';

  /** Whom an offer is for, with what it would make of each hero. */
  interface Props {
    run: CampaignState;
    offer: Offer;
    /** The offer's, in the phase's list. */
    place: number;
    ontake: (hero: HeroId) => void;
    onclose: () => void;
  }

  const { run, offer, place, ontake, onclose }: Props = $props();
  const { tables } = $derived(run);
  const rows = $derived(
    run.warband.map((member) => {
      const { id } = member;
      const refusal = whyNot(run, { type: 'take', offer: place, hero: id });
      const next = refusal ? run : accept(run, offer, id).state;
      const changed = next.warband.find((one) => one.id === id);
      const before = sheetOf(run, member);
      return { id, refusal, before, after: changed ? sheetOf(next, changed) : before };
    }),
  );
  const leaves = $derived(
    offer.changes.some(({ kind }) => kind === 'recruit' || kind === 'dismiss'),
  );
  const buttons: HTMLButtonElement[] = $state([]);
  let chosen = $state<number>();
  const row = $derived(chosen === undefined ? undefined : rows[chosen]);

  function choose(index: number): void {
    chosen = index;
    buttons[index]?.focus();
    playSound(itemAt(rows, index).refusal ? 'error' : 'pick');
  }

  function confirm(): void {
    if (row && !row.refusal) ontake(row.id);
    else playSound('error');
  }

  function step({ key }: KeyboardEvent): void {
    const next = key === 'ArrowDown' ? (chosen ?? -1) + 1 : (chosen ?? 0) - 1;
    choose((next + rows.length) % rows.length);
  }
</script>

{#snippet shift(from: number, to: number, better: boolean)}
  {#if from === to}
    {formatWhole(to)}
  {:else}
    <span aria-hidden="true">
      {formatWhole(from)} → <b class={better ? 'good' : 'bad'}>{formatWhole(to)}</b>
    </span>
    <span class="sr-only">{t('campaign-scenes.shift', { from, to })}</span>
  {/if}
{/snippet}

<Dialog
  title={t(leaves ? 'campaign-scenes.who.leaves' : 'campaign-scenes.who.takes')}
  description={offer.changes.map((change) => describeChange(tables, change)).join(' ')}
  width="58rem"
  keys={[
    numberKeys(rows, t('campaign-scenes.who.choose'), (_, index) => choose(index)),
    { keys: ['ArrowUp', 'ArrowDown'], label: t('campaign-scenes.who.choose'), run: step },
  ]}
  {onclose}
>
  <div class="rows">
    {#each rows as { id, refusal, before, after }, index (id)}
      <button
        bind:this={buttons[index]}
        type="button"
        aria-pressed={chosen === index}
        data-passes-enter={chosen === index || undefined}
        data-element={after.hero.element}
        onclick={() => (chosen === index ? confirm() : choose(index))}
      >
        <span aria-hidden="true"><Kbd key={`${index + 1}`} /></span>
        <HeroPortrait hero={after.hero} size="3rem" spent={refusal !== null} />
        <span class="who">
          <span class="line">
            <b class="display truncate" title={nameOf(tables, id)}>{nameOf(tables, id)}</b>
            <ElementBadge element={before.hero.element} name="hidden" size="1em" plain />
            {#if after.hero.element !== before.hero.element}
              → <ElementBadge element={after.hero.element} name="hidden" size="1em" plain />
            {/if}
            <Ranks rank={before.rank} />
            {#if after.rank !== before.rank}→ <Ranks rank={after.rank} />{/if}
          </span>
          <Wounds health={before.health} after={{ least: after.health, most: after.health }} />
        </span>
        <span class="what">
          <span class="line stats tabular">
            {#each STATS as stat (stat)}
              {const [from, to] = $derived([before.stats[stat], after.stats[stat]])}
              <span class="line">
                <StatIcon {stat} labelled />
                {@render shift(from, to, stat === 'speed' ? to < from : to > from)}
              </span>
            {/each}
          </span>
          {#if refusal}
            <span class="bad">{say(refusal)}</span>
          {:else}
            {#each after.traits as trait, slot (slot)}
              {const { name, text } = $derived(traitTerm(tables, trait.id, trait.rank))}
              {const was = $derived(before.traits[slot]?.amount)}
              <span class={{ soft: was === trait.amount }}>
                <b class={was === undefined ? 'good' : 'toned'}>{name}</b>
                {#if was !== undefined && was !== trait.amount}
                  <span class="amount">{@render shift(was, trait.amount, trait.amount > was)}</span>
                {/if}
                {text}
              </span>
            {/each}
          {/if}
        </span>
      </button>
    {/each}
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <div class="confirm">
      <MainButton
        label={row
          ? t(leaves ? 'campaign-scenes.who.dismiss' : 'campaign-scenes.who.give', {
              hero: nameOf(tables, row.id),
            })
          : t('campaign-scenes.who.choose')}
        size="medium"
        ready={row?.refusal === null}
        autofocus
        onclick={confirm}
      />
    </div>
  {/snippet}
</Dialog>

<style>
  .rows {
    display: grid;
    gap: 0.375rem;
    padding: var(--s1);
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: auto auto 15.5rem minmax(0, 1fr);
    align-items: center;
    gap: var(--s3);
    padding: 0.3125rem var(--s3);
    border: var(--faint-line);
    border-radius: var(--r-card);
    background: linear-gradient(90deg, var(--tone-deep), var(--ground) 22%);
    font-weight: 450;
    line-height: 1.25;
    text-align: left;
  }

  button:hover {
    border-color: var(--gold);
  }

  button[aria-pressed='true'] {
    border-color: var(--gold-hi);
    box-shadow: 0 0 0 2px var(--gold-hi);
  }

  .who,
  .what {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  .display {
    flex: 1;
    font-size: 1.125rem;
    line-height: 1.3;
  }

  .stats {
    display: grid;
    grid-template-columns: 8.5rem repeat(3, 7rem);
    font-size: var(--fs-lead);
  }

  .amount {
    padding-inline: var(--s1) 0.125rem;
    border: var(--faint-line);
    border-radius: var(--r-chip);
    white-space: nowrap;
  }

  .confirm {
    width: 24rem;
  }
</style>
