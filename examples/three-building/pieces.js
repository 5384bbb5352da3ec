// Shows a world's pieces and a plan's ghosts, in Runemason's axes.
import * as THREE from "three";

const PAINTED = new THREE.MeshLambertMaterial({ vertexColors: true });
const REFUSED = "#ff28be";
const GRAVITY = 12;

export class BuildingView extends THREE.Group {
  /** By id. Each has its piece in `userData`. */
  meshes = new Map();
  ghosts = new THREE.Group();
  debris = new THREE.Group();
  #world;
  #builder;
  #tracker;
  #plan;
  #showsStability = false;
  #cache = new Map();

  constructor(world, builder) {
    super();
    this.#world = world;
    this.#builder = builder;
    this.#tracker = world.trackPieces();
    this.add(this.ghosts, this.debris);
  }

  update(plan, seconds) {
    const { reset, added, changed, removed } = this.#tracker.changes();
    if (reset) {
      for (const mesh of this.meshes.values()) mesh.removeFromParent();
      this.meshes.clear();
    }
    for (const id of removed) {
      const mesh = this.meshes.get(id);
      mesh.userData = { speed: 0, spin: new THREE.Vector3().randomDirection() };
      this.debris.add(mesh);
      this.meshes.delete(id);
    }
    for (const piece of [...added, ...changed]) {
      this.meshes.get(piece.id)?.removeFromParent();
      const mesh = this.#meshOf(piece, this.#materialOf(piece));
      mesh.castShadow = mesh.receiveShadow = true;
      this.meshes.set(piece.id, mesh);
      this.add(mesh);
    }
    if (plan !== this.#plan) this.#showPlan(plan);
    for (const mesh of [...this.debris.children]) {
      mesh.userData.speed += GRAVITY * seconds;
      mesh.position.z -= mesh.userData.speed * seconds;
      mesh.rotateOnAxis(mesh.userData.spin, 1.5 * seconds);
      if (mesh.position.z < -2) mesh.removeFromParent();
    }
  }

  showStability(isShown) {
    this.#showsStability = isShown;
    for (const mesh of this.meshes.values()) mesh.material = this.#materialOf(mesh.userData);
  }

  #showPlan(plan) {
    this.#plan = plan;
    // What would be removed or would fall has no stability left, like a ghost that is refused.
    const gone = plan.command?.type === "remove" ? this.#world.previewBuild(plan.command).gone : [];
    const doomed = gone.map((id) => ({ ...this.#world.piece(id), stability: null }));
    this.ghosts.clear();
    for (const ghost of [...plan.ghosts, ...doomed]) {
      this.ghosts.add(this.#meshOf(ghost, this.#tint(ghost.stability, 0.65)));
    }
  }

  #meshOf(piece, material) {
    const { kind, tier, yaw, mirror, twist, open, cell, offset = [4, 4, 0] } = piece;
    const key = [kind, tier, yaw, mirror, twist, open].join();
    const geometry = this.#cached(key, () => geometryOf(this.#world.pieceMesh(piece)));
    const mesh = new THREE.Mesh(geometry, material);
    mesh.position.fromArray(cell.map((low, axis) => low + offset[axis] / 8));
    mesh.userData = piece;
    return mesh;
  }

  #materialOf(piece) {
    return this.#showsStability ? this.#tint(piece.stability, 1) : PAINTED;
  }

  #tint(stability, opacity) {
    const color = stability === null ? REFUSED : this.#builder.stabilityColor(stability);
    const ghostly = { transparent: true, opacity, polygonOffset: true, polygonOffsetFactor: -1 };
    return this.#cached(color + opacity, () => new THREE.MeshLambertMaterial({ color, ...(opacity < 1 && ghostly) }));
  }

  #cached(key, make) {
    if (!this.#cache.has(key)) this.#cache.set(key, make());
    return this.#cache.get(key);
  }
}

function geometryOf({ positions, normals, colors, indices }) {
  const linear = Float32Array.from(colors, (srgb) => (srgb / 255) ** 2.2);
  return new THREE.BufferGeometry()
    .setAttribute("position", new THREE.BufferAttribute(positions, 3))
    .setAttribute("normal", new THREE.BufferAttribute(normals, 3))
    .setAttribute("color", new THREE.BufferAttribute(linear, 3))
    .setIndex(new THREE.BufferAttribute(indices, 1));
}
