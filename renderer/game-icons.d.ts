declare module 'game-icon:*' {
  /** SVG path data on a grid of 512. */
  const path: string;
  export default path;
}
