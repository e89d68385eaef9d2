<script lang="ts">
  import lantern from 'game-icon:asian-lantern';
  import chest from 'game-icon:locked-chest';
  import lyre from 'game-icon:lyre';
  import { INTERFACE_SIZES, MOTIONS } from '../../core/players/settings.ts';
  import { SPEED_OPTIONS } from '../fight/speeds.ts';
  import { request } from '../shell/bridge.ts';
  import { go } from '../shell/navigation.svelte.ts';
  import { session } from '../shell/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Screen from '../ui/Screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Slider from '../ui/Slider.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import Toggle from '../ui/Toggle.svelte';
  import AboutDialog from './AboutDialog.svelte';
  import SettingsCard from './SettingsCard.svelte';

  const MOTION_NAMES = { system: 'As the system', full: 'Full', reduced: 'Reduced' };

  const settings = $derived(session.settings);
  const change = session.changeSettings.bind(session);
  const percent = (fraction: number): string => `${Math.round(fraction * 100)}%`;
  let showsAbout = $state(false);
</script>

<Screen
  title="Settings"
  subtitle="Each change is saved at once"
  backLabel="Home"
  onback={() => {
    go({ screen: 'home' });
  }}
>
  <div class="cards">
    <SettingsCard title="Sound" figure={lyre} element="Fire">
      <Slider
        label="Effects volume"
        max={1}
        step={0.05}
        format={percent}
        value={settings.effectsVolume}
        oncommit={(effectsVolume) => {
          change({ effectsVolume });
          playSound('blow');
        }}
      />
      <Slider
        label="Music volume"
        max={1}
        step={0.05}
        format={percent}
        value={settings.musicVolume}
        oncommit={(musicVolume) => {
          change({ musicVolume });
        }}
      />
      <Toggle
        label="Mute"
        checked={settings.muted}
        onchange={(muted) => {
          change({ muted });
        }}
      />
    </SettingsCard>

    <SettingsCard title="Picture" figure={lantern} element="Water">
      <div class="size">
        <Segmented
          label="Interface size"
          wide
          value={settings.interfaceSize}
          options={INTERFACE_SIZES.map((value) => ({ value, label: percent(value) }))}
          onchange={(interfaceSize) => {
            change({ interfaceSize });
          }}
        />
        <p class="soft">As far as the window has room.</p>
      </div>
      <Segmented
        label="Motion"
        wide
        value={settings.motion}
        options={MOTIONS.map((value) => ({ value, label: MOTION_NAMES[value] }))}
        onchange={(motion) => {
          change({ motion });
        }}
      />
      <Toggle
        label="Full screen"
        checked={settings.fullScreen}
        onchange={(fullScreen) => {
          change({ fullScreen });
        }}
      />
    </SettingsCard>

    <SettingsCard title="Game" figure={chest} element="Wood">
      <Segmented
        label="Default playback speed"
        wide
        value={settings.playbackSpeed}
        options={SPEED_OPTIONS}
        onchange={(playbackSpeed) => {
          change({ playbackSpeed });
        }}
      />
      <p class="soft">
        Your heroes, matches and runs are all in one folder. Copy it to back them up.
      </p>
      <div class="buttons">
        <Button wide onclick={() => request('shell:open-data-folder')}>Open data folder</Button>
        <Button wide onclick={() => (showsAbout = true)}>About</Button>
      </div>
    </SettingsCard>
  </div>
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
