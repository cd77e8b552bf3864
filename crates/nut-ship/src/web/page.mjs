const message = /** @type {HTMLElement} */ (document.getElementById("nut-message"));
try {
  const [game, assets] = await Promise.all([import("./game.js"), fetch("assets.zip")]);
  if (!assets.ok) throw `cannot fetch assets.zip: status ${assets.status}`;
  Object.assign(globalThis, { nutArchives: { "assets.zip": await assets.arrayBuffer() } });
  await game.default();
  throw "the game ended before it called App::run";
} catch (error) {
  // Once the engine has set a state it speaks for itself. winit starts its loop by throwing.
  if (!message.dataset.state) {
    message.dataset.state = "failed";
    message.textContent = `The game could not start: ${error}`;
  }
}
