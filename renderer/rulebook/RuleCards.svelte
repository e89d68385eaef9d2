<script lang="ts">
  import Figure from '../ui/Figure.svelte';

  interface Rule {
    readonly figure: string;
    readonly color?: string;
    readonly title: string;
    readonly text: string;
  }

  interface Props {
    rules: readonly Rule[];
    columns?: number;
  }

  const { rules, columns = 3 }: Props = $props();
</script>

<ul style:grid-template-columns="repeat({columns}, 1fr)">
  {#each rules as { figure, color, title, text } (title)}
    <li class="notched">
      <span class="medal rays" style:--tone={color}><Figure path={figure} size="3.25rem" /></span>
      <div>
        <h3>{title}</h3>
        <p class="soft">{text}</p>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--s3);
  }

  li {
    display: flex;
    align-items: flex-start;
    gap: var(--s3);
    padding: var(--s4);
  }

  .medal {
    padding: var(--s2);
    border: var(--hairline);
    border-radius: var(--r-round);
  }

  h3 {
    margin-bottom: 0.125rem;
  }
</style>
