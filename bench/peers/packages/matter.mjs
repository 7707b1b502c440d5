// Matter.js is tuned for pixels and milliseconds, so it gets 100 px a metre. Its air friction is turned off.
// It has no kinematic bodies: a static one is turned by hand, as its manual advises.
export async function load(job) {
  const { Bodies, Body, Composite, Constraint, Engine, Vector } = (await import('matter-js')).default;
  const px = (v) => Vector.mult(v, 100);
  const engine = Engine.create({ enableSleeping: job.sleep, gravity: { ...px(job.gravity), scale: 1e-6 } });

  const bodies = job.bodies.map((def) => {
    const { density, friction, restitution, collides } = def.shapes[0];
    const parts = def.shapes.map((shape) => {
      const { x, y } = px(Vector.add(def.position, shape.offset));
      const options = { density: density / 1000 };
      if (shape.radius) return Bodies.circle(x, y, 100 * shape.radius, options);
      return Bodies.rectangle(x, y, 100 * shape.size.x, 100 * shape.size.y, options);
    });
    const body = parts.length === 1 ? parts[0] : Body.create({ parts });
    Body.setAngle(body, def.angle);
    Body.setStatic(body, def.type !== 'dynamic');
    Object.assign(body, { friction, restitution, frictionAir: 0 });
    if (!collides) body.collisionFilter.mask = 0;
    Body.setVelocity(body, Vector.div(px(def.velocity), 60));
    return body;
  });
  const hinges = job.hinges.map(({ a, b, anchor }) => {
    const arm = (i) => Vector.sub(px(anchor), bodies[i].position);
    return Constraint.create({ bodyA: bodies[a], bodyB: bodies[b], pointA: arm(a), pointB: arm(b), length: 0 });
  });
  Composite.add(engine.world, [...bodies, ...hinges]);
  const kinematic = [...job.bodies.keys()].filter((i) => job.bodies[i].type === 'kinematic');
  return {
    step() {
      for (const i of kinematic) Body.setAngle(bodies[i], bodies[i].angle + job.bodies[i].spin / 60, true);
      Engine.update(engine, 1000 / 60);
    },
    readPoses(poses) {
      bodies.forEach(({ position, angle }, i) => {
        poses[3 * i] = position.x / 100;
        poses[3 * i + 1] = position.y / 100;
        poses[3 * i + 2] = angle;
      });
    },
    sample(i) {
      const { position, angle } = bodies[i];
      const velocity = Body.getVelocity(bodies[i]);
      return [position.x / 100, position.y / 100, angle, velocity.x * 0.6, velocity.y * 0.6];
    },
  };
}
