// Reads the light buffer. Each of its three planes holds the light that falls on surfaces facing one way, and in alpha
// the sum of each light's strength times its height.
uniform mediump sampler2D lightOnX;
uniform mediump sampler2D lightOnY;
uniform mediump sampler2D lightOnTop;

// The light's colour, and how far above the surface it hangs.
vec4 lightFrom(mediump sampler2D plane, vec3 at) {
  vec4 sum = textureLod(plane, at.xy, 0.0);
  float above = sum.a * 1280.0 / (sum.r + sum.g + sum.b + 1e-4) - at.z;
  float fade = max(1.0 - above * above / (2100.0 * 2100.0), 0.0);
  return vec4(sum.rgb * fade * fade, above);
}

vec3 lightFromAbove(vec3 at) {
  vec4 light = lightFrom(lightOnTop, at);
  return light.rgb * clamp(light.a / 200.0, 0.0, 1.0);
}

// Many lights together brighten ever more slowly, and keep their hue instead of clipping to white.
vec3 lit(vec3 albedo, vec3 daylight, vec3 light) {
  vec3 unlit = albedo * daylight;
  // The light's colour outweighs the surface's, or fire would turn grass lime.
  vec3 added = (albedo * 0.45 + dot(albedo, vec3(0.21)) + 0.015) * light;
  float room = max(1.25 - max(unlit.r, max(unlit.g, unlit.b)), 0.1);
  return unlit + added * room / (room + max(added.r, max(added.g, added.b)));
}
