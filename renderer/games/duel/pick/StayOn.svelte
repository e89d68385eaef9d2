<script lang="ts">
  import { untrack } from 'svelte';
  import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import Button from '../../../ui/Button.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import Verdict from '../fight/Verdict.svelte';
  import Champion from './Champion.svelte';
  import { Draft } from './draft.svelte.ts';
  import Fallen from './Fallen.svelte';
  import NameField from './NameField.svelte';
  import Opponents from './Opponents.svelte';

  /** Between two fights of a game. */
  interface Props {
    fights: readonly Fight[];
    best: number;
    newBest: boolean;
    onfight: (opponent: Entrant) => void;
    onnew: () => void;
    onquit: () => void;
  }

  const { fights, best, newBest, onfight, onnew, onquit }: Props = $props();
  const last = $derived(itemAt(fights, fights.length - 1));
  const draft = new Draft(
    untrack(() => last.fallen.kind),
    () => [last.champion.name, ...fights.map(({ fallen }) => fallen.name)],
  );

  function fight(): void {
    if (draft.entrant) onfight(draft.entrant);
    else playSound('error');
  }

  useKeys(() => [
    { keys: ['Enter'], label: t('duel.stay.on'), run: fight },
    { keys: ['n'], label: t('duel.stay.new'), run: onnew },
    { keys: ['q'], label: t('duel.stay.quit.key'), run: onquit },
  ]);
</script>

<div class="stay-on">
  <Champion fight={last} {best} {newBest} />
  <div class="next">
    <Verdict fight={last} />
    <div class="question pointed">
      <Heading text={t('duel.stay.who')}>
        {#snippet aside()}<span>{t('duel.stay.who.note')}</span>{/snippet}
      </Heading>
    </div>
    <Opponents fight={last} {draft} />
    <div class="foot">
      <Fallen {fights} />
      <div class="choices">
        <NameField whose="next" {draft} onenter={fight} />
        <Button variant="primary" size="large" hint="Enter" wide onclick={fight}>
          {t('duel.stay.on')}
        </Button>
        <div class="others">
          <Button hint="N" wide onclick={onnew}>{t('duel.stay.new')}</Button>
          <Button hint="Q" wide onclick={onquit}>{t('duel.stay.quit')}</Button>
        </div>
      </div>
    </div>
  </div>
</div>

<style>
  .stay-on {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(15rem, 23cqw, 22rem) minmax(0, 1fr);
    gap: var(--s4);
  }

  .next {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s3);
  }

  .question {
    padding: 0.125rem var(--s4);
    background: var(--ground);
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

  .others {
    grid-template-columns: 1fr 1fr;
  }

  @container app (max-height: 45rem) {
    .next {
      gap: var(--s2);
    }
  }
</style>
