<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import Heading from '../../../ui/Heading.svelte';
  import MainButton from '../../../ui/MainButton.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import AfterFight from './AfterFight.svelte';
  import { Draft } from './draft.svelte.ts';
  import NameField from './NameField.svelte';
  import Opponents from './Opponents.svelte';

  /** Between two fights of a game. */
  interface Props
    extends
      Omit<ComponentProps<typeof AfterFight>, 'children' | 'main'>,
      Omit<ComponentProps<typeof Opponents>, 'draft'> {
    /** What the odds allow for. */
    remark: string;
    onfight: (opponent: Entrant) => void;
  }

  const { chanceAgainst, describe, remark, onfight, ...after }: Props = $props();
  const draft = new Draft(
    untrack(() => itemAt(after.graves, after.graves.length - 1).kind),
    () => [after.standing.champion, ...after.graves].map(({ name }) => name),
  );

  function fight(): void {
    if (draft.entrant) onfight(draft.entrant);
    else playSound('error');
  }
</script>

<AfterFight {...after}>
  <div class="question pointed">
    <Heading text={t('duel.stay.who')}>
      {#snippet aside()}<span>{remark}</span>{/snippet}
    </Heading>
  </div>
  <Opponents {draft} {chanceAgainst} {describe} />
  {#snippet main()}
    <NameField whose="next" {draft} onenter={fight} />
    <MainButton label={t('duel.stay.on')} onclick={fight} />
  {/snippet}
</AfterFight>

<style>
  .question {
    padding: 0.125rem var(--s4);
    background: var(--ground);
  }
</style>
