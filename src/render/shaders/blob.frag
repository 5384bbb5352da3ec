in vec2 fromCenter;
flat in float darkness;
out vec4 color;

void main() {
  color = vec4(0.0, 0.0, 0.0, darkness * (1.0 - smoothstep(0.25, 1.0, length(fromCenter))));
}
