// One step of bloom. The FIRST takes what glows on the stage. The others blur a level into the next smaller, or
// ENLARGE it over the next larger.
uniform mediump sampler2D stageColor;
uniform mediump sampler2D bloom;

in vec2 screenAt;
out vec4 color;

void main() {
#ifdef FIRST
  vec4 stage = textureLod(stageColor, screenAt, 0.0);
  color = vec4(stage.rgb * min(1.0 - stage.a + 2.0 * max(brightest(stage.rgb) - 0.88, 0.0), 1.0) * perPixel.z, 1.0);
#else
  vec4 aside = vec4(1.0, 1.0, -1.0, -1.0) / vec2(textureSize(bloom, 0)).xyxy;
#ifdef ENLARGE
  aside *= 0.7;
#endif
  color = textureLod(bloom, screenAt + aside.xy, 0.0) + textureLod(bloom, screenAt + aside.zy, 0.0);
  color = (color + textureLod(bloom, screenAt + aside.xw, 0.0) + textureLod(bloom, screenAt + aside.zw, 0.0)) / 4.0;
#ifdef ENLARGE
  // Wide levels count for more than their share, as they would in linear light.
  color = vec4(color.rgb * 1.02, 0.6);
#endif
#endif
}
