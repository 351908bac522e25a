// Jolt's CharacterVirtual on a fixture's terrain. Jolt's y is up, so the fixture's y is its z.

// Only "make bench" installs it, so it is named where the type checker does not follow.
const LIBRARY = "./node_modules/jolt-physics/dist/jolt-physics.wasm.js";

/** @type {import("./peers.js").Start} */
export async function start({ heights, position, move, radius, height, dt }) {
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

  const side = heights.length + 1; // Jolt needs an even number
  const field = new Jolt.HeightFieldShapeSettings();
  field.mScale = new Jolt.Vec3(24, 1, 24);
  field.mSampleCount = side;
  for (let k = 0; k < side * side; k++) field.mHeightSamples.push_back(heights[k % side]?.[Math.floor(k / side)] ?? 0);
  const upright = new Jolt.Quat(0, 0, 0, 1);
  const ground = new Jolt.BodyCreationSettings(field.Create().Get(), new Jolt.RVec3(0, 0, 0), upright, Jolt.EMotionType_Static, 0);
  system.GetBodyInterface().CreateAndAddBody(ground, Jolt.EActivation_DontActivate);

  const body = new Jolt.CharacterVirtualSettings();
  body.mShape = new Jolt.CapsuleShape(height / 2 - radius, radius);
  body.mMaxSlopeAngle = (48.38 * Math.PI) / 180;
  const origin = new Jolt.RVec3(position[0], height / 2, position[1]);
  const character = new Jolt.CharacterVirtual(body, origin, upright, system);
  const velocity = new Jolt.Vec3(move[0], -9.8 * dt, move[1]);
  const gravity = new Jolt.Vec3(0, -9.8, 0);
  const near = new Jolt.DefaultBroadPhaseLayerFilter(world.GetObjectVsBroadPhaseLayerFilter(), 1);
  const solid = new Jolt.DefaultObjectLayerFilter(world.GetObjectLayerPairFilter(), 1);
  const [bodies, shapes, memory] = [new Jolt.BodyFilter(), new Jolt.ShapeFilter(), world.GetTempAllocator()];
  return {
    reset() {
      character.SetPosition(origin);
      character.SetLinearVelocity(velocity);
    },
    tick: () => character.Update(dt, gravity, near, solid, bodies, shapes, memory),
    where: () => [character.GetPosition().GetX(), character.GetPosition().GetZ(), character.GetPosition().GetY() - height / 2],
  };
}
