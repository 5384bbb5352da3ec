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
  light /= 1.0 + 0.3 * max(light.r, max(light.g, light.b));
  vec3 color = albedo * daylight + (albedo * 0.88 + 0.05) * light;
  float over = max(max(color.r, max(color.g, color.b)) - 0.75, 0.0);
  return color * (0.75 + over / (1.0 + 4.0 * over)) / (0.75 + over);
}
