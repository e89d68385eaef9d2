<script lang="ts">
  import lantern from 'game-icon:asian-lantern';
  import chest from 'game-icon:locked-chest';
  import lyre from 'game-icon:lyre';
  import { INTERFACE_SIZES, MOTIONS } from '../../core/players/settings.ts';
  import RestoreButton from '../backup/RestoreButton.svelte';
  import SaveButton from '../backup/SaveButton.svelte';
  import { SPEED_OPTIONS } from '../fight/speeds.ts';
  import { request } from '../shell/bridge.ts';
  import { goHome } from '../shell/navigation.svelte.ts';
  import { session } from '../shell/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatShare } from '../ui/format.ts';
  import Screen from '../ui/Screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Slider from '../ui/Slider.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { t } from '../ui/text.ts';
  import Toggle from '../ui/Toggle.svelte';
  import AboutDialog from './AboutDialog.svelte';
  import LanguagePicker from './LanguagePicker.svelte';
  import SettingsCard from './SettingsCard.svelte';

  const settings = $derived(session.settings);
  const change = session.changeSettings.bind(session);
  let showsAbout = $state(false);
</script>

<Screen
  title={t('common.settings')}
  subtitle={t('settings.subtitle')}
  backLabel={t('common.home')}
  onback={() => {
    goHome();
  }}
>
  <div class="cards">
    <SettingsCard title={t('settings.sound')} figure={lyre} element="Fire">
      <Slider
        label={t('settings.effects')}
        max={1}
        step={0.05}
        format={formatShare}
        value={settings.effectsVolume}
        oncommit={(effectsVolume) => {
          change({ effectsVolume });
          playSound('blow');
        }}
      />
      <Slider
        label={t('settings.music')}
        max={1}
        step={0.05}
        format={formatShare}
        value={settings.musicVolume}
        oncommit={(musicVolume) => {
          change({ musicVolume });
        }}
      />
      <Toggle
        label={t('settings.mute')}
        checked={settings.muted}
        onchange={(muted) => {
          change({ muted });
        }}
      />
    </SettingsCard>

    <SettingsCard title={t('settings.picture')} figure={lantern} element="Water">
      <div class="size">
        <Segmented
          label={t('settings.size')}
          wide
          value={settings.interfaceSize}
          options={INTERFACE_SIZES.map((value) => ({ value, label: formatShare(value) }))}
          onchange={(interfaceSize) => {
            change({ interfaceSize });
          }}
        />
        <p class="soft">{t('settings.size-note')}</p>
      </div>
      <Segmented
        label={t('settings.motion')}
        wide
        value={settings.motion}
        options={MOTIONS.map((value) => ({ value, label: t(`settings.motion.${value}`) }))}
        onchange={(motion) => {
          change({ motion });
        }}
      />
      <Toggle
        label={t('settings.full-screen')}
        checked={settings.fullScreen}
        onchange={(fullScreen) => {
          change({ fullScreen });
        }}
      />
    </SettingsCard>

    <SettingsCard title={t('settings.game')} figure={chest} element="Wood">
      <LanguagePicker />
      <Segmented
        label={t('settings.speed')}
        wide
        value={settings.playbackSpeed}
        options={SPEED_OPTIONS}
        onchange={(playbackSpeed) => {
          change({ playbackSpeed });
        }}
      />
      <div class="buttons">
        <SaveButton />
        <RestoreButton label={t('backup.restore')} wide />
      </div>
    </SettingsCard>
  </div>
  {#snippet aside()}
    <Button size="small" onclick={() => request('shell:open-data-folder')}>
      {t('settings.open-folder')}
    </Button>
    <Button size="small" onclick={() => (showsAbout = true)}>{t('settings.about')}</Button>
  {/snippet}
</Screen>

{#if showsAbout}<AboutDialog onclose={() => (showsAbout = false)} />{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 24rem));
    grid-template-rows: minmax(0, 36rem);
    place-content: center;
    gap: var(--s5);
  }

  .size,
  .buttons {
    display: grid;
    gap: var(--s2);
  }
</style>
