<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Placing } from '../../../../../core/games/duel/creatures/creature.ts';
  import {
    creatureOf,
    previewOf,
    type Position,
    type Slot,
  } from '../../../../../core/games/duel/dice/turn.ts';
  import { otherSide } from '../../../../../core/shared/sides.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import { t } from '../../../../ui/text.ts';
  import { SLOT_LOOKS, specialName } from '../words.ts';

  /** One slot, with what its die will do. */
  interface Props extends Omit<HTMLButtonAttributes, 'slot'> {
    name: Slot;
    position: Position;
    /** 0 on an empty slot. */
    pips: Placing;
    /** The next die goes here. */
    lit: boolean;
    /** Its die. */
    children: Snippet;
  }

  const { name, position, pips, lit, children, ...rest }: Props = $props();
  const { figure, color } = $derived(SLOT_LOOKS[name]);
  const { mover, kinds, gauges } = $derived(position);
  const preview = $derived(previewOf(position, pips));
  const filled = $derived(pips[name] > 0);
  const notable = $derived(
    filled && (name === 'strike' ? preview.destroys : name === 'focus' && preview.fires),
  );

  const [headline, detail] = $derived.by((): [string, string] => {
    const special = specialName(kinds[mover]);
    const { guard, hitPoints } = gauges[otherSide(mover)];
    const { meter } = creatureOf(kinds[mover]);
    const { damage, focus, fires, stunPercent, hits, destroys } = preview;
    const title = t(`dice.slot.${name}`);
    if (name === 'guard') {
      return [
        filled ? t('dice.preview.guard', { guard: pips.guard }) : title,
        t('dice.slot.guard.text'),
      ];
    }
    if (name === 'strike') {
      if (!filled) return [title, t('dice.slot.strike.text', { guard })];
      const blocked = hits[0]?.blocked ?? 0;
      return [
        t('dice.preview.strike', { damage }),
        destroys
          ? t('dice.preview.destroys')
          : t('dice.preview.blocked', { blocked, left: hitPoints - damage }),
      ];
    }
    if (!filled || !fires) {
      const short = t('dice.slot.focus.text', {
        short: meter - (filled ? focus : gauges[mover].focus),
        special,
      });
      return [filled ? t('dice.preview.focus', { focus, meter }) : title, short];
    }
    return [
      t('dice.preview.fires', { special }),
      stunPercent > 0
        ? t('dice.preview.stun', { percent: stunPercent })
        : t('dice.preview.emptied'),
    ];
  });
</script>

<button
  type="button"
  class={['slot notched', { lit, notable }]}
  style:--tone={color}
  data-seat={name}
  data-harmless
  aria-label={filled
    ? t('dice.slot.filled', { slot: t(`dice.slot.${name}`), pips: pips[name], headline, detail })
    : t('dice.slot.empty', { slot: headline, detail })}
  {...rest}
>
  <span class="socket">
    <Icon path={figure} size="70%" {color} />
    {@render children()}
  </span>
  <span class="words">
    <b class="display toned">{headline}</b>
    <span class={notable ? 'gold' : 'soft'}>{detail}</span>
  </span>
</button>

<style>
  .slot {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--s2);
    padding: 0 var(--s2) 0 0.625rem;
    border-color: color-mix(in srgb, var(--tone) 55%, var(--ink));
    background:
      linear-gradient(90deg, color-mix(in srgb, var(--tone) 16%, transparent), transparent 70%),
      var(--lacquer-fill);
    color: var(--text);
    text-align: left;
    touch-action: none;
  }

  .slot:disabled {
    cursor: default;
  }

  .lit,
  .slot:enabled:hover {
    border-color: var(--tone);
    box-shadow: 0 0 0 1px var(--tone);
  }

  .notable {
    border-color: var(--gold-hi);
    box-shadow: var(--shadow-chosen);
  }

  .socket {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--die);
    height: var(--die);
    border-radius: 17%;
    outline: 1px dashed color-mix(in srgb, var(--tone) 70%, transparent);
    outline-offset: 2px;
    background: var(--ink);
  }

  .words {
    display: grid;
    line-height: 1.15;
  }

  b {
    font-size: var(--fs-name);
    line-height: 1;
  }
</style>
