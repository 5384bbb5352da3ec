// Makes the page's WebGL2 report the least limits that the standard allows, and notes whatever passes them.

const LIMITS = {
  MAX_TEXTURE_SIZE: 2048,
  // The standard does not tie the two, and a renderer must heed the smaller.
  MAX_RENDERBUFFER_SIZE: 4096,
  MAX_3D_TEXTURE_SIZE: 256,
  MAX_ARRAY_TEXTURE_LAYERS: 256,
  MAX_TEXTURE_IMAGE_UNITS: 16,
  MAX_VERTEX_TEXTURE_IMAGE_UNITS: 16,
  MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32,
  MAX_FRAGMENT_UNIFORM_VECTORS: 224,
  MAX_VERTEX_UNIFORM_VECTORS: 256,
  MAX_UNIFORM_BLOCK_SIZE: 16_384,
  MAX_VARYING_VECTORS: 15,
  MAX_VERTEX_ATTRIBS: 16,
  MAX_DRAW_BUFFERS: 4,
  MAX_SAMPLES: 4,
};

const gl = WebGL2RenderingContext;
const nameOf = (code) => Object.keys(gl).find((name) => gl[name] === code);

const sizesOf = (kind, width, height, depth = 1) =>
  kind === gl.TEXTURE_3D
    ? { MAX_3D_TEXTURE_SIZE: Math.max(width, height, depth) }
    : { MAX_TEXTURE_SIZE: Math.max(width, height), MAX_ARRAY_TEXTURE_LAYERS: depth };

/** What each call asks of the limits. Those of shaders are counted in their sources. */
const DEMANDS = {
  texStorage2D: (kind, _, __, width, height) => sizesOf(kind, width, height),
  texStorage3D: (kind, _, __, ...size) => sizesOf(kind, ...size),
  texImage2D: (kind, _, __, ...rest) =>
    rest.length === 3 ? sizesOf(kind, rest[2].width, rest[2].height) : sizesOf(kind, rest[0], rest[1]),
  texImage3D: (kind, _, __, ...size) => sizesOf(kind, ...size),
  renderbufferStorageMultisample: (_, samples, __, ...size) => ({
    MAX_SAMPLES: samples,
    MAX_RENDERBUFFER_SIZE: Math.max(...size),
  }),
  activeTexture: (unit) => ({ MAX_COMBINED_TEXTURE_IMAGE_UNITS: unit - gl.TEXTURE0 + 1 }),
  enableVertexAttribArray: (index) => ({ MAX_VERTEX_ATTRIBS: index + 1 }),
  drawBuffers: (buffers) => ({ MAX_DRAW_BUFFERS: buffers.length }),
  bufferData: (kind, data) => ({ MAX_UNIFORM_BLOCK_SIZE: kind === gl.UNIFORM_BUFFER ? data.byteLength : 0 }),
};

/** Keeps so many bits after the leading one, within the least range that `mediump` may have. */
const COARSE = `highp vec4 coarse(highp vec4 value) {
  return clamp(uintBitsToFloat(floatBitsToUint(value) & (~0u << (23 - BITS))), -16384.0, 16384.0);
}
`;

/** A desktop works out `mediump` in full. This cuts each read of such a sampler down to `bits`. */
function coarsened(source, bits) {
  const names = [...source.matchAll(/\bmediump sampler\w+ (\w+)/g)].map(([, name]) => name);
  const reads = [...source.matchAll(/\b(?:texture|textureLod|textureGrad|texelFetch)\((\w+),/g)];
  for (const { index } of reads.filter(([, name]) => names.includes(name)).reverse()) {
    let [end, depth] = [source.indexOf("(", index), 0];
    do depth += (source[end] === "(") - (source[end++] === ")");
    while (depth > 0);
    source = `${source.slice(0, index)}coarse(${source.slice(index, end)})${source.slice(end)}`;
  }
  return source.replace("precision highp int;\n", (line) => line + COARSE.replace("BITS", bits));
}

function wrap(name, replacement) {
  const original = gl.prototype[name];
  gl.prototype[name] = function (...values) {
    const call = (...others) => original.apply(this, others.length > 0 ? others : values);
    return replacement.call(this, call, ...values);
  };
}

/**
 * It has only the `extensions` that are named. The record has the `faults`, each program's two sources, and by the
 * name of each sampler, the formats of the textures that were made on its unit.
 */
export function becomeLeastDevice({ extensions, draws, mediumpBits }) {
  const [faults, programs, units, formats] = [new Set(), [], {}, {}];
  const has = (name) => name.startsWith("WEBGL_") || extensions.includes(name);
  wrap("getParameter", (call, code) => LIMITS[nameOf(code)] ?? call());
  wrap("getExtension", (call, name) => (has(name) ? call() : null));
  wrap("getSupportedExtensions", (call) => call().filter(has));
  for (const [name, demandsOf] of Object.entries(DEMANDS)) {
    wrap(name, function (call, ...values) {
      const passed = Object.entries(demandsOf(...values)).filter(([limit, demand]) => demand > LIMITS[limit]);
      for (const [limit, demand] of passed) faults.add(`${name} needs a ${limit} of ${demand}`);
      if (name.startsWith("tex")) {
        const unit = this.getParameter(gl.ACTIVE_TEXTURE) - gl.TEXTURE0;
        formats[unit] = [...new Set(formats[unit]).add(nameOf(values[2]))];
      }
      if (passed.length === 0) call();
    });
  }
  if (mediumpBits) wrap("shaderSource", (call, shader, source) => call(shader, coarsened(source, mediumpBits)));
  const names = new WeakMap();
  wrap("getUniformLocation", (call, _, name) => {
    const location = call();
    if (location) names.set(location, name);
    return location;
  });
  wrap("uniform1i", (call, location, unit) => {
    if (location) units[names.get(location)] = unit;
    call();
  });
  wrap("linkProgram", function (call, program) {
    const sourceOf = (kind) =>
      this.getShaderSource(
        this.getAttachedShaders(program).find((it) => this.getShaderParameter(it, gl.SHADER_TYPE) === kind),
      );
    programs.push([gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map(sourceOf));
    call();
  });
  for (const name of draws ? [] : ["drawElements", "drawElementsInstanced", "blitFramebuffer"]) wrap(name, () => {});
  return () => ({
    faults: [...faults],
    programs: [...new Map(programs.map((pair) => [pair.join(), pair])).values()],
    formats: Object.fromEntries(Object.entries(units).map(([name, unit]) => [name, formats[unit] ?? []])),
  });
}
