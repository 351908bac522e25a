// Jolt's CharacterVirtual on a fixture's terrain, or on a course. Jolt's y is up, so the fixture's y is its z.

// Only "make bench" installs it, so it is named where the type checker does not follow.
const LIBRARY = "./node_modules/jolt-physics/dist/jolt-physics.wasm.js";

/** An empty world, and what a character needs to move in it. */
async function newWorld() {
  const Jolt = await (await import(LIBRARY)).default();
  const layers = new Jolt.ObjectLayerPairFilterTable(2);
  layers.EnableCollision(0, 1);
  const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [0, 1]) broadPhase.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = layers;
  settings.mBroadPhaseLayerInterface = broadPhase;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(broadPhase, 2, layers, 2);
  const world = new Jolt.JoltInterface(settings);
  const system = world.GetPhysicsSystem();

  const upright = new Jolt.Quat(0, 0, 0, 1);
  return {
    Jolt,
    /** @type {(shape: unknown, x: number, y: number, z: number) => void} */
    addSolid(shape, x, y, z) {
      const solid = new Jolt.BodyCreationSettings(shape, new Jolt.RVec3(x, z, y), upright, Jolt.EMotionType_Static, 0);
      system.GetBodyInterface().CreateAndAddBody(solid, Jolt.EActivation_DontActivate);
    },
    /** @type {(origin: unknown, radius: number, height: number) => any} */
    addCharacter(origin, radius, height) {
      system.OptimizeBroadPhase();
      const body = new Jolt.CharacterVirtualSettings();
      body.mShape = new Jolt.CapsuleShape(height / 2 - radius, radius);
      body.mMaxSlopeAngle = (48.38 * Math.PI) / 180;
      return new Jolt.CharacterVirtual(body, origin, upright, system);
    },
    gravity: new Jolt.Vec3(0, -9.8, 0),
    near: new Jolt.DefaultBroadPhaseLayerFilter(world.GetObjectVsBroadPhaseLayerFilter(), 1),
    solid: new Jolt.DefaultObjectLayerFilter(world.GetObjectLayerPairFilter(), 1),
    bodies: new Jolt.BodyFilter(),
    shapes: new Jolt.ShapeFilter(),
    memory: world.GetTempAllocator(),
  };
}

/** @type {(character: any, height: number) => number[]} */
const feetOf = (character, height) => [
  character.GetPosition().GetX(),
  character.GetPosition().GetZ(),
  character.GetPosition().GetY() - height / 2,
];

/** @type {import("./peers.js").Start} */
export async function start({ heights, position, move, radius, height, dt }) {
  const { Jolt, addSolid, addCharacter, gravity, near, solid, bodies, shapes, memory } = await newWorld();
  const side = heights.length + 1; // Jolt needs an even number
  const field = new Jolt.HeightFieldShapeSettings();
  field.mScale = new Jolt.Vec3(24, 1, 24);
  field.mSampleCount = side;
  for (let k = 0; k < side * side; k++) field.mHeightSamples.push_back(heights[k % side]?.[Math.floor(k / side)] ?? 0);
  addSolid(field.Create().Get(), 0, 0, 0);

  const origin = new Jolt.RVec3(position[0], height / 2, position[1]);
  const character = addCharacter(origin, radius, height);
  const velocity = new Jolt.Vec3(move[0], -9.8 * dt, move[1]);
  return {
    reset() {
      character.SetPosition(origin);
      character.SetLinearVelocity(velocity);
    },
    tick: () => character.Update(dt, gravity, near, solid, bodies, shapes, memory),
    where: () => feetOf(character, height),
  };
}

/** @type {import("./peers.js").StartCourse} */
export async function startCourse({ triangles, cylinders, balls, position, moves, radius, height, stepUp, stepDown, dt }) {
  const { Jolt, addSolid, addCharacter, gravity, near, solid, bodies, shapes, memory } = await newWorld();
  const list = new Jolt.TriangleList();
  // Swapping two axes turns a triangle over, so its corners are reversed.
  for (const corners of triangles) list.push_back(new Jolt.Triangle(...corners.toReversed().map(([x, y, z]) => new Jolt.Vec3(x, z, y))));
  addSolid(new Jolt.MeshShapeSettings(list).Create().Get(), 0, 0, 0);
  for (const { Base, Radius, Height } of cylinders)
    addSolid(new Jolt.CylinderShape(Height / 2, Radius, 0.05), Base[0], Base[1], Base[2] + Height / 2);
  for (const { Centre, Radius } of balls) addSolid(new Jolt.SphereShape(Radius), Centre[0], Centre[1], Centre[2]);

  const origin = new Jolt.RVec3(position[0], position[2] + height / 2, position[1]);
  const character = addCharacter(origin, radius, height);
  const steps = new Jolt.ExtendedUpdateSettings();
  steps.mWalkStairsStepUp = new Jolt.Vec3(0, stepUp, 0);
  steps.mStickToFloorStepDown = new Jolt.Vec3(0, -stepDown, 0);
  const velocities = moves.map(([east, north]) => new Jolt.Vec3(east, -9.8 * dt, north));
  let tick = 0;
  return {
    reset() {
      character.SetPosition(origin);
      tick = 0;
    },
    tick() {
      character.SetLinearVelocity(velocities[tick++]);
      // Update alone neither climbs a step nor keeps to a ramp that goes down.
      character.ExtendedUpdate(dt, gravity, steps, near, solid, bodies, shapes, memory);
    },
    where: () => feetOf(character, height),
  };
}
