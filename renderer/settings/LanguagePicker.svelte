<script lang="ts">
  import { LANGUAGE_NAMES } from '../../core/text/languages.ts';
  import { session } from '../shell/session.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { t } from '../ui/text.ts';

  interface Props {
    labelPlace?: 'above' | 'hidden';
  }

  const OPTIONS = Object.entries(LANGUAGE_NAMES).map(([tag, name]) => ({
    value: tag,
    label: name,
    lang: tag,
  }));

  const { labelPlace = 'above' }: Props = $props();
</script>

<Segmented
  label={t('settings.language')}
  {labelPlace}
  wide
  value={session.state.language}
  options={OPTIONS}
  onchange={(language) => {
    session.changeSettings({ language });
  }}
/>
