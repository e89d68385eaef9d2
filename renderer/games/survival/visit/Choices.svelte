<script lang="ts">
  import { formatChance } from '../../../../core/shared/numbers.ts';
  import { choicesIn, type VisitAction } from '../../../../core/games/survival/actions.ts';
  import { chanceToFinish } from '../../../../core/games/survival/analysis/clear-chance.ts';
  import { monsterBlow } from '../../../../core/games/survival/blows.ts';
  import { attackCouldKill } from '../../../../core/games/survival/fight.ts';
  import type { RunState, Visit } from '../../../../core/games/survival/state.ts';
  import { LAIRS } from '../../../../core/games/survival/tables.ts';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import { useKeys, type KeyBinding } from '../../../ui/keys.svelte.ts';
  import Advice from '../Advice.svelte';
  import HintButton from '../HintButton.svelte';
  import type { LiveRun } from '../live-run.svelte.ts';
  import { capitalized } from '../words.ts';
  import Prompt from './Prompt.svelte';

  interface Props {
    live: LiveRun;
    /** As shown, which is behind the run while an animation plays. */
    state: RunState;
    visit: Visit;
    onchoose: (action: VisitAction) => void;
    onhome: () => void;
  }

  interface Choice {
    readonly action: VisitAction;
    readonly label: string;
    readonly key: string;
  }

  const DEADLY_KEY = 'x';

  const { live, state, visit, onchoose, onhome }: Props = $props();
  const { monster } = $derived(LAIRS[visit.lair]);
  const awaitsChoice = $derived(state === live.state);
  const deadly = $derived(awaitsChoice && attackCouldKill(state, visit));
  const title = $derived.by(() => {
    if (deadly) return visit.engaged ? 'Its next blow would kill you' : 'One blow could kill you';
    if (!awaitsChoice) return 'The fight goes on';
    return visit.engaged ? 'Your turn' : `A ${monster} blocks the way`;
  });

  // The first is the one that Enter takes, so a deadly attack is never first, nor on the usual key.
  const choices = $derived.by((): Choice[] => {
    const { attack, retreat } = choicesIn(visit);
    const away = { action: retreat, label: capitalized(retreat), key: 'l' };
    if (deadly)
      return [away, { action: attack, label: `${capitalized(attack)} anyway`, key: DEADLY_KEY }];
    return [
      { action: attack, label: capitalized(attack), key: 's' },
      { action: 'run-on', label: 'Run on', key: 'r' },
      away,
    ];
  });

  $effect(() => {
    if (deadly) announce(`${title}.`);
  });

  useKeys(() =>
    choices.map(({ action, label, key }): KeyBinding => ({
      keys: [key],
      label,
      means: `choice ${key}`,
      run: () => {
        onchoose(action);
      },
    })),
  );
</script>

<Prompt {title} urgent={deadly}>
  {#snippet aside()}
    {#if awaitsChoice}
      <p class="soft">
        <b class="display odds">{formatChance(chanceToFinish(state, visit))}</b> to clear from here
      </p>
    {/if}
  {/snippet}
  {#snippet text()}
    {#if awaitsChoice && (live.hint ?? live.refusal)}
      <Advice {live} />
    {:else if deadly}
      It hits for {monsterBlow(state, LAIRS[visit.lair], visit.monsterDamage)}, and you have {state.health}
      health. Going now costs nothing, and you keep what you won.
    {:else if visit.engaged}
      Strike, or flee at no cost. Run on strikes for you, and stops before a blow that could kill.
    {:else}
      If you fight, a coin picks who strikes first. If you leave, you keep what you won.
    {/if}
  {/snippet}
  {#each choices as { action, label, key }, index (key)}
    <Button
      variant={index === 0 ? 'primary' : 'secondary'}
      hint={key}
      autofocus={index === 0}
      data-means="choice {key}"
      onclick={() => onchoose(action)}
    >
      {label}
    </Button>
  {/each}
  <HintButton {live} />
  <span class="away"><Button variant="ghost" onclick={onhome}>Home</Button></span>
</Prompt>

<style>
  .odds {
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }

  .away {
    margin-left: auto;
  }
</style>
