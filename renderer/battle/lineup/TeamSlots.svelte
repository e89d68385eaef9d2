<script lang="ts">
  import { tick } from 'svelte';
  import { SLOTS, type Hero } from '../../../core/battle/hero.ts';
  import { itemAt } from '../../../core/shared/lists.ts';
  import { announce } from '../../ui/announce.ts';
  import Button from '../../ui/Button.svelte';
  import { GLYPHS } from '../../ui/glyphs.ts';
  import { playSound } from '../../ui/sound/sound.ts';
  import { t } from '../../ui/text.ts';
  import { placeName } from './marks.ts';
  import TeamMember from './TeamMember.svelte';
  import Tray from './Tray.svelte';

  interface Props {
    team: readonly Hero[];
    /** Left out where only the order can change. */
    onremove?: (hero: Hero) => void;
  }

  let { team = $bindable(), onremove }: Props = $props();
  const ARROWS = new Map([
    ['ArrowLeft', -1],
    ['ArrowRight', 1],
  ]);
  let dragged = $state<number>();
  let target = $state<number>();

  async function move(from: number, to: number): Promise<void> {
    if (from === to || team[to] === undefined) return;
    const focused = document.activeElement;
    team = team.toSpliced(from, 1).toSpliced(to, 0, itemAt(team, from));
    playSound('pick');
    announce(t('battle.team.order', { order: team.map(({ name }) => name).join(', ') }));
    await tick();
    // Moving an element within the page takes its focus away.
    if (focused instanceof HTMLElement && document.activeElement === document.body) focused.focus();
  }

  function moveByKey(event: KeyboardEvent, index: number): void {
    const step = ARROWS.get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    void move(index, index + step);
  }

  function dragOver(event: DragEvent, index: number): void {
    if (dragged === undefined) return;
    event.preventDefault();
    target = index;
  }
</script>

{#snippet mover(index: number, step: number, label: string, icon: string)}
  <Button
    variant="ghost"
    size="small"
    {icon}
    {label}
    aria-disabled={team[index + step] === undefined}
    onclick={() => move(index, index + step)}
    onkeydown={(event) => {
      moveByKey(event, index);
    }}
  />
{/snippet}

<Tray heading={t('battle.team.heading')} remark={t('battle.team.drag')}>
  <ol aria-label={t('battle.team.yours')}>
    {#each team as hero, index (hero.name)}
      <li
        class={['member notched', { dragged: index === dragged, target: index === target }]}
        draggable="true"
        ondragstart={() => (dragged = index)}
        ondragenter={(event) => {
          dragOver(event, index);
        }}
        ondragover={(event) => {
          dragOver(event, index);
        }}
        ondrop={() => move(dragged ?? index, index)}
        ondragend={() => (dragged = target = undefined)}
      >
        <TeamMember {hero} {team} place={placeName(index)}>
          {@render mover(index, -1, t('battle.team.earlier', { hero: hero.name }), GLYPHS.left)}
          {@render mover(index, 1, t('battle.team.later', { hero: hero.name }), GLYPHS.right)}
          {#if onremove}
            <Button
              variant="ghost"
              size="small"
              icon={GLYPHS.close}
              label={t('battle.team.remove', { hero: hero.name })}
              onclick={() => {
                onremove(hero);
              }}
            />
          {/if}
        </TeamMember>
      </li>
    {/each}
    {#each SLOTS.slice(team.length) as slot (slot)}
      <li class={['vacant soft', { next: slot === team.length }]}>
        <b class="display">{placeName(slot)}</b>
        {slot === team.length ? t('battle.team.next') : t('battle.team.empty')}
      </li>
    {/each}
  </ol>
</Tray>

<style>
  ol {
    display: grid;
    grid-template: 10.5rem / repeat(3, minmax(0, 1fr));
    gap: 0.875rem;
  }
  .member {
    border-color: var(--gold-hi);
    background: linear-gradient(var(--lacquer-hi), var(--lacquer));
    cursor: grab;
    animation: arrive var(--t-screen) var(--ease-pop);
  }
  .member :global(.button.round) {
    --height: 1.5rem;
  }
  .dragged {
    opacity: 0.5;
  }
  .target:not(.dragged) {
    box-shadow: var(--shadow-chosen);
  }
  .vacant {
    display: grid;
    place-content: center;
    padding: var(--s2);
    border: 1px dashed var(--gold-line);
    border-radius: var(--r-card);
    background: #0e0807b3;
    text-align: center;
  }
  .vacant b {
    font-size: var(--fs-big);
  }
  .next {
    border-color: var(--gold);
  }
  .next b {
    color: var(--gold-hi);
  }
  @keyframes arrive {
    from {
      transform: translateY(-0.75rem);
    }
  }
  @container app (max-height: 45rem) {
    ol {
      grid-template-rows: 9.6rem;
    }
  }
</style>
