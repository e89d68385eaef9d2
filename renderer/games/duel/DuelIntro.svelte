<script lang="ts">
  import abacus from 'game-icon:abacus';
  import swords from 'game-icon:crossed-swords';
  import laurels from 'game-icon:laurel-crown';
  import { session } from '../../shell/session.svelte.ts';
  import Intro from '../../ui/Intro.svelte';
  import { LOOKS } from './looks.ts';

  const STEPS = [
    {
      figure: LOOKS.wizard.figure,
      title: 'Pick two',
      text: 'Wizards stun, elves strike twice, dwarves double a blow and demons hurl hellfire.',
    },
    {
      figure: swords,
      title: 'To the death',
      text: 'A coin picks who strikes first. They then take turns until one is destroyed.',
    },
    {
      figure: laurels,
      title: 'Winner stays on',
      text: 'It keeps its wounds and meets a fresh opponent. How long can one streak last?',
    },
    {
      figure: abacus,
      title: 'Know the odds',
      text: 'Every chance shown is exact. Use them to choose who comes next.',
    },
  ];
</script>

{#if !session.hasSeen('duel')}
  <Intro
    title="The Duel"
    steps={STEPS}
    ondone={() => {
      session.markSeen('duel');
    }}
  />
{/if}
