uniform mediump sampler2DArray patterns;

in vec3 albedo;
in vec3 daylight;
in vec3 facing;
in vec3 lightAt;
in vec2 patternAt;
flat in vec3 material;
out vec4 color;

void main() {
  vec3 paint = albedo * 2.0 * texture(patterns, vec3(patternAt, material.x)).r;
  vec3 light = vec3(0.0);
  if (lightArea.w > 0.0) {
    if (facing.x > 0.01) light += facing.x * lightFrom(lightOnX, lightAt).rgb;
    if (facing.y > 0.01) light += facing.y * lightFrom(lightOnY, lightAt).rgb;
    if (facing.z > 0.01) light += facing.z * lightFromAbove(lightAt);
  }
  color = vec4(mix(lit(paint, daylight, light), min(paint, 1.0), material.y), 1.0) * material.z;
}
