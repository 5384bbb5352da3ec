// The floor: WebGL2 alone, with one record for each sprite in a data texture and one indexed draw. It draws only the looping scene.
import { HEIGHT, WIDTH, ZOOM } from "./scene.js";

/** @import { Contender, Scene } from "./scene.js" */

const ROW = 1024;

const VERTEX = `#version 300 es
uniform highp sampler2D records;
out vec2 uv;
void main() {
  int at = (gl_VertexID >> 2) * 2;
  vec4 box = texelFetch(records, ivec2(at % ${ROW}, at / ${ROW}), 0);
  vec4 cut = texelFetch(records, ivec2(at % ${ROW} + 1, at / ${ROW}), 0);
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  uv = cut.xy + cut.zw * corner;
  gl_Position = vec4((box.xy + box.zw * corner) / vec2(${WIDTH / 2}, ${-HEIGHT / 2}) + vec2(-1, 1), 0, 1);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
uniform sampler2D page;
in vec2 uv;
out vec4 color;
void main() { color = texture(page, uv); }`;

/** @type {(scene: Scene) => Promise<Contender>} */
export async function dataTexture({ image, frames, spots }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  document.body.append(canvas);
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", { antialias: false, depth: false }));
  linkProgram(gl);
  const corners = Uint16Array.from(
    { length: spots.length * 6 },
    (_, at) => Math.floor(at / 6) * 4 + [0, 1, 2, 2, 1, 3][at % 6],
  );
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, corners, gl.STATIC_DRAW);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.SRC_ALPHA, gl.ONE);

  bindTexture(gl, 1, gl.LINEAR);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  bindTexture(gl, 0, gl.NEAREST);
  const rows = Math.ceil((spots.length * 2) / ROW);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, ROW, rows);

  const records = new Float32Array(ROW * rows * 4);
  const [perX, perY] = [1 / image.width, 1 / image.height];
  const frame = (/** @type {number} */ tick) => {
    for (let index = 0, at = 0; index < spots.length; index++) {
      const spot = spots[index];
      const cut = frames[spot.kind][(tick - spot.started) % frames[spot.kind].length];
      records[at++] = spot.x + cut.anchorX * ZOOM;
      records[at++] = spot.y + cut.anchorY * ZOOM;
      records[at++] = cut.width * ZOOM;
      records[at++] = cut.height * ZOOM;
      records[at++] = cut.x * perX;
      records[at++] = cut.y * perY;
      records[at++] = cut.width * perX;
      records[at++] = cut.height * perY;
    }
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ROW, rows, gl.RGBA, gl.FLOAT, records);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawElements(gl.TRIANGLES, corners.length, gl.UNSIGNED_SHORT, 0);
  };
  return { gl, frame };
}

/** @param {WebGL2RenderingContext} gl */
function linkProgram(gl) {
  const program = gl.createProgram();
  for (const [type, source] of /** @type {const} */ ([
    [gl.VERTEX_SHADER, VERTEX],
    [gl.FRAGMENT_SHADER, FRAGMENT],
  ])) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  // biome-ignore lint/correctness/useHookAtTopLevel: this is WebGL, not React.
  gl.useProgram(program);
  gl.uniform1i(gl.getUniformLocation(program, "page"), 1);
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} unit
 * @param {number} filter
 */
function bindTexture(gl, unit, filter) {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, filter);
}
