uniform mediump sampler2DArray patterns;

in vec3 albedo;
in vec3 daylight;
in vec3 facing;
in vec3 lightAt;
in vec2 patternAt;
flat in vec4 material;
out vec4 color;

void main() {
  vec3 paint = albedo * 2.0 * texture(patterns, vec3(patternAt, material.x)).r;
#ifndef FIGURE
  if (material.w > 0.0) {
    // The cracks are the last layer, and a layer past the end is taken as that one.
    float soundness = textureLod(patterns, vec3(patternAt, 255.0), 1.0).r;
    paint *= 0.15 + 0.85 * smoothstep(0.0, 0.14, soundness - 0.06 - 0.1 * material.w);
  }
#endif
  vec3 light = vec3(0.0);
  if (lightArea.w > 0.0) {
    if (facing.x > 0.01) light += facing.x * lightFrom(lightOnX, lightAt).rgb;
    if (facing.y > 0.01) light += facing.y * lightFrom(lightOnY, lightAt).rgb;
    if (facing.z > 0.01) light += facing.z * lightFromAbove(lightAt);
  }
  color = vec4(mix(lit(paint, daylight, light), min(paint, 1.0), material.y), 1.0) * material.z;
}
