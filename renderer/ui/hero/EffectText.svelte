<script lang="ts">
  import { isHelpful, type Effect } from '../../../core/battle/factors.ts';
  import { GLYPHS } from '../glyphs.ts';
  import Icon from '../Icon.svelte';
  import { formatEffect } from './stat-text.ts';

  interface Props {
    effect: Effect;
  }

  const { effect }: Props = $props();
  const helpful = $derived(isHelpful(effect));
</script>

<b class={helpful ? 'good' : 'bad'}>
  <Icon path={helpful ? GLYPHS.rise : GLYPHS.fall} size="1em" />
  {formatEffect(effect)}
</b>

<style>
  b {
    white-space: nowrap;
  }
</style>
