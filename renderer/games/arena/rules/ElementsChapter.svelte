<script lang="ts">
  import { counters, ELEMENTS, feeds, type Element } from '../../../../core/battle/elements.ts';
  import { EFFECTS, type Relation } from '../../../../core/battle/factors.ts';
  import { announce } from '../../../ui/announce.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import EffectText from '../../../ui/hero/EffectText.svelte';
  import ElementWheel from '../../../ui/hero/ElementWheel.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import Scenery from '../../../ui/scenery/Scenery.svelte';

  interface Case {
    readonly relation: Relation;
    readonly who: string;
    readonly how: string;
    readonly holds: (other: Element, own: Element) => boolean;
  }

  const CASES: readonly Case[] = [
    { relation: 'teammate-feeds', who: 'Each teammate of', how: 'feeds it', holds: feeds },
    { relation: 'teammate-counters', who: 'Each teammate of', how: 'counters it', holds: counters },
    { relation: 'environment-feeds', who: 'An environment of', how: 'feeds it', holds: feeds },
    {
      relation: 'environment-counters',
      who: 'An environment of',
      how: 'counters it',
      holds: counters,
    },
    {
      relation: 'counters-opponent',
      who: 'An opponent of',
      how: 'is countered by it',
      holds: (other, own) => counters(own, other),
    },
    { relation: 'opponent-counters', who: 'An opponent of', how: 'counters it', holds: counters },
  ];

  let selected = $state<Element>('Wood');

  function select(element: Element): void {
    selected = element;
    playSound('pick');
    announce(`Showing what changes a hero of ${element}.`);
  }
</script>

<div class="spread">
  <Panel heading="The five elements">
    <ElementWheel {selected} onselect={select} />
    <p class="soft">
      Choose an element. It <b class="good">feeds</b> the next around the ring, and
      <b class="bad">counters</b> the one that its dashed arrow points at.
    </p>
  </Panel>
  <Panel>
    <div class="banner">
      <Scenery scene={selected} still />
      <h2>A hero of <ElementBadge element={selected} size="1.2em" /></h2>
    </div>
    <ul>
      {#each CASES as { relation, who, how, holds } (relation)}
        <li>
          <p class="cause">
            {who}
            {#each ELEMENTS.filter( (other) => holds(other, selected) ) as element (element)}<ElementBadge
                {element}
              />{/each}
            {how}
          </p>
          <p class="effects">
            {#each EFFECTS[relation] as effect (effect.stat)}<EffectText {effect} />{/each}
          </p>
        </li>
      {/each}
    </ul>
    <p class="soft">
      Factors multiply, and nothing is rounded. They are fixed before the match, so a teammate’s
      death changes nothing.
    </p>
  </Panel>
</div>

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template-columns: 5fr 6fr;
    gap: var(--s3);
  }

  .banner {
    position: relative;
    display: flex;
    flex: 1;
    align-items: flex-end;
    min-height: 4rem;
    border: var(--hairline);
  }

  h2 {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--s2);
    padding: var(--s3) var(--s4) var(--s2);
    background: linear-gradient(transparent, #0e0807e6 60%);
    font-size: var(--fs-head);
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s3);
    min-height: 2.875rem;
    border-bottom: var(--faint-line);
    font-size: var(--fs-lead);
  }

  .cause {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }

  .effects {
    display: grid;
    flex: none;
    width: 12.5em;
    line-height: 1.3;
  }

  @container app (max-width: 75rem) {
    li {
      font-size: var(--fs-body);
    }
  }
</style>
