uniform mediump sampler2DArray turf;
uniform mediump sampler2DArray patches;

in vec4 tileAt;
#ifdef LIT
in vec3 lightAt;
#endif
out vec4 color;

void main() {
  vec2 detail = texture(turf, vec3(tileAt.xy, 0.0)).rg;
  vec2 broad = texture(patches, vec3(tileAt.zw, 0.0)).rg;
  // The tallest blades are the last to give way to soil, and pebbles the first to show.
  float bare = clamp(broad.r * 15.0 + (detail.g - detail.r) * 4.0 - 7.9, 0.0, 1.0);
  vec3 paint = mix(grass.rgb * detail.r, soil.rgb * detail.g, bare);
  paint *= vec3(1.2, 1.45, 1.7) + broad.g * vec3(1.6, 1.1, 0.6);
#ifdef LIT
  color = vec4(lit(paint, ambient.rgb + sun.rgb, lightFromAbove(lightAt)), 1.0);
#else
  color = vec4(paint * (ambient.rgb + sun.rgb), 1.0);
#endif
}
