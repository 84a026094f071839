import { type Box3, type OrthographicCamera, type Vector2, Vector3 } from "three";

export interface FitOptions {
  /** Where spare height leaves the board: 0 is the top of the slot, 1 the bottom. */
  align?: number;
  /** The most pixels to one world unit, so that a tiny board does not get giant pieces. */
  maxScale?: number;
}

/**
 * Set a camera's frustum so that `bounds` fills `slot`, on a canvas of `size`, without moving the
 * camera. Returns the pixels to one world unit.
 */
export function fitCamera(
  camera: OrthographicCamera,
  bounds: Box3,
  slot: DOMRect,
  size: Vector2,
  { align = 0.5, maxScale = Infinity }: FitOptions = {},
): number {
  camera.updateMatrixWorld();
  const seen = bounds.clone().applyMatrix4(camera.matrixWorldInverse);
  const extent = seen.getSize(new Vector3());
  const scale = Math.min(slot.width / extent.x, slot.height / extent.y, maxScale);
  camera.left = seen.min.x - (slot.left + (slot.width - extent.x * scale) / 2) / scale;
  camera.top = seen.max.y + (slot.top + (slot.height - extent.y * scale) * align) / scale;
  camera.right = camera.left + size.x / scale;
  camera.bottom = camera.top - size.y / scale;
  camera.updateProjectionMatrix();
  return scale;
}
