// A pair takes the larger restitution and jointed bodies do not collide, as in the other engines.
// It has no sprung axle, and no bound on a motor's effort, so a ragdoll's joints have no friction.
export async function load(job, name) {
  const rapier = (await import(name)).default;
  await rapier.init();
  const { Ball, CoefficientCombineRule, ColliderDesc, JointData, Ray, RigidBodyDesc, World } = rapier;
  const world = new World(job.gravity);

  const colliderOf = ({ radius, size, capsule }) => {
    if (!capsule) return radius ? ColliderDesc.ball(radius) : ColliderDesc.cuboid(size.x / 2, size.y / 2);
    const { x, y } = capsule.to;
    return ColliderDesc.capsule(Math.hypot(x, y), capsule.radius).setRotation(Math.atan2(-x, y));
  };
  const create = (def) => {
    const body = world.createRigidBody(
      RigidBodyDesc[{ dynamic: 'dynamic', static: 'fixed', kinematic: 'kinematicVelocityBased' }[def.type]]()
        .setTranslation(def.position.x, def.position.y)
        .setRotation(def.angle)
        .setLinvel(def.velocity.x, def.velocity.y)
        .setAngvel(def.spin)
        .setCanSleep(job.sleep),
    );
    for (const { offset, density, friction, restitution, collides, ...geometry } of def.shapes) {
      const collider = colliderOf(geometry)
        .setTranslation(offset.x, offset.y)
        .setDensity(density)
        .setFriction(friction)
        .setRestitution(restitution)
        .setRestitutionCombineRule(CoefficientCombineRule.Max);
      world.createCollider(collides ? collider : collider.setCollisionGroups(0), body);
    }
    return body;
  };
  const bodies = job.bodies.map(create);
  for (const { a, b, anchor, limit } of job.hinges) {
    const arm = (i) => {
      const { position, angle } = job.bodies[i];
      const [x, y] = [anchor.x - position.x, anchor.y - position.y];
      return { x: x * Math.cos(angle) + y * Math.sin(angle), y: y * Math.cos(angle) - x * Math.sin(angle) };
    };
    const joint = world.createImpulseJoint(JointData.revolute(arm(a), arm(b)), bodies[a], bodies[b], true);
    joint.setContactsEnabled(false);
    if (limit) joint.setLimits(...limit);
  }
  const reused = { x: 0, y: 0 };
  return {
    step: () => world.step(),
    renew(i) {
      world.removeRigidBody(bodies[i]);
      bodies[i] = create(job.bodies[i]);
    },
    cast: ({ from, travel, radius }) =>
      (radius
        ? world.castShape(from, 0, travel, new Ball(radius), 0, 1, true)?.time_of_impact
        : world.castRay(new Ray(from, travel), 1, true)?.timeOfImpact) ?? 1,
    readPoses(poses) {
      bodies.forEach((body, i) => {
        const { x, y } = body.translation(reused);
        poses[3 * i] = x;
        poses[3 * i + 1] = y;
        poses[3 * i + 2] = body.rotation();
      });
    },
    sample(i) {
      const [position, velocity] = [bodies[i].translation(), bodies[i].linvel()];
      return [position.x, position.y, bodies[i].rotation(), velocity.x, velocity.y];
    },
  };
}
