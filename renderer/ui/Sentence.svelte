<!-- @component A message with tags. `<b>`, `<strong>` and `<em>` need nothing. Any other tag is drawn by the snippet of its name, which is given the text inside. -->
<script lang="ts" generics="Key extends MessageKey">
  import type { Snippet } from 'svelte';
  import type { Tags } from '../../core/text/generated/types.ts';
  import type { MessageKey, ParamsArgument, ParamsOf } from '../../core/text/keys.ts';
  import { formatSpans, type Params } from '../../core/text/message.ts';
  import { language } from './text.ts';

  type Emphasis = 'b' | 'strong' | 'em';
  type Tag = Tags[Key & keyof Tags];
  type Snippets<Name extends string> = Record<Name, Snippet<[text: string]>>;
  type Props = { key: Key } & (ParamsArgument<Key> extends []
    ? unknown
    : { params: ParamsOf<Key> }) &
    Snippets<Exclude<Tag, Emphasis>> &
    Partial<Snippets<Emphasis>>;

  const props: Props = $props();
  const given = $derived(props as { params?: Params } & Partial<Snippets<string>>);
</script>

{#each formatSpans(language(), props.key, given.params) as { tag, text }, index (index)}
  {#if tag === undefined}{text}{:else if given[tag]}{@render given[tag](text)}{:else}<svelte:element
      this={tag}
    >
      {text}
    </svelte:element>{/if}
{/each}
