// What a vertex hands to `lighting.glsl`.
centroid out vec3 place;
out vec3 normal;
out vec4 skylight;  // a is how squarely the sun falls
#ifdef SHADOWS
out vec3 nearAt;
#endif
#ifdef MEDIUM
out vec3 skyAt;
#endif

void faceDaylight(vec3 at, vec3 outward) {
  place = at;
  normal = outward;
  gl_Position = clipOf(at);
  float toward = dot(outward, toSun.xyz);
  // The sky is brighter overhead and round the sun, and the sunlit ground shines back on what faces down or aside.
  skylight.rgb = ambient.rgb * (0.76 + 0.16 * outward.z + 0.1 * toward) + sun.rgb * vec3(0.07, 0.065, 0.04) * toSun.z * max(1.0 - outward.z, 0.0);
  skylight.a = max(toward, 0.0);
#ifdef SHADOWS
  // Each is read from a little way off the surface, which would otherwise shade itself.
  nearAt = vec4(at + outward * min(1.8 * shadowTexel.x, 110.0) + toSun.xyz * shadowTexel.x, 1.0) * nearMap;
#endif
#ifdef MEDIUM
  skyAt = vec4(at + vec3(outward.xy * 230.0, 60.0 + 200.0 * max(outward.z, 0.0) * length(outward.xy)), 1.0) * skyMap;
#endif
}

// How far land has faded into what lies beyond it.
float fadeAtRim(vec2 world) {
#ifdef PERSPECTIVE
  if (ambient.w == 0.0) return 0.0;
#endif
  return clamp((length(world) / CELL - 36.0) / 10.0, 0.0, 1.0);
}
