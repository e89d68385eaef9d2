<script lang="ts">
  import house from 'game-icon:house';
  import { choicesIn, type VisitAction } from '../../../../core/games/survival/actions.ts';
  import { chanceToFinish } from '../../../../core/games/survival/analysis/clear-chance.ts';
  import { firstBlowChance } from '../../../../core/games/survival/blows.ts';
  import { answerTo } from '../../../../core/games/survival/exchange.ts';
  import { attackCouldKill } from '../../../../core/games/survival/fight.ts';
  import type { RunState, Visit } from '../../../../core/games/survival/state.ts';
  import { amountOf } from '../../../../core/games/survival/traits.ts';
  import { forfeits } from '../../../../core/games/survival/winter/deadline.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import { formatChance } from '../../../ui/format.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import Advice from '../Advice.svelte';
  import HintButton from '../HintButton.svelte';
  import type { LiveRun } from '../live-run.svelte.ts';
  import { actionName, monsterName } from '../words.ts';
  import Prompt from './Prompt.svelte';

  interface Props {
    live: LiveRun;
    /** As shown, which is behind the run while an animation plays. */
    state: RunState;
    visit: Visit;
    onchoose: (action: VisitAction) => void;
    onhome: () => void;
  }

  const { live, state, visit, onchoose, onhome }: Props = $props();
  const lair = $derived(worldOf(state).lairs[visit.lair]);
  const { engaged } = $derived(visit);
  const { attack, retreat } = $derived(choicesIn(visit));
  const awaitsChoice = $derived(state === live.state);
  const deadly = $derived(awaitsChoice && attackCouldKill(state, visit));
  const anyway = $derived(t('survival.visit.anyway', { engaged }));

  const title = $derived.by(() => {
    if (deadly) return t('survival.visit.deadly', { engaged });
    if (!awaitsChoice) return t('survival.visit.goes-on');
    return engaged
      ? t('survival.visit.turn')
      : t('survival.visit.blocks', { monster: monsterName(lair) });
  });

  const advice = $derived.by(() => {
    const amount = amountOf(lair, 'parting');
    const mustStay = forfeits(state, retreat);
    if (deadly) {
      const danger = { damage: answerTo({ ...state, visit }), health: state.health };
      return t(mustStay ? 'winter.must-clear.deadly' : 'survival.visit.text.deadly', danger);
    }
    if (mustStay) return t('winter.must-clear');
    if (amount > 0) return t('winter.parting', { amount });
    return engaged
      ? t('survival.visit.text.turn')
      : t('survival.visit.text.met', { first: firstBlowChance(lair) });
  });

  // Each choice keeps its place and its key, and none takes the focus. So a repeated press only ever
  // repeats itself, and stops where an attack could kill, which has a place and a key of its own.
  const choices = $derived([
    { key: 's', action: attack, barred: deadly },
    { key: 'r', action: 'run-on', barred: deadly },
    { key: 'l', action: retreat, barred: false },
  ] as const);

  function choose({ action, barred }: (typeof choices)[number]): void {
    if (barred) playSound('error');
    else onchoose(action);
  }

  $effect(() => {
    if (deadly) announce(title);
  });

  useKeys(() => [
    ...choices.map((choice) => ({
      keys: [choice.key],
      label: actionName(choice.action),
      means: choice.key,
      run: () => choose(choice),
    })),
    ...(deadly ? [{ keys: ['x'], label: anyway, run: () => onchoose(attack) }] : []),
  ]);
</script>

<Prompt {title} urgent={deadly}>
  {#snippet aside()}
    {#if deadly}
      <Button size="small" hint="x" onclick={() => onchoose(attack)}>{anyway}</Button>
    {:else if awaitsChoice}
      <p class="soft">
        <Sentence
          key="survival.visit.odds"
          params={{ chance: formatChance(chanceToFinish(state, visit)) }}
        >
          {#snippet b(text)}<b class="display odds">{text}</b>{/snippet}
        </Sentence>
      </p>
    {/if}
  {/snippet}
  {#snippet text()}
    {#if awaitsChoice && (live.hint ?? live.refusal)}<Advice {live} />{:else}{advice}{/if}
  {/snippet}
  <div class="choices">
    {#each choices as choice (choice.key)}
      <Button
        wide
        variant={choice.key === (deadly ? 'l' : 's') ? 'primary' : 'secondary'}
        hint={choice.key}
        title={actionName(choice.action)}
        data-means={choice.key}
        aria-disabled={choice.barred}
        onclick={() => choose(choice)}
      >
        {actionName(choice.action)}
      </Button>
    {/each}
  </div>
  <HintButton {live} size="small" />
  <Button variant="ghost" icon={house} label={t('common.home')} onclick={onhome} />
</Prompt>

<style>
  .odds {
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }
  p {
    white-space: nowrap;
  }
  .choices {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 5fr) minmax(0, 7fr) minmax(0, 5fr);
    gap: var(--s2);
  }
  .choices > :global(.button.button.button) {
    padding-inline: var(--s2);
  }
</style>
