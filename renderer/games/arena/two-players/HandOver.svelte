<script lang="ts">
  import { onMount } from 'svelte';
  import { otherSide, type Side, type Sides } from '../../../../core/shared/sides.ts';
  import { announce } from '../../../ui/announce.ts';
  import Interlude from '../Interlude.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    players: Sides<string>;
    /** Who chooses next. Side B chooses once side A has locked in. */
    to: Side;
    subtitle: string;
    onready: () => void;
    onback: () => void;
  }

  const { players, to, onready, ...screen }: Props = $props();
  const heading = $derived(t('arena.hand-over.heading', { player: players[to] }));
  const text = $derived(t(`arena.hand-over.to-${to}`, { other: players[otherSide(to)] }));

  onMount(() => {
    announce(`${heading}. ${text}`);
  });
</script>

<Interlude
  {...screen}
  title={t('arena.hand-over.title')}
  seal={{ player: players[to] }}
  {heading}
  {text}
>
  <MainButton label={t('arena.hand-over.ready')} onclick={onready} />
</Interlude>
