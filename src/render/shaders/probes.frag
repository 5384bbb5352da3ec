// Adds one light to a probe: its colour, and the way to it times its strength.
in vec3 probe;
flat in vec4 light;
flat in vec4 radiance;
layout(location = 0) out vec4 colorAndUp;
#ifdef MEDIUM
layout(location = 1) out vec2 across;
#endif

void main() {
  vec3 place = probeGrid.xyz + round(probe) * probeGrid.w;
  vec2 fromRim = min(probe.xy, SLICE - 1.0 - probe.xy);
  vec3 below = place - vec3(0.0, 0.0, STAND_OFF * probeGrid.w);
  vec3 color = radiance.rgb * arriving(light, radiance.w > 0.0, below, place) * min(min(fromRim.x, fromRim.y) / 10.0, 1.0);
  vec3 way = normalize(light.xyz - below + 1e-3) * dot(color, vec3(1.0));
  colorAndUp = vec4(color, way.z);
#ifdef MEDIUM
  across = way.xy;
#endif
}
