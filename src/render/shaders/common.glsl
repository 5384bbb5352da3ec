// What every shader starts with: the frame's uniforms, the records, and the projection.
precision highp float;
precision highp int;

layout(std140) uniform Frame {
  vec4 center;     // the camera's centre; w is canvas pixels to a pixel of art
  vec4 turn;       // the cosine and sine of the camera's turn, then the canvas's middle pixel
  vec4 perUnit;    // pixels of art to a unit; w is canvas pixels to a CSS pixel
  vec4 perPixel;   // clip space to a canvas pixel; how far up a wall a sprite looks for its foot; added light's strength
  vec4 ambient;
  vec4 sun;
  vec4 lightArea;  // the light buffer's corner, 1 / its side, and whether it holds anything
  vec4 grass;      // w is the width of its tile, in pixels of art
  vec4 soil;       // w is how seldom it shows
  vec4 rock;       // w is the liquid: water, lava or ice
  vec4 deep;       // w is how far ripples have run, from 0 to 1
  vec4 shallow;
  vec4 sky;
};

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

vec3 turned(vec3 v) {
  return vec3(turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y, v.z);
}

vec3 viewOf(vec3 point) {
  return turned(point - center.xyz);
}

vec2 flattened(vec3 v) {
  return vec2((v.x - v.y) * perUnit.x, (v.x + v.y) * perUnit.y - v.z * perUnit.z);
}

vec2 pixelOf(vec3 view) {
  return flattened(view) * center.w + turn.zw;
}

vec2 clipOfPixel(vec2 pixel) {
  return pixel * perPixel.xy + vec2(-1.0, 1.0);
}

const vec3 TO_EYE = vec3(0.6124, 0.6124, 0.5);

vec4 clipOf(vec3 view) {
  return vec4(clipOfPixel(pixelOf(view)), dot(view, TO_EYE) / -1048576.0, 1.0);
}

// The light buffer lies on the ground, square to the screen.
vec2 lightPlace(vec2 view) {
  return (vec2(view.x - view.y, view.x + view.y) * 0.70711 - lightArea.xy) * lightArea.z;
}

vec2 quadCorner(int vertex) {
  return vec2(vertex & 1, (vertex >> 1) & 1);
}
