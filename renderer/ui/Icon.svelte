<script lang="ts">
  interface Props {
    /** Path data on a grid of 512. */
    path: string;
    size?: string;
    color?: string;
    /** Without one, the icon is decoration. */
    label?: string;
  }

  const { path, size = '1.15em', color, label }: Props = $props();
</script>

<svg
  viewBox="0 0 512 512"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
  style:width={size}
  style:height={size}
  style:color
>
  <path d={path} />
</svg>

<style>
  svg {
    flex: none;
    fill: currentColor;
    vertical-align: -0.2em;
  }
</style>
