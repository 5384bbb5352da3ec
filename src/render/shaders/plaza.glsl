// The old paved plaza in the clearing of generated land: rings of worn slabs, one of which bears glowing runes.
#ifdef WET
const float COURSE = 0.55;  // a ring's width, in cells
const float PLAZA_RADIUS = 7.0 * COURSE;
const float RUNE_RING = 4.0;

vec3 runeColor() {
  return vec3((uvec3(uint(shallow.w - 1.0)) >> uvec3(0, 8, 16)) & 255u) / 255.0;
}

struct Plaza {
  float paved;
  float tone;
  float rune;
};

// Four shares from 0 to 1. Whole numbers, so that every GPU lays the same slabs.
vec4 lotsOf(float ring, float slab) {
  uint mixed = (uint(ring) * 64u + uint(slab) + 7u) * 2654435761u;
  mixed = (mixed ^ (mixed >> 15)) * 2246822519u;
  return vec4((uvec4(mixed) >> uvec4(3, 10, 17, 24)) & 127u) / 128.0;
}

float fromStroke(vec2 at, vec2 start, vec2 run) {
  return distance(at - start, run * clamp(dot(at - start, run) / dot(run, run), 0.0, 1.0));
}

// A stave with two twigs, of which the upper may be doubled.
float fromRune(vec2 at, vec4 lots) {
  vec4 either = step(0.5, lots) * 2.0 - 1.0;
  vec2 folded = vec2(lots.z < 0.3 ? abs(at.x) * either.x : at.x, at.y);
  float upper = fromStroke(folded, vec2(0.0, 0.085 + 0.065 * either.y), vec2(0.12 * either.x, -0.12 * either.y));
  float lower = fromStroke(at, vec2(0.0, -0.085 + 0.065 * either.w), vec2(0.12 * either.x, -0.12 * either.w));
  return min(fromStroke(at, vec2(0.0, -0.15), vec2(0.0, 0.3)), min(upper, lower));
}

// `at` is in cells from its middle. `wear` runs from about -1 to 1, and eats the slabs' edges, which are
// blurred by `pixel`.
Plaza plaza(vec2 at, float wear, float pixel) {
  float radius = length(at), ring = floor(radius / COURSE), count = 5.0 * ring + 4.0;
  float along = fract(atan(at.y, at.x + 1e-4) / TAU + 0.37 * ring) * count;
  vec4 lots = lotsOf(ring, floor(along));
  vec2 size = vec2(TAU * radius / count, COURSE), within = (fract(vec2(along, radius / COURSE)) - 0.5) * size;
  vec2 inset = size / 2.0 - abs(within);
  float outside = max(ring - RUNE_RING, 0.0);
  float edge = 0.07 - length(max(0.07 - inset, 0.0)) - 0.012 - (0.02 + 0.02 * outside) * wear - 0.008 * outside;
  float paved = smoothstep(-pixel, pixel, edge) * step(0.4 * outside, lots.x);
  if (ring != RUNE_RING) return Plaza(paved, (0.88 + 0.24 * lots.y) * (0.8 + 3.5 * edge), 0.0);
  float gap = fromRune(within, lots);
  float rune = max(1.0 - smoothstep(0.018 - pixel, 0.018 + pixel, gap), 0.22 * (1.0 - smoothstep(0.0, 0.12, gap)));
  return Plaza(paved, 0.68 * (0.8 + 3.5 * edge), rune);
}
#endif
