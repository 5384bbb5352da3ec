// How much of a point light comes to a place, through the voxels of `occupancy.rs`.
uniform highp usampler2DArray occupancy;

vec3 inVoxels(vec3 place) {
  return (place + center.xyz + vec3(80.0, 80.0, 0.0)) / 160.0;
}

bool isSolid(ivec3 voxel) {
  return ((texelFetch(occupancy, ivec3(voxel.xy & 511, (voxel.z >> 3) & 15), 0).r >> uint(voxel.z & 7)) & 1u) == 1u;
}

// Visits each voxel that the segment crosses, so that it cannot slip between two that meet at an edge.
bool isBlocked(vec3 from, vec3 to) {
  vec3 run = to - from, pace = 1.0 / max(abs(run), 1e-4);
  vec3 next = mix(fract(from), 1.0 - fract(from), step(0.0, run)) * pace;
  ivec3 voxel = ivec3(floor(from)), way = ivec3(sign(run)), apart = abs(ivec3(floor(to)) - voxel);
  for (int steps = apart.x + apart.y + apart.z; steps > 0; steps--) {
    if (isSolid(voxel)) return true;
    bvec3 axis = bvec3(next.x <= min(next.y, next.z), next.y < next.x && next.y <= next.z, next.z < min(next.x, next.y));
    voxel += way * ivec3(axis);
    next += pace * vec3(axis);
  }
  return false;
}

// `light` has its place and radius. It is traced to `from`, which is clear of the surface.
float arriving(vec4 light, bool mayBeBlocked, vec3 place, vec3 from) {
  vec3 toLight = light.xyz - place, inReach = toLight / vec3(light.ww, max(light.w, LEAST_RISE));
  float share = dot(inReach, inReach), fade = 1.0 - share;
  if (fade <= 0.0) return 0.0;
  // What is drawn is a little thinner than its voxels, so the start leans toward the light, by less than a wall's half.
  if (mayBeBlocked && isBlocked(inVoxels(from + clamp(toLight, -45.0, 45.0)), inVoxels(light.xyz))) return 0.0;
  return fade * fade * (0.45 + 0.55 * fade) * (0.9 + 3.9 / (1.0 + 10.0 * share));
}
