export async function load(job) {
  const b2 = await (await import('box2d3-wasm')).default();
  const vector = ({ x, y }) => new b2.b2Vec2(x, y);
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity = vector(job.gravity);
  worldDef.enableSleep = job.sleep;
  const world = b2.b2CreateWorld(worldDef);

  const bodies = job.bodies.map((body) => {
    const def = b2.b2DefaultBodyDef();
    def.type = b2.b2BodyType[`b2_${body.type}Body`];
    def.position = vector(body.position);
    def.rotation = b2.b2MakeRot(0);
    def.rotation.c = Math.cos(body.angle);
    def.rotation.s = Math.sin(body.angle);
    def.linearVelocity = vector(body.velocity);
    def.angularVelocity = body.spin;
    const id = b2.b2CreateBody(world, def);
    for (const shape of body.shapes) {
      const shapeDef = b2.b2DefaultShapeDef();
      shapeDef.density = shape.density;
      shapeDef.material.friction = shape.friction;
      shapeDef.material.restitution = shape.restitution;
      if (!shape.collides) shapeDef.filter.maskBits = 0;
      if (shape.radius) {
        const circle = new b2.b2Circle();
        circle.radius = shape.radius;
        circle.center = vector(shape.offset);
        b2.b2CreateCircleShape(id, shapeDef, circle);
      } else {
        const box = b2.b2MakeOffsetBox(shape.size.x / 2, shape.size.y / 2, vector(shape.offset), b2.b2MakeRot(0));
        b2.b2CreatePolygonShape(id, shapeDef, box);
      }
    }
    return id;
  });
  for (const { a, b, anchor } of job.hinges) {
    const def = b2.b2DefaultRevoluteJointDef();
    def.base.bodyIdA = bodies[a];
    def.base.bodyIdB = bodies[b];
    def.base.localFrameA.p = b2.b2Body_GetLocalPoint(bodies[a], vector(anchor));
    def.base.localFrameB.p = b2.b2Body_GetLocalPoint(bodies[b], vector(anchor));
    b2.b2CreateRevoluteJoint(world, def);
  }
  return {
    step: () => b2.b2World_Step(world, 1 / 60, 4),
    readPoses(poses) {
      bodies.forEach((body, i) => {
        const position = b2.b2Body_GetPosition(body);
        const turn = b2.b2Body_GetRotation(body);
        poses[3 * i] = position.x;
        poses[3 * i + 1] = position.y;
        poses[3 * i + 2] = Math.atan2(turn.s, turn.c);
        position.delete();
        turn.delete();
      });
    },
    sample(i) {
      const position = b2.b2Body_GetPosition(bodies[i]);
      const turn = b2.b2Body_GetRotation(bodies[i]);
      const velocity = b2.b2Body_GetLinearVelocity(bodies[i]);
      const sample = [position.x, position.y, Math.atan2(turn.s, turn.c), velocity.x, velocity.y];
      for (const copy of [position, turn, velocity]) copy.delete();
      return sample;
    },
  };
}
