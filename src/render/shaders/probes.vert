// A quad for each light on each slice of probes.
out vec3 probe;
flat out vec4 light;
flat out vec4 radiance;

void main() {
  int slices = int(lightCounts.x), quad = gl_VertexID >> 2;
  float slice = float(quad % slices);
  light = floats(quad / slices, 0);
  radiance = floats(quad / slices, 1);
  vec3 at = (light.xyz - probeGrid.xyz) / probeGrid.w;
  float rise = (at.z - slice + STAND_OFF) * probeGrid.w / max(light.w, LEAST_RISE);
  float across = light.w / probeGrid.w * sqrt(max(1.0 - rise * rise, 0.0));
  // The rim of a slice stays dark, and is what everything outside it reads.
  vec2 corner = clamp(at.xy + (quadCorner(gl_VertexID) * 2.0 - 1.0) * across, 0.5, SLICE - 1.5);
  probe = vec3(corner, slice);
  vec2 tile = vec2(mod(slice, TILES.x), floor(slice / TILES.x));
  gl_Position = vec4((tile + (corner + 0.5) / SLICE) / TILES * 2.0 - 1.0, 0.0, 1.0);
}
