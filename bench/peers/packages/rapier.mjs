// A pair takes the larger restitution and jointed bodies do not collide, as in the other engines.
export async function load(job, name) {
  const rapier = (await import(name)).default;
  await rapier.init();
  const { CoefficientCombineRule, ColliderDesc, JointData, RigidBodyDesc, World } = rapier;
  const world = new World(job.gravity);

  const bodies = job.bodies.map((def) => {
    const body = world.createRigidBody(
      RigidBodyDesc[{ dynamic: 'dynamic', static: 'fixed', kinematic: 'kinematicVelocityBased' }[def.type]]()
        .setTranslation(def.position.x, def.position.y)
        .setRotation(def.angle)
        .setLinvel(def.velocity.x, def.velocity.y)
        .setAngvel(def.spin)
        .setCanSleep(job.sleep),
    );
    for (const { radius, size, offset, density, friction, restitution, collides } of def.shapes) {
      const collider = (radius ? ColliderDesc.ball(radius) : ColliderDesc.cuboid(size.x / 2, size.y / 2))
        .setTranslation(offset.x, offset.y)
        .setDensity(density)
        .setFriction(friction)
        .setRestitution(restitution)
        .setRestitutionCombineRule(CoefficientCombineRule.Max);
      world.createCollider(collides ? collider : collider.setCollisionGroups(0), body);
    }
    return body;
  });
  for (const { a, b, anchor } of job.hinges) {
    const arm = (i) => {
      const { position, angle } = job.bodies[i];
      const [x, y] = [anchor.x - position.x, anchor.y - position.y];
      return { x: x * Math.cos(angle) + y * Math.sin(angle), y: y * Math.cos(angle) - x * Math.sin(angle) };
    };
    world.createImpulseJoint(JointData.revolute(arm(a), arm(b)), bodies[a], bodies[b], true).setContactsEnabled(false);
  }
  const reused = { x: 0, y: 0 };
  return {
    step: () => world.step(),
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
