<script lang="ts">
  interface Props {
    x: number;
    y: number;
    scale?: number;
    color: string;
    roof: string;
  }

  const { x, y, scale = 1, color, roof }: Props = $props();
</script>

<g transform="translate({x} {y}) scale({scale})">
  <path
    d="M-66 0l8-150h13l-4 150zM49 0l-4-150h13l8 150zM-84-118H84v11H-84zM-6-150H6v34H-6zM-90-152H90l-4 12H-86z"
    fill={color}
  />
  <path
    d="M-108-172Q0-152 108-172l-10 19Q0-143-98-153zM-70-14h25V2h-25zM45-14h25V2H45z"
    fill={roof}
  />
</g>
