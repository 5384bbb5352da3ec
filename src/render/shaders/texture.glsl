// A maker's picture on a surface. `model.glsl` says what the inputs are.
#ifdef TEXTURED
uniform mediump sampler2D baseColor;
uniform vec4 surface[2];
in vec4 textureAt;
in float coverage;
#endif

// Discards what the material cuts out, so whatever needs derivatives goes before it.
vec4 sampled() {
#ifdef TEXTURED
  vec4 texel = texture(baseColor, textureAt.xy) * vec4(1.0, 1.0, 1.0, coverage);
  if (texel.a < surface[0].w) discard;
  return vec4(texel.rgb, surface[1].z == 1.0 ? texel.a : 1.0);
#else
  return vec4(1.0);
#endif
}
