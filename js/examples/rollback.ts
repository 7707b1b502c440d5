import { type Body, type Checkpoint, Loop, type Vec2, World, direction } from 'carom';
import { DebugRenderer } from 'carom/debug';

/** Steps that an input takes to arrive: 200 ms. */
const delay = 12;

/** One player's machine. An input is the point that a mallet heads for. */
class Peer {
  world = new World({ gravity: [0, 0] });
  mallets: Body[];
  inbox: { step: number; input: Vec2 }[] = [];
  /** The steps whose other input is still a guess. */
  unsure: { before: Checkpoint; mine: Vec2 }[] = [];
  theirs = { x: 0, y: 0 };
  step = 0;
  rollbacks = 0;
  /** Of the last steps for which both inputs are known. */
  hashes = new Map<number, string>();

  constructor(readonly me: number) {
    const corners = [[-3, -4], [3, -4], [3, 4], [-3, 4]];
    const walls = corners.map((to, i) => ({
      segment: { from: corners[(i + 3) % 4], to },
    }));
    this.world.createBody({ type: 'static', shapes: walls });
    this.mallets = ['amber', 'blue'].map((colour, i) =>
      this.world.createBody({
        position: [0, 6 * i - 3], colour, shapes: [{ circle: 0.5 }],
      }),
    );
    for (let i = 0; i < 9; ++i) {
      const shapes = [{ circle: 0.28, restitution: 0.9 }];
      const position = [(i % 3) - 1, Math.floor(i / 3) - 1];
      this.world.createBody({ position, colour: 'green', linearDrag: 0.3, shapes });
    }
  }

  /** Notes the moment, and applies both inputs to the coming step. */
  prepare(mine: Vec2) {
    this.unsure.push({ before: this.world.checkpoint(), mine });
    this.mallets.forEach((mallet, player) => {
      const { x, y } = player === this.me ? mine : this.theirs;
      const { position, velocity } = mallet;
      mallet.applyForce([
        60 * (x - position.x) - 10 * velocity.x,
        60 * (y - position.y) - 10 * velocity.y,
      ]);
    });
  }

  /** Goes back to the step of an input that has arrived, and plays on from there. */
  receive(step: number, input: Vec2) {
    const wrong = input.x !== this.theirs.x || input.y !== this.theirs.y;
    this.theirs = input;
    if (wrong) {
      const again = this.unsure.splice(0);
      this.world.restore(again[0].before);
      for (const { mine } of again) {
        this.prepare(mine);
        this.world.step();
      }
      ++this.rollbacks;
    }
    this.unsure.shift();
    // Now and then, take the hash of a moment that is settled.
    if (step % 30 === 0) {
      const now = this.world.checkpoint();
      this.world.restore(this.unsure[0]?.before ?? now);
      this.hashes.set(step, this.world.hash()).delete(step - 300);
      this.world.restore(now);
    }
  }
}

export function play(canvases: HTMLCanvasElement[], status: HTMLElement) {
  const peers = [new Peer(0), new Peer(1)];
  return canvases.map((canvas, me) => {
    const [peer, other] = [peers[me], peers[1 - me]];
    const view = [[-3.2, -4.2], [3.2, 4.2]];
    const renderer = new DebugRenderer(canvas, peer.world, { view, drag: false });
    let pointer: Vec2 | undefined;
    canvas.style.touchAction = 'none';
    canvas.onpointermove = (event) => (pointer = renderer.toWorld(event));
    canvas.onpointerleave = () => (pointer = undefined);

    return new Loop(peer.world, {
      beforeStep() {
        while (peer.inbox[0]?.step + delay <= peer.step) {
          const { step, input } = peer.inbox.shift()!;
          peer.receive(step, input);
        }
        const wander = direction(Math.floor(peer.step / 40) * (2.4 + me) + 3 * me);
        const input = pointer ?? { x: 2.2 * wander.x, y: 3 * wander.y };
        other.inbox.push({ step: peer.step++, input });
        peer.prepare(input);
      },
      render(poses) {
        renderer.draw(poses);
        const step = [...peer.hashes.keys()].filter((n) => other.hashes.has(n)).pop();
        if (step === undefined) return;
        const [a, b] = peers.map(({ hashes }) => hashes.get(step)!);
        const verdict = `${a.slice(0, 6)} ${a === b ? '=' : '≠'} ${b.slice(0, 6)}`;
        const rollbacks = peer.rollbacks + other.rollbacks;
        status.textContent = `Step ${step}: ${verdict}, ${rollbacks} rollbacks`;
      },
    });
  });
}
