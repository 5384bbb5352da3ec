// An ordinary three.js scene, with one group whose children use Runemason's axes.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const SKY = 0xc4dcec;

export const renderer = new THREE.WebGLRenderer({ canvas: document.querySelector("canvas"), antialias: true });
renderer.shadowMap.enabled = true;

// Runemason is left-handed with z up, and three.js right-handed with y up. Swapping y and z turns one into the other.
export const stage = new THREE.Group();
stage.matrixAutoUpdate = false;
stage.matrix.set(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1);

const sun = new THREE.DirectionalLight(0xfff0d8, 2.8);
sun.position.set(-10, 22, 18);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
sun.shadow.normalBias = 0.03;
Object.assign(sun.shadow.camera, { left: -20, right: 20, top: 20, bottom: -20 });

export const scene = new THREE.Scene().add(stage, sun, new THREE.HemisphereLight(0xdcebff, 0x9a8a70, 1.7));
scene.background = new THREE.Color(SKY);
scene.fog = new THREE.Fog(SKY, 18, 44);

export const camera = new THREE.PerspectiveCamera(40, 1, 0.5, 100);
camera.position.set(6, 6.5, 10);
const orbit = new OrbitControls(camera, renderer.domElement);
Object.assign(orbit, { maxPolarAngle: 1.45, minDistance: 3, maxDistance: 28 });
orbit.mouseButtons = { MIDDLE: THREE.MOUSE.PAN, RIGHT: THREE.MOUSE.ROTATE };
orbit.touches = { TWO: THREE.TOUCH.DOLLY_ROTATE };
orbit.target.set(0.5, 2.2, 0);
orbit.update();

function fit() {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", fit);
fit();
