// The yardstick for a first visit: Three.js drawing one lit, instanced board, with no rules and no art.
import * as THREE from "three";

const [COLUMNS, ROWS] = [10, 12];
const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const cubes = new THREE.InstancedMesh(
  new THREE.BoxGeometry(0.9, 0.9, 0.9),
  new THREE.MeshStandardMaterial(),
  COLUMNS * ROWS,
);
for (let n = 0; n < cubes.count; n++) {
  cubes.setMatrixAt(n, new THREE.Matrix4().setPosition((n % COLUMNS) - 4.5, Math.floor(n / COLUMNS) - 5.5, -5));
  cubes.setColorAt(n, new THREE.Color().setHSL((n % 5) / 5, 1, 0.5));
}
const scene = new THREE.Scene().add(cubes, new THREE.AmbientLight(), new THREE.DirectionalLight());
const height = (5 * innerHeight) / innerWidth;
requestAnimationFrame(() => {
  renderer.render(scene, new THREE.OrthographicCamera(-5, 5, height, -height));
  document.body.dataset.state = "ready";
});
