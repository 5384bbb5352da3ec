uniform mediump sampler2DArray turf;
uniform mediump sampler2DArray patches;

in vec4 tileAt;
in vec3 lightAt;
out vec4 color;

void main() {
  vec2 detail = texture(turf, vec3(tileAt.xy, 0.0)).rg;
  vec2 broad = texture(patches, vec3(tileAt.zw, 0.0)).rg;
  // The tallest blades are the last to give way to soil, and pebbles the first to show.
  float bare = clamp((broad.r - 0.52) * 7.0 + (detail.g - detail.r) * 1.5 + 0.5, 0.0, 1.0);
  vec3 paint = mix(grass.rgb * detail.r, soil.rgb * detail.g, bare) * (vec3(1.3, 1.45, 1.6) + broad.g * vec3(1.4, 1.1, 0.8));
  vec3 light = lightArea.w > 0.0 ? lightFromAbove(lightAt) : vec3(0.0);
  color = vec4(lit(paint, ambient.rgb + sun.rgb, light), 1.0);
}
