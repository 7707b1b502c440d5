let b2;

export async function load(job) {
  b2 ??= await (await import('box2d3-wasm')).default();
  const vector = ({ x, y }) => new b2.b2Vec2(x, y);
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity = vector(job.gravity);
  worldDef.enableSleep = job.sleep;
  const world = b2.b2CreateWorld(worldDef);

  const create = (body) => {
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
      } else if (shape.capsule) {
        const capsule = new b2.b2Capsule();
        capsule.center1 = vector(shape.capsule.from);
        capsule.center2 = vector(shape.capsule.to);
        capsule.radius = shape.capsule.radius;
        b2.b2CreateCapsuleShape(id, shapeDef, capsule);
      } else {
        const box = b2.b2MakeOffsetBox(shape.size.x / 2, shape.size.y / 2, vector(shape.offset), b2.b2MakeRot(0));
        b2.b2CreatePolygonShape(id, shapeDef, box);
      }
    }
    return id;
  };
  const bodies = job.bodies.map(create);
  const joined = (def, { a, b, motor }, anchor) => {
    def.base.bodyIdA = bodies[a];
    def.base.bodyIdB = bodies[b];
    def.base.localFrameA.p = b2.b2Body_GetLocalPoint(bodies[a], vector(anchor));
    def.base.localFrameB.p = b2.b2Body_GetLocalPoint(bodies[b], vector(anchor));
    if (motor) Object.assign(def, { enableMotor: true, motorSpeed: motor.speed, maxMotorTorque: motor.maxEffort });
    return def;
  };
  for (const hinge of job.hinges) {
    const def = joined(b2.b2DefaultRevoluteJointDef(), hinge, hinge.anchor);
    if (hinge.limit) Object.assign(def, { enableLimit: true, lowerAngle: hinge.limit[0], upperAngle: hinge.limit[1] });
    b2.b2CreateRevoluteJoint(world, def);
  }
  for (const axle of job.axles) {
    const def = joined(b2.b2DefaultWheelJointDef(), axle, job.bodies[axle.b].position);
    def.base.localFrameA.q = b2.b2MakeRot(Math.PI / 2);
    Object.assign(def, { enableSpring: true, hertz: axle.hertz, dampingRatio: axle.dampingRatio });
    b2.b2CreateWheelJoint(world, def);
  }
  const [origin, way, filter] = [new b2.b2Vec2(), new b2.b2Vec2(), b2.b2DefaultQueryFilter()];
  return {
    step: () => b2.b2World_Step(world, 1 / 60, 4),
    renew(i) {
      b2.b2DestroyBody(bodies[i]);
      bodies[i] = create(job.bodies[i]);
    },
    cast({ from, travel, radius }) {
      origin.Set(from.x, from.y);
      way.Set(travel.x, travel.y);
      let first = 1;
      if (radius) {
        const circle = b2.b2MakeProxy(origin, 1, radius);
        b2.b2World_CastShape(world, circle, way, filter, (hit) => (first = hit.fraction));
        circle.delete();
      } else {
        const ray = b2.b2World_CastRayClosest(world, origin, way, filter);
        if (ray.hit) first = ray.fraction;
        ray.delete();
      }
      return first;
    },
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
