/** What wasm-bindgen writes as `game.js`: it fetches the game and runs its `main`. */
export default function start(): Promise<unknown>;
