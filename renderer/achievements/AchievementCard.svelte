<script lang="ts">
  import { isEarned, type Achievement } from '../../core/progress/achievements.ts';
  import type { AchievementLook } from '../shell/game-entry.ts';
  import { GLYPHS } from '../ui/glyphs.ts';
  import Icon from '../ui/Icon.svelte';
  import ProgressBar from '../ui/ProgressBar.svelte';
  import { t } from '../ui/text.ts';
  import Medal from './Medal.svelte';

  interface Props {
    achievement: Achievement;
    look: AchievementLook;
  }

  const { achievement, look }: Props = $props();
  const { goal, progress } = $derived(achievement);
  const name = $derived(look.name());
  const earned = $derived(isEarned(achievement));
</script>

<li class={{ earned }}>
  <Medal figure={look.figure} size="3.5rem" {earned} />
  <div class="words">
    <div class="line">
      <h4>{name}</h4>
      {#if earned}
        <Icon path={GLYPHS.check} color="var(--good)" label={t('achievements.earned')} />
      {:else}
        <span class="soft tabular">{progress}/{goal}</span>
      {/if}
    </div>
    <p class="soft">{look.text(goal)}</p>
    {#if !earned && goal > 1}
      <ProgressBar
        label={name}
        value={progress / goal}
        valueText={t('achievements.tally', { count: progress, all: goal })}
      />
    {/if}
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--s3);
    padding: var(--s2) var(--s3) var(--s2) var(--s2);
    border: var(--faint-line);
    border-radius: var(--r-card);
    background: #0e080780;
  }

  .earned {
    border-color: var(--gold);
    background: linear-gradient(90deg, #4a170e, var(--lacquer-hi));
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.125rem;
  }

  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s2);
  }

  .earned h4 {
    color: var(--gold-hi);
  }
</style>
