// Shows a world's overlays and missiles as sprites, each with its light on the floor.
import { Assets, FillGradient, Graphics, GraphicsContext, Matrix, Rectangle, Sprite, Texture } from "pixi.js";
import { project } from "./arena.js";

/** The pixels of a beam's art from one end to the other, and of a flat overlay's to a cell. */
const BEAM_PIXELS = 128;
const CELL_PIXELS = 80 * Math.SQRT2;

/** A texture for each of the world's sprites, by overlay, direction and frame. A blank frame has none. */
export async function loadTextures(world) {
  const sprites = Object.entries(await world.overlaySprites());
  const urls = new Set(sprites.flatMap(([, directions]) => directions.flat().map(({ page }) => page)));
  const pages = await Assets.load([...urls].map((src) => ({ src, parser: "texture" })));
  const textureOf = ({ page, x, y, width, height, anchorX, anchorY }) => {
    const [frame, defaultAnchor] = [new Rectangle(x, y, width, height), { x: -anchorX / width, y: -anchorY / height }];
    return width * height > 0 ? new Texture({ source: pages[page].source, frame, defaultAnchor }) : undefined;
  };
  return new Map(sprites.map(([name, directions]) => [name, directions.map((frames) => frames.map(textureOf))]));
}

export class Effects {
  #arena;
  #textures;
  /** What is on no layer just now. */
  #spare = { sprites: [], lights: [] };
  /** A light one cell in radius. */
  #pool = new GraphicsContext().ellipse(0, 0, CELL_PIXELS, CELL_PIXELS / 2).fill(
    new FillGradient({
      type: "radial",
      colorStops: ["#ffffff30", "#ffffff0c", "#ffffff00"].map((color, stop) => ({ color, offset: stop / 2 })),
    }),
  );

  constructor(arena, textures) {
    this.#arena = arena;
    this.#textures = textures;
  }

  show(overlays, missiles) {
    const { behind, front, lights } = this.#arena;
    this.#spare.sprites.push(...behind.removeChildren(), ...front.removeChildren());
    this.#spare.lights.push(...lights.removeChildren());
    for (const effect of [...overlays, ...missiles]) {
      const texture = this.#textures.get(effect.overlayName)?.[effect.direction]?.[effect.frame];
      if (texture) {
        const sprite = (effect.preDraw ? behind : front).addChild(this.#spare.sprites.pop() ?? new Sprite());
        Object.assign(sprite, {
          texture,
          anchor: texture.defaultAnchor,
          blendMode: effect.blend,
          alpha: effect.opacity,
        });
        sprite.setFromMatrix(matrixOf(effect));
      }
      if (effect.lightRadius > 0) {
        const light = lights.addChild(
          this.#spare.lights.pop() ?? new Graphics({ context: this.#pool, blendMode: "add" }),
        );
        const [r, g, b] = effect.lightColor;
        Object.assign(light, {
          position: project([effect.x, effect.y]),
          scale: effect.lightRadius / 5,
          tint: { r, g, b },
        });
      }
    }
  }
}

/** Where an overlay's or a missile's art goes, and where its x and y axes point. */
function matrixOf({ x, y, z, height = 0, offset, form, facing, to, turns, velocity }) {
  const at = project([x, y, z + height]);
  const matrix = new Matrix();
  if (form === "flat") {
    const [ahead, right] = [project(facing), project([-facing[1], facing[0]])];
    matrix.set(ahead.x, ahead.y, right.x, right.y, 0, 0).scale(1 / CELL_PIXELS, 1 / CELL_PIXELS);
  } else if (form === "beam") {
    const span = project([to[0] - x, to[1] - y, to[2] - z]);
    matrix.scale(Math.hypot(span.x, span.y) / BEAM_PIXELS, 1).rotate(Math.atan2(span.y, span.x));
  } else if (turns) {
    const way = project(velocity);
    matrix.rotate(Math.atan2(way.y, way.x));
  }
  return matrix.translate(at.x + offset[0], at.y + offset[1]);
}
