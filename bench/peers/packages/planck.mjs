export async function load(job) {
  const { Box, Circle, RevoluteJoint, World } = await import('planck');
  const world = new World({ gravity: job.gravity, allowSleep: job.sleep });

  const bodies = job.bodies.map(({ type, position, angle, velocity, spin, shapes }) => {
    const body = world.createBody({ type, position, angle });
    for (const { radius, size, offset, density, friction, restitution, collides } of shapes) {
      const shape = radius ? new Circle(offset, radius) : new Box(size.x / 2, size.y / 2, offset, 0);
      body.createFixture(shape, { density, friction, restitution, filterMaskBits: collides ? 0xffff : 0 });
    }
    body.setLinearVelocity(velocity);
    body.setAngularVelocity(spin);
    return body;
  });
  for (const { a, b, anchor } of job.hinges) world.createJoint(new RevoluteJoint({}, bodies[a], bodies[b], anchor));
  return {
    step: () => world.step(1 / 60),
    readPoses(poses) {
      bodies.forEach((body, i) => {
        const { x, y } = body.getPosition();
        poses[3 * i] = x;
        poses[3 * i + 1] = y;
        poses[3 * i + 2] = body.getAngle();
      });
    },
    sample(i) {
      const [position, velocity] = [bodies[i].getPosition(), bodies[i].getLinearVelocity()];
      return [position.x, position.y, bodies[i].getAngle(), velocity.x, velocity.y];
    },
  };
}
