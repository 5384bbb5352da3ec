// Runs in the page, once bundled: three.js's picture of a model, from the place of our perspective camera.
import * as THREE from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const CELL = 1280;
let renderer;

/** The model stands on the origin and faces +x, at `scale` units to a metre. */
globalThis.threePicture = async ({ url, animation, seconds, hide = [], scale, camera, size }) => {
  const { scene: model, animations } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).loadAsync(url);
  for (const name of hide) model.getObjectByName(name).visible = false;
  model.traverse((it) => Object.assign(it, { frustumCulled: false }));
  const mixer = new THREE.AnimationMixer(model);
  if (animation) {
    const action = mixer.clipAction(animations.find(({ name }) => name === animation));
    Object.assign(action, { loop: THREE.LoopOnce, clampWhenFinished: true }).play();
  }
  mixer.update(seconds);

  const metres = ([x, y, z]) => new THREE.Vector3(-y, z, x).multiplyScalar(CELL / scale);
  const [yaw, pitch] = [camera.yaw, camera.pitch].map(THREE.MathUtils.degToRad);
  const back = [Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch)];
  const eye = new THREE.PerspectiveCamera(camera.fov, 1, 0.1, 1000);
  eye.position.copy(metres(camera.center.map((it, axis) => it + camera.distance * back[axis])));
  eye.lookAt(metres(camera.center));

  renderer ??= new THREE.WebGLRenderer({ alpha: true, antialias: true });
  renderer.setSize(size, size);
  renderer.render(new THREE.Scene().add(model, new THREE.AmbientLight(0xffffff, Math.PI)), eye);
  return renderer.domElement.toDataURL();
};
