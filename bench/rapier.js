// Rapier's KinematicCharacterController on a fixture's terrain, or on a course. Rapier's y is up,
// and it splits cells on the other diagonal than Jolt, so the fixture's y is its −z.

// Only "make bench" installs it, so it is named where the type checker does not follow.
const LIBRARY = "./node_modules/@dimforge/rapier3d-compat/dist/rapier.mjs";

async function newWorld() {
  const Rapier = (await import(LIBRARY)).default;
  await Rapier.init();
  return { Rapier, world: new Rapier.World({ x: 0, y: -9.8, z: 0 }) };
}

/**
 * Adds a capsule that makes one of the moves in each tick.
 * @param {Awaited<ReturnType<typeof newWorld>>} scene
 * @param {{position: number[], moves: number[][], radius: number, height: number, dt: number}} walk
 */
function addCharacter({ Rapier, world }, { position, moves, radius, height, dt }) {
  const capsule = world.createCollider(Rapier.ColliderDesc.capsule(height / 2 - radius, radius));
  const controller = world.createCharacterController(0.01);
  controller.setMaxSlopeClimbAngle((48.38 * Math.PI) / 180);
  world.step();
  const requests = moves.map(([east, north]) => ({ x: east * dt, y: -9.8 * dt * dt, z: -north * dt }));
  const at = { x: 0, y: 0, z: 0 };
  let tick = 0;
  return {
    controller,
    reset() {
      capsule.setTranslation(Object.assign(at, { x: position[0], y: position[2] + height / 2 + 0.02, z: -position[1] }));
      tick = 0;
    },
    tick() {
      controller.computeColliderMovement(capsule, requests[tick++]);
      const { x, y, z } = controller.computedMovement();
      capsule.setTranslation(Object.assign(at, { x: at.x + x, y: at.y + y, z: at.z + z }));
    },
    where: () => [at.x, -at.z, at.y - height / 2],
  };
}

/** @type {import("./peers.js").Start} */
export async function start(glide) {
  const { heights, move, ticks } = glide;
  const { Rapier, world } = await newWorld();
  const cells = heights.length - 1;
  const samples = Float32Array.from(heights.flatMap((column) => column.toReversed()));
  world.createCollider(
    Rapier.ColliderDesc.heightfield(cells, cells, samples, { x: 24 * cells, y: 1, z: 24 * cells }).setTranslation(
      12 * cells,
      0,
      -12 * cells,
    ),
  );
  return addCharacter({ Rapier, world }, { ...glide, moves: Array(ticks).fill(move) });
}

/** @type {import("./peers.js").StartCourse} */
export async function startCourse(course) {
  const { Rapier, world } = await newWorld();
  const { ColliderDesc } = Rapier;
  const corners = course.triangles.flat();
  world.createCollider(
    ColliderDesc.trimesh(Float32Array.from(corners.flatMap(([x, y, z]) => [x, z, -y])), Uint32Array.from(corners.keys())),
  );
  for (const { Base, Radius, Height } of course.cylinders)
    world.createCollider(ColliderDesc.cylinder(Height / 2, Radius).setTranslation(Base[0], Base[2] + Height / 2, -Base[1]));
  for (const { Centre, Radius } of course.balls)
    world.createCollider(ColliderDesc.ball(Radius).setTranslation(Centre[0], Centre[2], -Centre[1]));

  const character = addCharacter({ Rapier, world }, course);
  character.controller.enableAutostep(course.stepUp, 0.1, false);
  character.controller.enableSnapToGround(course.stepDown);
  return character;
}
