<script lang="ts" generics="Value extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { useKeys } from './keys.svelte.ts';
  import { t } from './text.ts';

  interface Tab {
    readonly value: Value;
    readonly label: string;
    /** Path data on a grid of 512. */
    readonly icon?: string;
  }

  interface Props {
    label: string;
    tabs: readonly Tab[];
    value: Value;
    /** The page grows with its content, and scrolls, by key too, wherever the focus is. */
    scrolls?: boolean;
    /** Stands at the far end of the row of tabs. */
    aside?: Snippet;
    /** The chosen tab's page, which fills the height that is left. */
    children: Snippet<[Value]>;
  }

  let { label, tabs, value = $bindable(), scrolls = false, aside, children }: Props = $props();

  /** Ever smaller. In the last, only the open tab shows its name. */
  const FITS = ['roomy', 'tight', 'words', 'icons'];
  /** In pages. */
  const SCROLLS = new Map([
    ['ArrowUp', -0.125],
    ['ArrowDown', 0.125],
    ['PageUp', -0.875],
    ['PageDown', 0.875],
    [' ', 0.875],
    ['Home', -1000],
    ['End', 1000],
  ]);
  let bar = $state<HTMLElement>();
  let barWidth = $state(0);
  let page = $state<HTMLElement>();

  useKeys(() => {
    const keys = ['ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Space', 'Home', 'End'];
    const binding = { keys, shown: '↑ ↓', label: t('ui.scroll'), run: scroll, fallback: true };
    return scrolls ? [binding] : [];
  });

  // Again whenever the width, the labels or the open tab change.
  $effect(() => {
    if (barWidth === 0 || !tabs.some((tab) => tab.value === value)) return;
    fit();
    void document.fonts.ready.then(fit);
  });

  /** Takes the roomiest look in which the row fits. */
  function fit(): void {
    if (!bar) return;
    for (const look of FITS) {
      bar.dataset['fit'] = look;
      if (bar.scrollWidth <= bar.clientWidth) return;
    }
  }

  function scroll({ key }: KeyboardEvent): void {
    page?.scrollBy({ top: (SCROLLS.get(key) ?? 0) * page.clientHeight });
  }

  function choose(chosen: string): void {
    const tab = tabs.find((one) => one.value === chosen);
    if (tab) value = tab.value;
  }
</script>

<Tabs.Root bind:value={() => value, choose}>
  {#snippet child({ props: rootProps })}
    <div {...rootProps} class="tabs">
      <div class="bar" bind:this={bar} bind:clientWidth={barWidth}>
        <Tabs.List aria-label={label}>
          {#each tabs as tab (tab.value)}
            <Tabs.Trigger value={tab.value}>
              {#snippet child({ props })}
                <button {...props} class="display" aria-label={tab.label} title={tab.label}>
                  {#if tab.icon}
                    <span class="icon">
                      <Icon path={tab.icon} size="1em" color="var(--gold)" />
                    </span>
                  {/if}
                  <span class="name">{tab.label}</span>
                </button>
              {/snippet}
            </Tabs.Trigger>
          {/each}
        </Tabs.List>
        {@render aside?.()}
      </div>
      {#key value}
        <Tabs.Content {value}>
          {#snippet child({ props })}<div {...props} bind:this={page} class={['page', { scrolls }]}>
              {@render children(value)}
            </div>{/snippet}
        </Tabs.Content>
      {/key}
    </div>
  {/snippet}
</Tabs.Root>

<style>
  .tabs {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--s3);
    min-width: 0;
    min-height: 0;
  }

  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s3);
    border-bottom: var(--hairline);
    white-space: nowrap;
  }

  button {
    display: inline-flex;
    align-items: center;
    gap: var(--s2);
    height: 2.5rem;
    margin-right: var(--s1);
    padding: 0 1.25rem;
    border: var(--faint-line);
    border-bottom: 0;
    border-radius: var(--r-card) var(--r-card) 0 0;
    background: var(--lacquer-fill);
    color: var(--text-soft);
    font-size: var(--fs-name);
    vertical-align: bottom;
  }

  .icon {
    display: flex;
  }

  .bar:global([data-fit='tight']) button,
  .bar:global([data-fit='words']) button {
    gap: 0.375rem;
    padding: 0 0.625rem;
    font-size: var(--fs-lead);
  }

  .bar:global([data-fit='words']) .icon,
  .bar:global([data-fit='icons']) [aria-selected='false'] .icon + .name {
    display: none;
  }

  button:hover {
    color: var(--gold-hi);
  }

  button[aria-selected='true'] {
    border-color: var(--gold);
    background: linear-gradient(var(--cinnabar), var(--cinnabar-lo));
    color: var(--text);
    text-shadow: var(--shadow-text);
  }

  .page {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .scrolls {
    position: relative;
    grid-template-rows: 1fr;
    overflow-y: auto;
  }
</style>
