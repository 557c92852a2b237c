declare module 'virtual:bundled-packs' {
  const packs: readonly { readonly name: string; readonly url: string }[];
  export default packs;
}
