<script lang="ts">
  import {
    DEFAULT_DUEL_SETTINGS,
    isDefault,
    SETTING_LIMITS,
    type DuelSettings,
  } from '../../../../core/games/duel/settings.ts';
  import Button from '../../../ui/Button.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import Slider from '../../../ui/Slider.svelte';
  import { t } from '../../../ui/text.ts';
  import Toggle from '../../../ui/Toggle.svelte';

  interface Props {
    settings: DuelSettings;
    onchange: (part: Partial<DuelSettings>) => void;
  }

  const { settings, onchange: change }: Props = $props();
</script>

<Panel heading={t('duel.settings.title')} padding="var(--s3) var(--s4)">
  {#snippet aside()}
    <span class="reset">
      <Button
        variant="ghost"
        size="small"
        disabled={isDefault(settings)}
        onclick={() => change(DEFAULT_DUEL_SETTINGS)}
      >
        {t('duel.settings.defaults')}
      </Button>
    </span>
  {/snippet}
  {#each ['strength', 'hitPoints'] as const as setting (setting)}
    <Slider
      {...SETTING_LIMITS[setting]}
      label={t(`duel.settings.${setting}`)}
      value={settings[setting]}
      onchange={(value) => {
        change({ [setting]: value });
      }}
    />
  {/each}
  <Toggle
    label={t('duel.settings.rolled')}
    note={t('duel.settings.rolled.note', { strength: settings.strength })}
    checked={settings.rolled}
    onchange={(rolled) => {
      change({ rolled });
    }}
  />
</Panel>

<style>
  .reset {
    display: block;
    margin: -0.375rem;
  }
</style>
