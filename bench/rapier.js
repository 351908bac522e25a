// Rapier's KinematicCharacterController on a fixture's terrain. Rapier's y is up, and it splits
// cells on the other diagonal than Jolt, so the fixture's y is its −z.

// Only "make bench" installs it, so it is named where the type checker does not follow.
const LIBRARY = "./node_modules/@dimforge/rapier3d-compat/dist/rapier.mjs";

/** @type {import("./peers.js").Start} */
export async function start({ heights, position, move, radius, height, dt }) {
  const Rapier = (await import(LIBRARY)).default;
  await Rapier.init();
  const world = new Rapier.World({ x: 0, y: -9.8, z: 0 });
  const cells = heights.length - 1;
  const samples = Float32Array.from(heights.flatMap((column) => column.toReversed()));
  world.createCollider(
    Rapier.ColliderDesc.heightfield(cells, cells, samples, { x: 24 * cells, y: 1, z: 24 * cells }).setTranslation(
      12 * cells,
      0,
      -12 * cells,
    ),
  );
  const capsule = world.createCollider(Rapier.ColliderDesc.capsule(height / 2 - radius, radius));
  const controller = world.createCharacterController(0.01);
  controller.setMaxSlopeClimbAngle((48.38 * Math.PI) / 180);
  world.step();
  const request = { x: move[0] * dt, y: -9.8 * dt * dt, z: -move[1] * dt };
  const at = { x: 0, y: 0, z: 0 };
  return {
    reset: () => capsule.setTranslation(Object.assign(at, { x: position[0], y: height / 2 + 0.02, z: -position[1] })),
    tick() {
      controller.computeColliderMovement(capsule, request);
      const { x, y, z } = controller.computedMovement();
      capsule.setTranslation(Object.assign(at, { x: at.x + x, y: at.y + y, z: at.z + z }));
    },
    where: () => [at.x, -at.z, at.y - height / 2],
  };
}
