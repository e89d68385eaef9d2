<script lang="ts">
  import type { Trait } from '../../../core/games/survival/traits.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { t } from '../../ui/text.ts';
  import { traitText } from './words.ts';

  interface Props {
    trait: Trait;
  }

  const { trait }: Props = $props();
</script>

<Sentence
  key="winter.trait.line"
  params={{ trait: t(`winter.trait.${trait.id}`), text: traitText(trait) }}
>
  {#snippet b(text)}<b>{text}</b>{/snippet}
</Sentence>

<style>
  b {
    color: var(--water);
  }
</style>
