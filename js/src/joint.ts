import type { Body } from './body.js';
import type { Reply } from './codec.js';
import type { Core } from './core.js';
import type { Driven, JointChanges, JointDefinition, JointType, Label, Vec2, Vec2Like } from './definitions.js';
import { refuse, renaming } from './errors.js';
import type { Handle } from './handles.js';
import type { Call } from './instance.js';
import { defineJoint } from './joint-definition.js';
import { copyLabel } from './labels.js';
import * as layouts from './layouts.js';

/** Where each part of the engine's `JointState` lies in a reply. */
const enum At {
  anchors = 0,
  force = 4,
  torque = 6,
  angle = 7,
  angularSpeed = 8,
  travel = 9,
  travelSpeed = 10,
}

interface Anchored {
  localAnchors: [Vec2, Vec2];
}

/** @internal Gives a joint the keys of a checked definition that the engine ignores. */
export function labelJoint(joint: Joint, definition: Label & Driven): Joint {
  joint.drive = definition.motor?.drive ?? joint.drive;
  return copyLabel(joint, definition);
}

/** A joint, from `world.createJoint`. It is destroyed with either body, or when it breaks. Its calls then throw. */
export class Joint<Type extends JointType = JointType> {
  readonly #core: Core;
  /** Yours to set. A snapshot holds none of these. */
  name: string | undefined;
  colour: string | undefined;
  /** The speed at which the Sandbox's right arrow runs its motor; 0 if it does not. */
  drive = 0;

  /** @internal */
  constructor(
    core: Core,
    /** Small, and unique among the world's living joints. */
    readonly index: number,
  ) {
    this.#core = core;
  }

  get destroyed(): boolean {
    const handle = this.#core.joints.lookUp(this as Joint);
    return !handle || this.#core.disposed || !this.#core.call('joint_exists', handle).number();
  }

  get type(): Type {
    return layouts.jointTypes[this.#call('joint_definition').number()] as Type;
  }

  /** Two, or one that it joins to the world. */
  get bodies(): readonly Body[] {
    return this.definition().bodies;
  }

  /** Where its two ends are in the world. */
  get anchors(): [Vec2, Vec2] {
    const reply = this.#state(At.anchors);
    return [reply.vector(), reply.vector()];
  }

  /** On the second body, at its anchor: the mean over the last step, impacts included. */
  get force(): Vec2 {
    return this.#state(At.force).vector();
  }

  get torque(): number {
    return this.#state(At.torque).number();
  }

  /** That of the second body, less that of the first, less `referenceAngle`. */
  get angle(): number {
    return this.#state(At.angle).number();
  }

  get angularSpeed(): number {
    return this.#state(At.angularSpeed).number();
  }

  /** Along the axis of a slider or a wheel; a pulley's whole length; otherwise the distance between its ends. */
  get travel(): number {
    return this.#state(At.travel).number();
  }

  get travelSpeed(): number {
    return this.#state(At.travelSpeed).number();
  }

  /** With `localAnchors` and `localAxis`, however they were given. `createJoint` takes it. */
  definition(): JointDefinition<Type> & Anchored {
    const reply = this.#call('joint_definition');
    const fields = layouts.joints[reply.number()].read(reply.skip(-1));
    const handles = (fields.bodies as Handle[]).filter(([index]) => index > 0);
    fields.bodies = handles.map((handle) => this.#core.bodies.find(handle));
    return copyLabel(fields, this) as unknown as JointDefinition<Type> & Anchored;
  }

  /** Changes the keys that are given, and keeps the rest. `null` takes away a motor, a limit or a breaking load. */
  set(changes: JointChanges<Type>): void {
    const { type, bodies } = this.definition();
    defineJoint(this.#core, changes, { handle: this.#handle(), type, bodies });
    labelJoint(this as Joint, changes as Label);
  }

  /** Changes the speed of the motor that it has, and keeps its effort. */
  setMotorSpeed(speed: number): void {
    const { motor } = this.definition() as Driven;
    if (!motor) refuse('motor', 'is missing: set one first');
    this.set({ motor: { ...motor, speed: speed ?? NaN } } as unknown as JointChanges<Type>);
  }

  /** Moves its first end to a point of the world. For a drag, that is where it pulls to. */
  setTarget(target: Vec2Like): void {
    const { bodies, localAnchors } = this.definition();
    renaming(
      (field) => field.replace(/^(point|localAnchors(\[0])?)/, 'target'),
      () => {
        const first = bodies.length === 2 ? bodies[0].toLocal(target) : target;
        this.set({ localAnchors: [first, localAnchors[1]] } as unknown as JointChanges<Type>);
      },
    );
  }

  destroy(): void {
    this.#call('joint_destroy');
  }

  #handle(): Handle {
    return this.#core.joints.handleOf(this as Joint);
  }

  #state(part: At): Reply {
    return this.#call('joint_state').skip(part);
  }

  #call(name: Call): Reply {
    return this.#core.call(name, this.#handle());
  }
}
