import { type BufferGeometry, MeshStandardMaterial } from "three";
import { roundedRect } from "../../../stage/outlines.ts";
import { loft } from "../../../stage/shapes.ts";

/** How far a cube's face stands out from its middle. */
export const FACE = 0.47;

/**
 * Toy plastic. The extra term is the reflection of a studio light: an environment map would do the
 * same, but costs a slow phone several frames to prepare.
 */
export function plastic(): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ roughness: 0.4, metalness: 0.1, vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <opaque_fragment>",
      `float gleam = smoothstep(.925, .975, dot(normal, normalize(vec3(-.42, .58, .7))));
       outgoingLight = mix(outgoingLight, vec3(1.), gleam * .6 * min(1., 4. * length(diffuseColor.rgb)));
       $&`,
    );
  };
  return material;
}

/** A rounded cube with a pillowed face, darker towards the back where its neighbours shade it. */
export function cubeGeometry(steps = 3): BufferGeometry {
  return loft(
    roundedRect(0.965, 0.965, 0.2, steps),
    [
      [0, -0.45, "#909090"],
      [0, 0.26, "#dcdcdc"],
      [0.035, 0.39, "#fff"],
      [0.125, FACE - 0.015],
    ],
    FACE + 0.01,
  );
}
