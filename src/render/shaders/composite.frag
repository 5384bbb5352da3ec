// The stage with its corners darkened, and its bloom.
uniform mediump sampler2D stageColor;
uniform mediump sampler2D occlusion;
uniform mediump sampler2D bloom;

in vec2 screenAt;
out vec4 color;

void main() {
  vec4 stage = textureLod(stageColor, screenAt, 0.0);
  vec4 aside = vec4(1.0, 1.0, -1.0, -1.0) / vec2(textureSize(occlusion, 0)).xyxy;
  float open = textureLod(occlusion, screenAt + aside.xy, 0.0).r + textureLod(occlusion, screenAt + aside.zy, 0.0).r;
  open = (open + textureLod(occlusion, screenAt + aside.xw, 0.0).r + textureLod(occlusion, screenAt + aside.zw, 0.0).r) / 4.0;
  vec3 shown = stage.rgb * (1.0 - 0.55 * (1.0 - open) * stage.a), glow = 0.72 * textureLod(bloom, screenAt, 0.0).rgb;
  color = vec4(shown + glow * (1.0 - shown), 1.0);
}
