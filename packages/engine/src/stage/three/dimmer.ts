/** Dusk and night in a scene that was lit for the day. */
import { Color, HemisphereLight, Light, Mesh, MeshBasicMaterial, type Scene } from 'three';

/** Returns what multiplies the lights by one colour, and the sky and fog by another. White is day. */
export function createDimmer(scene: Scene): (light: string, sky: string) => void {
  const lights = new Set<Color>();
  const skies = new Set<Color>(scene.fog ? [scene.fog.color] : []);
  scene.traverse((object) => {
    if (object instanceof Light) lights.add(object.color);
    if (object instanceof HemisphereLight) lights.add(object.groundColor);
    if (object instanceof Mesh && object.material instanceof MeshBasicMaterial)
      skies.add(object.material.color);
  });
  const dimmed = [...lights, ...skies].map((color) => ({
    color,
    byDay: color.clone(),
    isSky: skies.has(color),
  }));
  const tint = new Color();
  return (light, sky) => {
    for (const { color, byDay, isSky } of dimmed)
      color.copy(byDay).multiply(tint.set(isSky ? sky : light));
  };
}
