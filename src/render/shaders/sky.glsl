// The sky's colour each way, without its clouds, and so the fog's too.
vec3 skyColor(vec3 way) {
  float height = max(way.z, 0.0), nearSun = dot(way, toSun.xyz) * 0.5 + 0.5;
  float low = (1.0 - height) * (1.0 - height), close = nearSun * nearSun;
  close *= close;
  return mix(zenith.rgb, horizon.rgb, low * low) + sunGlow.rgb * close * (0.1 + 0.45 * low * low + 0.35 * close * close * close);
}
