// Adds one light to the three planes. Only the sides that face +x and +y are ever in view.
in vec2 toLight;
flat in vec4 colorAndHeight;
flat in float radius;
layout(location = 0) out vec4 onX;
layout(location = 1) out vec4 onY;
layout(location = 2) out vec4 onTop;

void main() {
  float squared = dot(toLight, toLight);
  float share = squared / (radius * radius);
  float fade = max(1.0 - share, 0.0);
  vec4 light = colorAndHeight * fade * fade * (1.45 + 1.1 / (1.0 + 9.0 * share));
  vec2 sides = smoothstep(-60.0, 160.0, toLight) * (0.6 + 0.7 * toLight * inversesqrt(squared + 1.0));
  onX = light * sides.x;
  onY = light * sides.y;
  onTop = light;
}
