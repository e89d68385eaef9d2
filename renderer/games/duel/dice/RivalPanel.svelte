<script lang="ts">
  import two from 'game-icon:sword-clash';
  import { LEVELS, type Level } from '../../../../core/games/duel/dice/game.ts';
  import type { Player } from '../../../../core/players/identity.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import { LEVEL_EMBLEMS } from './words.ts';

  /** Who places the second creature's dice. */
  interface Props {
    rival: Level | 'player';
    second: Player | undefined;
    bestAgainst: (level: Level) => number;
    /** Asks for another second player. */
    onchange: () => void;
  }

  let { rival = $bindable(), second, bestAgainst, onchange }: Props = $props();
  const RIVALS = [...LEVELS, 'player'] as const;
  const LOOKS = { ...LEVEL_EMBLEMS, player: { figure: two, color: 'var(--water)' } };

  function titleOf(one: Props['rival']): string {
    return one === 'player' ? t('dice.rival.player') : t(`dice.level.${one}`);
  }

  function choose(one: Props['rival']): void {
    playSound('pick');
    rival = one;
  }

  function next(): void {
    choose(itemAt(RIVALS, (RIVALS.indexOf(rival) + 1) % RIVALS.length));
    announce(titleOf(rival));
  }

  useKeys(() => [{ keys: ['o'], label: t('dice.rival.key'), run: next }]);
</script>

<Panel heading={t('dice.rival.title')} padding="var(--s3) var(--s4) var(--s4)">
  {#snippet aside()}<span aria-hidden="true"><Kbd key="O" /></span>{/snippet}
  <div class="rivals" role="radiogroup" aria-label={t('dice.rival')}>
    {#each RIVALS as one (one)}
      <label class={{ chosen: one === rival }} style:--tone={LOOKS[one].color}>
        <input type="radio" name="rival" checked={one === rival} onchange={() => choose(one)} />
        <span class="medal rays"><Figure path={LOOKS[one].figure} size="80%" /></span>
        <span class="words">
          <b class="display">{titleOf(one)}</b>
          <span class="soft">
            {one === 'player' ? t('dice.rival.player.text') : t(`dice.rival.${one}`)}
          </span>
        </span>
        {#if one !== 'player'}
          <span class="best soft">
            <Sentence key="dice.rival.best" params={{ best: bestAgainst(one) }}>
              {#snippet b(text)}<b class="display">{text}</b>{/snippet}
            </Sentence>
          </span>
        {/if}
      </label>
    {/each}
  </div>
  {#if rival === 'player'}
    <div class="second display">
      {#if second}<PlayerBadge name={second.name} />{/if}
      <Button size="small" wide={!second} onclick={onchange}>
        {t(second ? 'dice.rival.player.change' : 'dice.rival.player.choose')}
      </Button>
    </div>
  {/if}
</Panel>

<style>
  .rivals {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--s2);
    min-height: 0;
    margin-block: var(--s1);
  }

  label {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--s3);
    padding-inline: var(--s2) var(--s3);
    border-radius: var(--r-card);
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--tone) 14%, var(--ground)),
      var(--ground)
    );
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--tone) 45%, var(--ink));
    cursor: pointer;
  }

  label:hover {
    box-shadow: 0 0 0 1px var(--tone);
  }

  label.chosen {
    box-shadow: var(--shadow-chosen);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    outline-offset: 0.25rem;
    appearance: none;
    cursor: inherit;
  }

  .medal {
    display: grid;
    place-items: center;
    width: clamp(3rem, 10cqh, 5.5rem);
    aspect-ratio: 1;
    border: var(--hairline);
    border-radius: var(--r-round);
  }

  .words,
  .best {
    display: grid;
    line-height: 1.2;
  }

  .best {
    justify-items: center;
  }

  .words b {
    font-size: var(--fs-name);
  }

  .best b {
    color: var(--gold-hi);
    font-size: var(--fs-head);
  }

  .second {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s3);
    font-size: var(--fs-name);
  }
</style>
