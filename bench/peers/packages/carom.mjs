// Our own package, as scripts/bench installs it from the tarball.
export async function load(job) {
  const { World } = await import('carom');
  const world = new World({ gravity: job.gravity, sleep: job.sleep });

  const create = ({ spin, shapes, ...body }) =>
    world.createBody({
      ...body,
      angularVelocity: spin,
      shapes: shapes.map(({ radius, size, ...shape }) => ({ ...shape, circle: radius, box: size })),
    });
  const bodies = job.bodies.map(create);
  for (const { a, b, ...hinge } of job.hinges) {
    world.createJoint({ type: 'revolute', bodies: [bodies[a], bodies[b]], referenceAngle: 0, ...hinge });
  }
  for (const { a, b, stiffness, damping, motor } of job.axles) {
    const anchor = job.bodies[b].position;
    world.createJoint({ type: 'wheel', bodies: [bodies[a], bodies[b]], anchor, stiffness, damping, motor });
  }
  return {
    step: () => world.step(),
    readPoses: (poses) => world.poses(poses),
    renew(i) {
      bodies[i].destroy();
      bodies[i] = create(job.bodies[i]);
    },
    cast({ from, travel, radius }) {
      const hit = radius
        ? world.castShape({ circle: radius, position: from }, travel)
        : world.castRay(from, { x: from.x + travel.x, y: from.y + travel.y });
      return hit?.fraction ?? 1;
    },
    sample(i) {
      const { position, angle, velocity } = bodies[i];
      return [position.x, position.y, angle, velocity.x, velocity.y];
    },
  };
}
