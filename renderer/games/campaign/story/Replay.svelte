<script lang="ts">
  import type { Fought } from '../../../../core/games/campaign/story.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { SIDES } from '../../../../core/shared/sides.ts';
  import Button from '../../../ui/Button.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import Stage from '../fight/Stage.svelte';
  import { placeOf } from './telling.ts';
  import ResultBanner from '../fight/ResultBanner.svelte';

  /** Battles of a finished run on the stage, one after another. */
  interface Props {
    battles: readonly Fought[];
    player: string;
    onclose: () => void;
  }

  const { battles, player, onclose }: Props = $props();
  let index = $state(0);
  const fought = $derived(itemAt(battles, index));
  const { match } = $derived(fought.battle);
  const isLast = $derived(index === battles.length - 1);
</script>

{#key index}
  <Stage tables={fought.before.tables} battle={fought.battle} {player} onleave={onclose}>
    {#snippet afterwards(again)}
      <div class="after">
        <ResultBanner battle={fought.battle} />
        <Panel heading={placeOf(fought)}>
          {#snippet aside()}
            {#if battles.length > 1}
              {t('campaign-story.replay.count', { number: index + 1, count: battles.length })}
            {/if}
          {/snippet}
          <div class="sides" aria-hidden="true">
            {#each SIDES as side (side)}
              <span>
                {#each match.setup.teams[side] as hero, slot (slot)}
                  <HeroPortrait
                    {hero}
                    size="5rem"
                    spent={match.fighters[side][slot]?.healthLeft === 0}
                  />
                {/each}
              </span>
            {/each}
          </div>
        </Panel>
        <div class="buttons">
          <Button
            variant={isLast ? 'primary' : 'secondary'}
            hint="Escape"
            autofocus={isLast}
            onclick={onclose}
          >
            {t('common.back')}
          </Button>
          <KeyedButton key="w" label={t('battle.watch-again')} onclick={again} />
          {#if !isLast}
            <KeyedButton
              key="n"
              label={t('campaign-story.replay.next')}
              primary
              onclick={() => index++}
            />
          {/if}
        </div>
      </div>
    {/snippet}
  </Stage>
{/key}

<style>
  .after {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--s4);
  }

  .sides,
  span,
  .buttons {
    display: flex;
    gap: var(--s3);
  }

  .sides {
    gap: var(--s7);
  }
</style>
