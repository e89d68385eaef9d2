<script module lang="ts">
  export type LessonId =
    'muster' | 'map' | 'lineup' | 'wounds' | 'hidden' | 'reward' | 'stop' | 'boss';
</script>

<script lang="ts">
  import lantern from 'game-icon:asian-lantern';
  import { onDestroy, untrack } from 'svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';

  /** One thing for a new player to learn on this screen: the first of these that they have not had. */
  interface Props {
    candidates: readonly LessonId[];
  }

  const ALL_SKIPPED = 'campaign';

  const { candidates }: Props = $props();
  const lesson = untrack(() => candidates.find((id) => !session.hasSeen(`campaign-${id}`)));
  const shown = $derived(session.hasSeen(ALL_SKIPPED) ? undefined : lesson);
  const skip = (): void => session.markSeen(ALL_SKIPPED);

  useKeys(() => (shown ? [{ keys: ['g'], label: t('campaign.lesson.skip'), run: skip }] : []));

  $effect(() => {
    if (shown) announce(t(`campaign.lesson.${shown}`));
  });

  onDestroy(() => {
    if (lesson && !session.hasSeen(ALL_SKIPPED)) session.markSeen(`campaign-${lesson}`);
  });
</script>

{#if shown}
  <div class="lesson notched" role="note" aria-label={t('campaign.lesson')}>
    <Icon path={lantern} size="1.5rem" color="var(--gold-hi)" />
    <p>{t(`campaign.lesson.${shown}`)}</p>
    <Button variant="ghost" size="small" hint="g" onclick={skip}>
      {t('campaign.lesson.skip')}
    </Button>
  </div>
{/if}

<style>
  .lesson {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s3);
    padding: 0.125rem var(--s2) 0.125rem var(--s4);
    border-color: var(--gold-hi);
    background: linear-gradient(#5a1a10, #2e0f0a);
  }

  p {
    flex: 1;
    line-height: 1.25;
  }
</style>
