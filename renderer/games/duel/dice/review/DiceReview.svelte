<script lang="ts">
  import owl from 'game-icon:owl';
  import type { DiceFight } from '../../../../../core/games/duel/dice/fights.ts';
  import { entrantOn } from '../../../../../core/games/duel/dice/game.ts';
  import { CHANCE_GRADES } from '../../../../../core/shared/grades.ts';
  import { itemAt } from '../../../../../core/shared/lists.ts';
  import { bySide, type Side, type Sides } from '../../../../../core/shared/sides.ts';
  import { GRADE_ART } from '../../../../review/grade-art.ts';
  import GradeBands from '../../../../review/GradeBands.svelte';
  import GradeSeal from '../../../../review/GradeSeal.svelte';
  import Half from '../../../../review/Half.svelte';
  import Lead from '../../../../review/Lead.svelte';
  import ReviewLayout from '../../../../review/ReviewLayout.svelte';
  import SideSwitch from '../../../../review/SideSwitch.svelte';
  import { clamp } from '../../../../ui/clamp.ts';
  import EmptyState from '../../../../ui/EmptyState.svelte';
  import { formatShare } from '../../../../ui/format.ts';
  import { useKeys } from '../../../../ui/keys.svelte.ts';
  import Panel from '../../../../ui/Panel.svelte';
  import Screen from '../../../../ui/Screen.svelte';
  import { t } from '../../../../ui/text.ts';
  import CreatureIcon from '../../CreatureIcon.svelte';
  import { fightTitle } from '../../words.ts';
  import { Answer } from '../answer.svelte.ts';
  import Options from './Options.svelte';
  import PlacedDice from './PlacedDice.svelte';
  import { lessonFor } from './split.ts';
  import Story from './Story.svelte';

  interface Props {
    /** It has had a turn. */
    fight: DiceFight;
    players: Sides<string>;
    onclose: () => void;
  }

  const { fight, players, onclose }: Props = $props();
  const id = $props.id();
  const answer = new Answer('review', () => fight);
  const { names, kinds } = $derived(fight.opening);
  const turns = $derived(answer.value?.turns ?? []);
  let side = $state<Side>('a');

  /** It opens on the side's costliest placing. */
  let selected = $derived.by(() => {
    const costs = turns.map(({ position, lost }) => (position.mover === side ? lost : -1));
    return Math.max(0, costs.indexOf(Math.max(...costs)));
  });

  function step(by: number): void {
    selected = clamp(selected + by, 0, turns.length - 1);
  }

  function revealSelected(list: HTMLElement): void {
    list.children[selected]?.scrollIntoView({ block: 'nearest' });
  }

  useKeys(() => [
    { keys: ['ArrowUp', 'ArrowLeft'], label: t('dice.review.earlier'), run: () => step(-1) },
    { keys: ['ArrowDown', 'ArrowRight'], label: t('dice.review.later'), run: () => step(1) },
  ]);
</script>

<Screen
  title={t('coach.title')}
  subtitle={fightTitle(bySide((one) => entrantOn(fight.opening, one)))}
  scene="duel"
  onback={onclose}
>
  {#snippet aside()}
    <SideSwitch {players} bind:side />
  {/snippet}
  {#if answer.value}
    {const turn = $derived(itemAt(turns, selected))}
    <ReviewLayout narrowest="25rem">
      <Lead sentence={lessonFor(fight, answer.value, side)} />
      <Half title={t('dice.review.grades')} remark={t('dice.review.grades.remark')}>
        <div
          class="turns"
          role="listbox"
          tabindex="0"
          aria-label={t('dice.review.turns')}
          aria-activedescendant="{id}-{selected}"
          {@attach revealSelected}
        >
          {#each turns as { turn: number, position: { mover }, played, grade, lost }, index (number)}
            <div
              id="{id}-{index}"
              class={['turn', { own: mover === side }]}
              role="option"
              tabindex="-1"
              aria-selected={index === selected}
              onpointerdown={() => (selected = index)}
            >
              <span class="soft tabular">{number}</span>
              <span title={names[mover]}>
                <CreatureIcon kind={kinds[mover]} size="1.75rem" spent={mover !== side} />
                <span class="sr-only">{names[mover]}</span>
              </span>
              <PlacedDice placing={played.placing} />
              <span class="mark">
                <b style:color={GRADE_ART[grade].color}>{t(`review.grade.${grade}`)}</b>
                {#if lost > 0}<span class="soft">−{formatShare(lost)}</span>{/if}
              </span>
              <GradeSeal {grade} size="1.5rem" />
            </div>
          {/each}
        </div>
        <GradeBands bands={CHANCE_GRADES} measure="chance" grade={turn.grade} />
      </Half>
      <Half
        title={t('dice.review.story')}
        remark={t('dice.review.story.remark', { name: names[side] })}
      >
        <Story
          {fight}
          review={answer.value}
          {side}
          {selected}
          onselect={(index) => (selected = index)}
        />
        <Options {turn} {names} />
      </Half>
    </ReviewLayout>
  {:else}
    <Panel>
      <EmptyState figure={owl} title={t('dice.solving')} text={t('dice.solving.text')} />
    </Panel>
  {/if}
</Screen>

<style>
  .turns {
    flex: 1;
    overflow-y: auto;
    contain: size;
  }

  .turn {
    display: grid;
    grid-template-columns: 1.1rem auto auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.375rem;
    height: 2.4rem;
    margin-bottom: 2px;
    padding-inline: var(--s1) var(--s2);
    border-left: 0.1875rem solid transparent;
    border-radius: var(--r-chip);
    outline: none;
    background: #0e080780;
    cursor: pointer;
  }

  .own {
    border-color: var(--gold);
    background: var(--lacquer-hi);
  }

  [aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--gold-hi);
  }

  .mark {
    display: grid;
    justify-items: end;
    line-height: 1.15;
    white-space: nowrap;
  }
</style>
