<script lang="ts">
  import { onMount } from 'svelte';
  import { duelOdds, matchupTable } from '../../../core/games/duel/analysis/odds.ts';
  import { DUEL, duelSettingsSchema } from '../../../core/games/duel/run.ts';
  import { DEFAULT_DUEL_SETTINGS, isDefault } from '../../../core/games/duel/settings.ts';
  import { bySide } from '../../../core/shared/sides.ts';
  import Earned from '../../achievements/Earned.svelte';
  import RunStep from '../../achievements/RunStep.svelte';
  import { runOffers } from '../../sharing/offers.ts';
  import ShareButton from '../../sharing/ShareButton.svelte';
  import type { ScreenProps } from '../../shell/game-entry.ts';
  import { Remembered } from '../../shell/remembered.svelte.ts';
  import KeyedButton from '../../ui/KeyedButton.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { t } from '../../ui/text.ts';
  import DuelIntro from './DuelIntro.svelte';
  import FightScreen from './fight/FightScreen.svelte';
  import Verdict from './fight/Verdict.svelte';
  import { rememberedPair } from './pick/draft.svelte.ts';
  import Matchups from './pick/Matchups.svelte';
  import SettingsPanel from './pick/SettingsPanel.svelte';
  import Setup from './pick/Setup.svelte';
  import StayOn from './pick/StayOn.svelte';
  import { DuelVisit } from './visit.svelte.ts';
  import { attackText, describeSettings } from './words.ts';

  const { start }: ScreenProps = $props();
  const visit = new DuelVisit();
  const last = $derived(visit.fights.at(-1));
  const remembered = new Remembered('duel', duelSettingsSchema, DEFAULT_DUEL_SETTINGS);
  const settings = $derived(remembered.choices);
  const drafts = rememberedPair('duel', { a: 'wizard', b: 'demon' });
  const table = $derived(matchupTable(settings));
  const saved = $derived.by(() => {
    if (!last) return visit.opened ? null : undefined;
    const { streak, champion } = last;
    const loss = t('duel.setup.ask.streak', { name: champion.name, streak });
    return { label: t('duel.setup.continue', { streak }), loss, streak };
  });

  const show = (view: DuelVisit['view']) => (): void => {
    visit.view = view;
  };

  onMount(() => {
    void visit.open(start);
    // The menu can lead away from a fight, which History may then show.
    return () => {
      if (visit.view === 'fight') void visit.live?.reveal();
    };
  });
</script>

{#if visit.view === 'setup' || visit.view === 'new' || !last}
  <Setup
    variant="duel"
    {drafts}
    chance={table[drafts.a.kind][drafts.b.kind]}
    describe={attackText}
    best={visit.best}
    {saved}
    wantsNew={visit.view === 'new'}
    note={isDefault(settings) ? undefined : t('duel.setup.not-counted')}
    onfight={(first, opponent) => visit.start(settings, first, opponent)}
    oncontinue={show('stay-on')}
  >
    {#snippet terms()}
      <SettingsPanel {settings} onchange={(part) => remembered.change(part)} />
      <Matchups {table} picked={bySide((side) => drafts[side].kind)} />
    {/snippet}
  </Setup>
  <DuelIntro />
{:else if visit.view === 'fight'}
  <FightScreen
    fight={last}
    onend={() => visit.finish('stay-on')}
    onleave={() => visit.finish('setup')}
  />
{:else if visit.view === 'replay'}
  <FightScreen fight={last} onleave={show('stay-on')} />
{:else}
  {const fight = $derived(last)}
  {const { champion, streak, settings: terms } = $derived(fight)}
  <Screen
    title={t('duel.stay.title')}
    subtitle={describeSettings(terms)}
    scene="duel"
    onback={show('setup')}
  >
    {#snippet aside()}
      <KeyedButton size="small" key="w" label={t('duel.stay.watch')} onclick={show('replay')} />
      {#if visit.live}
        {const { run } = $derived(visit.live)}
        <ShareButton round size="small" offers={() => runOffers(DUEL, run)} />
      {/if}
    {/snippet}
    <StayOn
      standing={{
        champion,
        streak,
        full: terms.hitPoints,
        best: visit.best,
        newBest: visit.newBest,
        note: isDefault(terms) ? undefined : t('duel.stay.not-counted'),
      }}
      graves={visit.fights.map(({ fallen }) => fallen)}
      chanceAgainst={(kind) => duelOdds(champion.kind, kind, terms, champion.hitPoints)}
      describe={attackText}
      remark={t('duel.stay.who.note')}
      onfight={(opponent) => visit.stayOn(opponent)}
      onnew={show('new')}
    >
      {#snippet verdict()}<Verdict {...fight} />{/snippet}
      {#snippet reward()}
        <Earned occasion={visit.live?.listed.key} named={1} />
        <RunStep game={DUEL.id} outcome={null} />
      {/snippet}
    </StayOn>
  </Screen>
{/if}
