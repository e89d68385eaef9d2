<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import { goHome } from '../../../shell/navigation.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import Champion from './Champion.svelte';
  import Fallen from './Fallen.svelte';

  /** What follows a fight of either Duel. */
  interface Props {
    standing: ComponentProps<typeof Champion>;
    graves: readonly Entrant[];
    verdict: Snippet;
    /** Under the champion: what the fight has earned, and where it leads. */
    reward: Snippet;
    /** What takes the middle. */
    children: Snippet;
    /** The way on, above New game and Quit. */
    main: Snippet;
    onnew: () => void;
  }

  const { standing, graves, verdict, reward, children, main, onnew }: Props = $props();

  useKeys(() => [
    { keys: ['n'], label: t('duel.stay.new'), run: onnew },
    { keys: ['q'], label: t('duel.stay.quit.key'), run: goHome },
  ]);
</script>

<div class="after">
  <Champion {...standing}>{@render reward()}</Champion>
  <div class="next">
    {@render verdict()}
    <div class="middle">{@render children()}</div>
    <div class="foot">
      <Fallen {graves} />
      <div class="choices">
        {@render main()}
        <div class="others">
          <Button hint="N" wide onclick={onnew}>{t('duel.stay.new')}</Button>
          <Button hint="Q" wide onclick={goHome}>{t('duel.stay.quit')}</Button>
        </div>
      </div>
    </div>
  </div>
</div>

<style>
  .after {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(15rem, 23cqw, 22rem) minmax(0, 1fr);
    gap: var(--s4);
  }

  .next {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s3);
  }

  .middle {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }

  .middle > :global(:last-child) {
    flex: 1;
    min-height: 0;
  }

  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 22rem;
    gap: var(--s4);
    margin-top: var(--s1);
  }

  .choices,
  .others {
    display: grid;
    gap: var(--s2);
  }

  .choices {
    grid-template-columns: minmax(0, 1fr);
  }

  .others {
    grid-template-columns: auto auto;
  }

  @container app (max-height: 45rem) {
    .next {
      gap: var(--s2);
    }
  }
</style>
