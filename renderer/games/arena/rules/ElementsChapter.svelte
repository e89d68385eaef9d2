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
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';

  interface Case {
    readonly relation: Relation;
    readonly holds: (other: Element, own: Element) => boolean;
  }

  const CASES: readonly Case[] = [
    { relation: 'teammate-feeds', holds: feeds },
    { relation: 'teammate-counters', holds: counters },
    { relation: 'environment-feeds', holds: feeds },
    {
      relation: 'environment-counters',

      holds: counters,
    },
    {
      relation: 'counters-opponent',

      holds: (other, own) => counters(own, other),
    },
    { relation: 'opponent-counters', holds: counters },
  ];

  let selected = $state<Element>('Wood');

  function select(element: Element): void {
    selected = element;
    playSound('pick');
    announce(t('arena-rules.elements.spoken', { element: t(`common.element.${element}`) }));
  }
</script>

<div class="spread">
  <Panel heading={t('battle.elements')}>
    <ElementWheel {selected} onselect={select} />
    <p class="soft">
      <Sentence key="arena-rules.elements.wheel">
        {#snippet good(text)}<b class="good">{text}</b>{/snippet}{#snippet bad(text)}<b class="bad">
            {text}
          </b>{/snippet}
      </Sentence>
    </p>
  </Panel>
  <Panel>
    <div class="banner">
      <Scenery scene={selected} still />
      <h2>
        <Sentence key="arena-rules.elements.hero">
          {#snippet element()}<ElementBadge element={selected} size="1.2em" />{/snippet}
        </Sentence>
      </h2>
    </div>
    <ul>
      {#each CASES as { relation, holds } (relation)}
        <li>
          <p class="cause">
            <Sentence key={`arena-rules.elements.${relation}`}>
              {#snippet element()}{#each ELEMENTS.filter( (other) => holds(other, selected) ) as other (other)}<ElementBadge
                    element={other}
                  />{/each}{/snippet}
            </Sentence>
          </p>
          <p class="effects">
            {#each EFFECTS[relation] as effect (effect.stat)}<EffectText {effect} />{/each}
          </p>
        </li>
      {/each}
    </ul>
    <p class="soft">
      {t('arena-rules.elements.factors')}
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
    flex-wrap: wrap;
    gap: 0 0.3em;
  }

  .effects {
    display: grid;
    flex: none;
    min-width: 12.5em;
    line-height: 1.3;
  }

  @container app (max-width: 75rem) {
    li {
      font-size: var(--fs-body);
    }
  }
</style>
