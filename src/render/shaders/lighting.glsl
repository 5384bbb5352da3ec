// Lights a surface. Light adds up in linear space, where a colour is the square of what is displayed.
// A pixel at an edge must not be lit as some place beyond it.
centroid in vec3 place;
in vec3 normal;
in vec4 skylight;
// A shader sets it before it calls `shaded`.
float isRoof = 0.0;

#ifdef SHADOWS
uniform highp sampler2DShadow nearShadows;
in vec3 nearAt;

float filtered(highp sampler2DShadow map, vec3 at, float spread) {
#ifdef MEDIUM
  float sum = 0.0;
  vec2 aside = vec2(0.9, 0.35) * spread;
  for (int tap = 0; tap < 4; tap++) {
    sum += textureLod(map, at + vec3(aside, 0.0), 0.0);
#ifdef HIGH
    sum += textureLod(map, at + vec3(1.25 * (aside + vec2(-aside.y, aside.x)), 0.0), 0.0);
#endif
    aside = vec2(-aside.y, aside.x);
  }
#ifdef HIGH
  return sum / 8.0;
#else
  return sum / 4.0;
#endif
#else
  return textureLod(map, at, 0.0);
#endif
}

// From 1 well inside a map to 0 at its edge.
float inside(vec3 at) {
  vec3 fromMiddle = abs(at - 0.5);
  return clamp((0.5 - max(fromMiddle.x, max(fromMiddle.y, fromMiddle.z))) * 25.0, 0.0, 1.0);
}

#ifdef MEDIUM
uniform highp sampler2DShadow figureShadows;
uniform highp sampler2DShadow farShadows;
uniform highp sampler2DShadow skyShadows;
in vec3 skyAt;

// Under a roof there is only the light that has bounced in.
float skylit() {
  return 1.0 - 0.56 * (1.0 - filtered(skyShadows, skyAt, 1.1 / 512.0)) * inside(skyAt);
}
#endif

float sunlit() {
  float near = inside(nearAt), lit = filtered(nearShadows, nearAt, shadowTexel.z), far = 1.0;
#ifdef MEDIUM
  lit *= filtered(figureShadows, nearAt, shadowTexel.z * 0.7);
#ifdef PERSPECTIVE
  if (near < 1.0) {
    vec3 at = vec4(place + (normal * 1.6 + toSun.xyz) * shadowTexel.y, 1.0) * farMap;
    far = mix(1.0, filtered(farShadows, at, shadowTexel.z * 0.7), inside(at));
  }
#endif
#endif
  return mix(far, lit, near);
}
#endif

// Light wraps a little round a surface, as if some had bounced. This is linear, so that probes can add lights up.
float facing(float cosine) {
#ifdef FIGURE
  // A spell that is held inside a figure must light its outside.
  return 0.46 + 0.34 * cosine;
#else
  return max(0.34 + 0.72 * cosine, 0.0);
#endif
}

// The step from a surface to where its light is looked for, which must clear its own voxels. A slope's are stepped, and
// a roof's trim faces every way. There the step is toward the eye, which cannot lead to the wrong side.
vec3 clearance(vec3 outward, float across) {
#if defined(FIGURE)
  return vec3(0.0, 0.0, 40.0);
#elif defined(LAND) && !defined(MEDIUM)
  return outward * vec3(across, across, 170.0);
#else
  vec3 toEye = eye.xyz - place;
  float apart = length(toEye), level = length(outward.xy), slope = max(smoothstep(0.05, 0.2, level * abs(outward.z)), isRoof);
  vec3 square = outward * vec3(across, across, max(across, 170.0));
  float squarely = max(dot(outward, toEye) / apart, 0.0);
  return mix(square, outward * 0.6 * across * squarely, slope) + toEye * min(mix(60.0 * level, 240.0 + 1.5 * across, slope) / apart, 1.0);
#endif
}

#ifdef PROBES
uniform mediump sampler2D probeLight;
uniform mediump sampler2D probeDirection;

vec2 inSlice(vec2 at, float slice) {
  return (vec2(mod(slice, TILES.x), floor(slice / TILES.x)) + (clamp(at, 0.0, SLICE - 1.0) + 0.5) / SLICE) / TILES;
}

vec3 fromProbes(vec3 outward) {
#ifdef LEVEL
  vec3 at = (place - probeGrid.xyz - vec3(0.0, 0.0, 80.0)) / probeGrid.w + vec3(0.0, 0.0, 1.0);
#else
  vec3 at = (place + clearance(outward, probeGrid.w - 80.0) - probeGrid.xyz) / probeGrid.w;
#endif
#ifdef LEVEL
  // Level ground needs only the first slice that is clear of it, and only the light from above.
  float slice = ceil(at.z - 0.1);
  vec4 light = textureLod(probeLight, inSlice(at.xy, slice), 0.0);
  float toward = light.a;
#elif !defined(MEDIUM) && (defined(FIGURE) || defined(LAND))
  // On low, small and rough things take the nearest slice, and are lit alike from every side.
  float slice = floor(at.z + 1.0);
  vec4 light = textureLod(probeLight, inSlice(at.xy, slice), 0.0);
  float toward = light.a * outward.z + 0.2 * dot(light.rgb, vec3(1.0)) * (1.0 - abs(outward.z));
#else
#ifdef FIGURE
  at.z += 0.8;
#endif
  float slice = floor(at.z);
  vec2 lower = inSlice(at.xy, slice), upper = inSlice(at.xy, slice + 1.0);
  vec4 light = mix(textureLod(probeLight, lower, 0.0), textureLod(probeLight, upper, 0.0), at.z - slice);
#ifdef MEDIUM
  vec2 across = mix(textureLod(probeDirection, lower, 0.0).xy, textureLod(probeDirection, upper, 0.0).xy, at.z - slice);
  float toward = dot(outward, vec3(across, light.a));
#else
  // What reaches the probes before a wall mostly faces it.
  float toward = light.a * outward.z + 0.55 * dot(light.rgb, vec3(1.0)) * (1.0 - abs(outward.z));
#endif
#endif
  bool isHeld = slice >= 0.0 && slice < lightCounts.x - 1.0;
  return isHeld ? light.rgb * facing(toward / (dot(light.rgb, vec3(1.0)) + 1e-4)) : vec3(0.0);
}
#endif

vec3 pointLight(vec3 outward, vec3 bumped) {
  vec3 light = vec3(0.0);
#ifdef PROBES
  if (all(lessThan(abs(place.xy - probesLit.xy), probesLit.zw))) light = fromProbes(outward);
#endif
#ifdef TRACED
  vec3 from = place + clearance(outward, 110.0);
  for (int row = 0; row < 2 * int(lightCounts.y); row += 2) {
    float square = facing(dot(bumped, normalize(traced[row].xyz - place + 1e-3)));
    if (square > 0.0) light += traced[row + 1].rgb * square * arriving(traced[row], traced[row + 1].w > 0.0, place, from);
  }
#endif
  // Many lights together brighten ever more slowly, and keep their hue.
#ifdef FIGURE
  // A caster stands inside its spell's light, and must keep its own colours.
  return light / (0.85 + brightest(light) / 0.9);
#else
  return light / (1.0 + brightest(light) / 5.0);
#endif
}

// The light that leaves a surface of this paint. `bumped` is its normal with its pattern's relief. `open` dims the sky.
vec3 shaded(vec3 paint, vec3 outward, vec3 bumped, float open, out float sunShare) {
  vec3 albedo = paint * paint;
  sunShare = 1.0;
#ifdef SHADOWS
  sunShare = sunlit();
#endif
#ifdef MEDIUM
  open *= skylit();
#endif
  float square = skylight.a;
#ifdef HIGH
  square = max(square + dot(bumped - outward, toSun.xyz) * min(6.0 * square, 1.0), 0.0);
#endif
  vec3 leaving = albedo * (skylight.rgb * open + sun.rgb * square * sunShare);
#if defined(PROBES) || defined(TRACED)
  // The light's colour outweighs the surface's, or fire would turn grass lime.
  leaving += (albedo * 0.42 + dot(albedo, vec3(0.11)) + 0.035) * pointLight(outward, bumped);
#endif
  return leaving;
}

// What is displayed for some light. Below the shoulder it is the same colour, and above, it eases toward white.
vec3 toneMapped(vec3 light) {
  vec3 over = max(light - 0.55, 0.0);
  return sqrt(clamp(light, 0.0, 0.55) + 0.45 * over / (0.45 + over));
}

vec3 fogged(vec3 color) {
#if defined(PERSPECTIVE) && defined(SHADOWS)
  vec3 away = place - eye.xyz;
  // What a far camera looks at must stay clear.
  float apart = length(away), depth = max(apart - 0.7 * length(eye.xyz) - 2.0 * CELL, 0.0) * zenith.w;
  // It lies low, so that hills stand out of it.
  float thin = 1.0 / (1.0 + max(away.z, 0.0) / (45.0 * CELL));
  return mix(color, skyColor(away / apart), 1.0 - exp(-depth * thin));
#else
  return color;
#endif
}
