uniform mediump sampler2DArray patterns;

in vec4 albedo;
in vec2 patternAt;
flat in vec4 material;
#ifdef TEXTURED
uniform mediump sampler2D emissive;
flat in vec4 overpaint;
#endif
out vec4 color;

void main() {
  vec3 bumped = normal, emitted = vec3(0.0);
#ifdef TEXTURED
  // Once a neighbour is discarded, the choice of mipmap is undefined.
  emitted = texture(emissive, textureAt.zw).rgb;
  emitted *= emitted * surface[0].rgb;
#endif
  vec4 texel = sampled();
  float sunShare;
#ifdef TEXTURED
  vec3 paint = mix(albedo.rgb * texel.rgb, overpaint.rgb, overpaint.a);
#else
  float pattern = texture(patterns, vec3(patternAt, material.x)).r;
  vec3 paint = albedo.rgb * 2.0 * pattern;
#endif
#if defined(HIGH) && !defined(FIGURE) && !defined(TEXTURED)
  // What is dark in a pattern lies deep.
  const vec2 STEP = vec2(1.0 / 256.0, 0.0);
  vec2 rise = vec2(texture(patterns, vec3(patternAt + STEP, material.x)).r, texture(patterns, vec3(patternAt + STEP.yx, material.x)).r) - pattern;
  vec3 across = abs(normal.z) > 0.97 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(1e-9 - normal.y, normal.x, 0.0));
  bumped = normalize(normal - 3.5 * (rise.x * across + rise.y * cross(normal, across)));
#endif
#if defined(LAND) && defined(PERSPECTIVE)
  // A tree between the camera and the hero thins away, since the camera does not move in for it.
  float before = dot(place, back.xyz), aside = length(place - back.xyz * before);
  float thinned = sun.w * material.w * smoothstep(100.0, 350.0, before) * (1.0 - smoothstep(1150.0, 1450.0, aside));
  if (thinned > fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) * 0.96 + 0.02) discard;
#endif
#if !defined(FIGURE) && !defined(LAND)
  isRoof = step(material.w, -0.5);
  float wear = abs(material.w) - isRoof;
  if (wear > 0.0) {
    // The cracks are the last layer, and a layer past the end is taken as that one.
    float soundness = textureLod(patterns, vec3(patternAt, 255.0), 1.0).r;
    paint *= 0.15 + 0.85 * smoothstep(0.0, 0.14, soundness - 0.06 - 0.1 * wear);
  }
#endif
  vec3 shown = mix(toneMapped(shaded(paint, normal, bumped, 1.0, sunShare) + emitted), min(paint, 1.0), material.y);
  color = vec4(fogged(mix(shown, beyond.rgb, albedo.a)), 1.0) * (material.z * texel.a);
#ifdef MEDIUM
#ifdef TEXTURED
  // To be unlit is not to glow.
  float glow = brightest(emitted) * (1.0 - surface[1].z);
#else
  float glow = material.y;
#endif
  if (material.z == 1.0) color.a -= smoothstep(0.55, 0.95, glow) * (1.0 - albedo.a);
#endif
}
