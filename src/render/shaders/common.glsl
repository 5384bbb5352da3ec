// What every shader starts with: the frame's uniforms, the records, and the projection.
// A *place* is an offset from the camera's centre, in units. `programs.rs` says what each #define means.
precision highp float;
precision highp int;

layout(std140) uniform Frame {
  mat4 viewProjection;  // from a place to a pixel of the canvas and a depth, each times w
  vec4 center;          // in the world; w is canvas pixels to a pixel of isometric art
  vec4 eye;             // w is the nearest depth that is drawn, in perspective
  vec4 right;           // the screen's axes; w is the focal length
  vec4 up;              // w is canvas pixels to a CSS pixel
  vec4 back;            // w is whether things bloom
  vec4 turn;            // isometric: the turn's cosine and sine; pixels to a unit of height; how far up a wall a sprite looks
  vec4 perPixel;        // clip space to a canvas pixel; added light's strength
  vec4 ambient;         // linear; w is whether it is indoors
  vec4 sun;             // linear; w is whether foliage before the centre is seen through
  vec4 toSun;           // w is how far stars show
  vec4 zenith;          // the sky, as it is displayed; w is the fog's density
  vec4 horizon;
  vec4 sunGlow;
  vec4 shadowTexel;     // in units, in the near map and in the far one; and as a share of a map
  mat3x4 nearMap;       // from a place into each shadow map
  mat3x4 farMap;
  mat3x4 skyMap;
  vec4 probeGrid;       // the first probe's place, and their spacing
  vec4 lightCounts;     // slices of probes, and traced lights
  vec4 probesLit;       // the middle and half the size of the ground that the probes' lights reach
  vec4 grass;           // w is the width of its tile, in pixels of art
  vec4 soil;            // w is how seldom it shows
  vec4 rock;            // w is the liquid: water, lava or ice
  vec4 deep;            // w is how far ripples, wind and clouds have run, from 0 to 1
  vec4 shallow;         // w is the colour of the plaza's runes
  vec4 beyond;          // what the isometric view shows past the land
  vec4 traced[32];      // for each: its place and radius, then its radiance and whether solids may stop it
};

const float CELL = 1280.0;
const float TAU = 6.2831853;
// However small a light is, it reaches this far up and down, as `Light::reach` has it.
const float LEAST_RISE = 1500.0;
// The probes along a slice, and the slices across and up their texture.
const float SLICE = 128.0;
const vec2 TILES = vec2(8.0, 4.0);
// A probe has the light of the floor that is this share of their spacing under it.
const float STAND_OFF = 0.8;

// Where this draw's records start, and how many rows each takes.
uniform vec4 rows;
uniform highp usampler2D records;

uvec4 words(int record, int row) {
  int at = int(rows.x) + record * int(rows.y) + row;
  return texelFetch(records, ivec2(at & 1023, at >> 10), 0);
}

vec4 floats(int record, int row) {
  return uintBitsToFloat(words(record, row));
}

// Turns with the isometric view.
vec3 turned(vec3 v) {
  return vec3(turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y, v.z);
}

vec4 projected(vec3 place) {
  return vec4(place, 1.0) * viewProjection;
}

vec2 clipOfPixel(vec2 pixel) {
  return pixel * perPixel.xy + vec2(-1.0, 1.0);
}

vec4 clipOf(vec3 place) {
  vec4 pixel = projected(place);
  return vec4(pixel.xy * perPixel.xy + vec2(-pixel.w, pixel.w), pixel.zw);
}

// The units from the eye's plane of what the depth buffer holds. In the isometric view, only differences count.
float depthOf(float stored) {
#ifdef PERSPECTIVE
  return eye.w / max(1.0 - stored, 1e-7);
#else
  return (stored - 0.5) * 2097152.0;
#endif
}

vec2 quadCorner(int vertex) {
  return vec2(vertex & 1, (vertex >> 1) & 1);
}

float brightest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}
