// Our own package, as scripts/bench installs it from the tarball.
export async function load(job) {
  const { World } = await import('carom');
  const world = new World({ gravity: job.gravity, sleep: job.sleep });

  const bodies = job.bodies.map(({ spin, shapes, ...body }) =>
    world.createBody({
      ...body,
      angularVelocity: spin,
      shapes: shapes.map(({ radius, size, ...shape }) => ({ ...shape, circle: radius, box: size })),
    }),
  );
  for (const { a, b, anchor } of job.hinges) {
    world.createJoint({ type: 'revolute', bodies: [bodies[a], bodies[b]], anchor, referenceAngle: 0 });
  }
  return {
    step: () => world.step(),
    readPoses: (poses) => world.poses(poses),
    sample(i) {
      const { position, angle, velocity } = bodies[i];
      return [position.x, position.y, angle, velocity.x, velocity.y];
    },
  };
}
