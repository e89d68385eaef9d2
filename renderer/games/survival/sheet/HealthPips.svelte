<script lang="ts">
  import hearts from 'game-icon:hearts';
  import { range } from '../../../../core/shared/lists.ts';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';

  interface Props {
    health: number;
    full: number;
  }

  const { health, full }: Props = $props();
</script>

<div>
  <p>
    <Icon path={hearts} size="1.2rem" color="#ff8a73" />
    <span class="soft label">{t('survival.stat.health')}</span>
    <span class="soft"><b class="display">{health}</b> / {full}</span>
  </p>
  <div
    class="pips"
    role="meter"
    aria-label={t('survival.stat.health')}
    aria-valuemin={0}
    aria-valuemax={full}
    aria-valuenow={health}
  >
    {#each range(full) as pip (pip)}
      <span class={{ lost: pip >= health }} style:--pip={pip}></span>
    {/each}
  </div>
</div>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }

  .label {
    flex: 1;
  }

  b {
    color: var(--text);
    font-size: var(--fs-head);
  }

  .pips {
    display: flex;
    gap: 1px;
    height: 1rem;
    margin-top: var(--s1);
    transform: skewX(-14deg);
  }

  .pips span {
    flex: 1;
    background: var(--ink);
    box-shadow: inset 0 0 0 1px #57432a;
  }

  .pips span::after {
    content: '';
    display: block;
    height: 100%;
    background: linear-gradient(#f0735a, var(--health) 45%, #a82a1a);
    transition: opacity var(--t-screen) calc(var(--pip) * 25ms);
  }

  .pips .lost::after {
    opacity: 0;
  }
</style>
