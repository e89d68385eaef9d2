<script lang="ts">
  import bracket from 'game-icon:family-tree';
  import person from 'game-icon:person';
  import table from 'game-icon:round-table';
  import trophy from 'game-icon:trophy-cup';
  import { untrack } from 'svelte';
  import { CUP_RULES } from '../../../core/games/cup/fixtures.ts';
  import { countMatches, FORMS } from '../../../core/games/cup/game.ts';
  import type { CupChoices } from '../../../core/games/cup/run.ts';
  import { signatureOf } from '../../../core/players/identity.ts';
  import { levelIn, type Seat } from '../../../core/runs/hosting.ts';
  import { range } from '../../../core/shared/lists.ts';
  import type { Failure } from '../../../core/shared/result.ts';
  import PlayerBadge from '../../players/PlayerBadge.svelte';
  import PlayerChooser from '../../players/PlayerChooser.svelte';
  import { session } from '../../shell/session.svelte.ts';
  import { announce } from '../../ui/announce.ts';
  import Button from '../../ui/Button.svelte';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Figure from '../../ui/Figure.svelte';
  import { GLYPHS } from '../../ui/glyphs.ts';
  import Icon from '../../ui/Icon.svelte';
  import MainButton from '../../ui/MainButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import { say, t } from '../../ui/text.ts';
  import Banner from './Banner.svelte';
  import { faceOf, hostNamed, type NamedHost } from './words.ts';

  interface Props {
    hosts: readonly NamedHost[];
    /** The game that the player came from. */
    origin: string | undefined;
    /** The Cup before this one, whose entrants are offered again. */
    last: CupChoices | undefined;
    /** Whether that one is still in play. */
    endsCup: boolean;
    refusal: Failure | undefined;
    backLabel: string;
    onback: () => void;
    onstart: (choices: CupChoices) => void;
  }

  const { leastEntrants: least, mostEntrants: most } = CUP_RULES;
  const ICONS = { knockout: bracket, 'round-robin': table };

  const { hosts, origin, last, endsCup, refusal, onstart, ...back }: Props = $props();
  let game = $state(untrack(() => hostNamed(hosts, last?.host ?? origin).id));
  let form = $state(untrack(() => last?.form) ?? 'knockout');
  let entrants = $state.raw(untrack(firstEntrants));
  let terms = $state.raw<unknown>();
  let asking = $state(false);
  const host = $derived(hostNamed(hosts, game));
  const ready = $derived(entrants.length >= least && terms !== undefined);

  /** Those who still play, as they are known now. */
  function firstEntrants(): Seat[] {
    if (!last) return session.players.slice(0, 1).map(signatureOf);
    const ids = idsOf(last.entrants);
    const people = session.players.filter(({ id }) => ids.includes(id)).map(signatureOf);
    return [...people, ...last.entrants.filter(levelIn)];
  }

  function idsOf(seats: readonly Seat[]): string[] {
    return seats.flatMap((seat) => ('level' in seat ? [] : session.playerOf(seat).id));
  }

  function add(seat: Seat): void {
    const fits = entrants.length < most;
    if (fits) entrants = [...entrants, seat];
    playSound(fits ? 'pick' : 'error');
    announce(fits ? t('cup.setup.added', { name: faceOf(seat, host).name }) : t('cup.setup.full'));
  }

  function remove(seat: Seat): void {
    entrants = entrants.filter((one) => one !== seat);
    playSound('unpick');
  }

  /** Each game has NPC levels of its own. */
  function chooseGame(id: string): void {
    entrants = entrants.filter((seat) => !levelIn(seat));
    game = id;
  }

  function begin(): void {
    onstart({ form, entrants, host: game, terms });
  }

  function start(): void {
    if (!ready) playSound('error');
    else if (endsCup) asking = true;
    else begin();
  }
</script>

<Screen title={t('cup.new')} subtitle={t('cup.setup.subtitle', { least, most })} {...back}>
  <div class="setup">
    <ul class="seats" aria-label={t('cup.setup.entrants')}>
      {#each entrants as seat (seat)}
        {const face = $derived(faceOf(seat, host))}
        <li>
          <button
            type="button"
            aria-label={t('cup.setup.remove', { name: face.name })}
            onclick={() => remove(seat)}
          >
            <Banner {face} size="var(--fs-lead)" />
            <span class="remove"><Icon path={GLYPHS.close} size="0.875rem" /></span>
          </button>
        </li>
      {/each}
      {#each range(most - entrants.length) as free (free)}
        <li class={['free', { needed: entrants.length + free < least }]} aria-hidden="true">
          <Figure path={person} size="3.5rem" spent />
        </li>
      {/each}
    </ul>
    <Panel>
      {#if entrants.length < most}
        <PlayerChooser
          label={t('cup.setup.name')}
          taken={idsOf(entrants)}
          onchoose={(player) => add(signatureOf(player))}
        >
          <Button type="submit" wide icon={GLYPHS.plus}>{t('cup.setup.add')}</Button>
        </PlayerChooser>
      {/if}
      <div class="note soft">
        <Figure path={trophy} size="3.5rem" />
        {entrants.length < most
          ? t('cup.setup.room', { count: most - entrants.length })
          : t('cup.setup.full')}
      </div>
    </Panel>
    <Panel heading={t('cup.setup.npcs')}>
      {#each host.levels as { level, name, emblem } (level)}
        {const seat = $derived(entrants.find((one) => levelIn(one) === level))}
        <button
          type="button"
          class="level notched display"
          aria-pressed={seat !== undefined}
          onclick={() => (seat ? remove(seat) : add({ level }))}
        >
          <PlayerBadge name={name()} {emblem} size="2.25rem" />
          <Icon path={seat ? GLYPHS.check : GLYPHS.plus} color="var(--gold)" />
        </button>
      {/each}
    </Panel>
    <div class="terms">
      <Panel padding="var(--s3) var(--s4)">
        <Segmented
          label={t('cup.setup.form')}
          labelPlace="hidden"
          wide
          options={FORMS.map((value) => ({
            value,
            label: t(`cup.form.${value}`),
            icon: ICONS[value],
          }))}
          bind:value={form}
        />
        <Segmented
          label={t('cup.setup.game')}
          labelPlace="hidden"
          wide
          options={hosts.map(({ id, name, figure }) => ({
            value: id,
            label: name(),
            icon: figure,
          }))}
          value={game}
          onchange={chooseGame}
        />
        <hr />
        <host.Terms onchange={(chosen) => (terms = chosen)} />
        <p class={['note', refusal ? 'bad' : 'soft']} role="status">
          {#if refusal}{say(refusal)}
          {:else if entrants.length < least}
            {t('cup.setup.more', { count: least - entrants.length })}
          {:else}{t(`cup.setup.${form}`, { count: countMatches(form, entrants.length) })}{/if}
        </p>
      </Panel>
      <MainButton label={t('cup.setup.start')} {ready} onclick={start} />
    </div>
  </div>
</Screen>

{#if asking}
  <ConfirmDialog
    bind:open={asking}
    title={t('cup.setup.ask')}
    message={t('cup.setup.ask.text')}
    confirmLabel={t('cup.setup.ask.yes')}
    onconfirm={begin}
  />
{/if}

<style>
  .setup {
    display: grid;
    grid-template: minmax(0, 12.5rem) 24.5rem / minmax(0, 1fr) 16rem 25rem;
    align-content: center;
    gap: var(--s4);
    width: min(100%, 74rem);
    margin-inline: auto;
  }

  .seats {
    display: grid;
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / repeat(8, minmax(0, 1fr));
    gap: var(--s3);
  }

  .seats button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
  }

  .remove {
    position: absolute;
    inset: -0.375rem -0.375rem auto auto;
    display: flex;
    padding: var(--s1);
    border: var(--hairline);
    border-radius: var(--r-round);
    background: var(--lacquer);
  }

  button:hover .remove {
    background: var(--cinnabar);
  }

  .free {
    display: grid;
    place-items: center;
    border: 1px dashed var(--gold-line);
    border-radius: var(--r-card);
    background: #0e080766;
  }

  .needed {
    border-color: var(--gold-hi);
    background: #0e0807b3;
  }

  .level {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    gap: var(--s2);
    padding-inline: var(--s3);
    font-size: 1.125rem;
  }

  .level:hover,
  .level[aria-pressed='true'] {
    border-color: var(--gold-hi);
    background: linear-gradient(#4a2d1f, var(--lacquer-hi));
    color: var(--gold-hi);
  }

  .terms {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--s3);
  }

  hr {
    margin: 0;
    border: 0;
    border-top: var(--faint-line);
  }

  .note {
    display: grid;
    justify-items: center;
    gap: var(--s1);
    margin-block: auto;
    text-align: center;
  }
</style>
