// A figure's part that the land hides. Its feet are left out, or every tuft of grass would show them.
in vec2 rimAndHeight;
out vec4 color;

void main() {
  color = vec4(0.62, 0.8, 1.0, 1.0) * (0.16 + 0.3 * rimAndHeight.x) * smoothstep(150.0, 220.0, rimAndHeight.y);
}
