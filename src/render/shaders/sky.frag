uniform mediump sampler2DArray patches;

in vec2 screenAt;
out vec4 color;

// At most one in each small box of sky.
float stars(vec3 way) {
  vec3 box = floor(way * 70.0);
  uvec3 bits = uvec3(ivec3(box) + 100) * uvec3(1597334673u, 3812015801u, 2798796415u);
  uint mixed = (bits.x ^ bits.y ^ bits.z) * 2246822519u;
  vec4 lots = vec4((uvec4(mixed ^ (mixed >> 15)) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  float apart = distance(way, normalize(box + 0.2 + 0.6 * lots.xyz)) * right.w / up.w;
  return (1.0 - smoothstep(0.2, 1.2, apart)) * 0.8 * pow(lots.w, 14.0);
}

float cloud(vec2 at) {
  return 0.8 * texture(patches, vec3(at, 0.0)).r + 0.2 * texture(patches, vec3(at * 4.3 + deep.w * vec2(1.0, 0.0), 0.0)).r;
}

void main() {
  vec2 slope = (screenAt * 2.0 - 1.0) / abs(perPixel.xy) / right.w;
  vec3 way = normalize(right.xyz * slope.x + up.xyz * slope.y - back.xyz);
  color = vec4(skyColor(way), 1.0);
  vec2 overhead = way.xy / (max(way.z, 0.0) + 0.24) * 0.075;
  float thickness = cloud(overhead), sunward = cloud(overhead + toSun.xy * 0.012);
  if (ambient.w > 0.0) return;

  float cover = smoothstep(0.515, 0.59, thickness) * smoothstep(0.0, 0.16, way.z), clear = (1.0 - cover) * smoothstep(0.0, 0.04, way.z);
  float fromSun = distance(way, toSun.xyz), isShining = smoothstep(0.0, 0.015, brightest(sun.rgb));
  float disc = (1.0 - smoothstep(0.026, 0.03, fromSun)) * isShining * clear;
  vec3 hue = sqrt(sun.rgb / max(brightest(sun.rgb), 1e-4));
  color.rgb += stars(way) * toSun.w * clear + hue * isShining * 0.3 * exp(-16.0 * fromSun) * (1.0 - 0.6 * toSun.w);
  color.rgb = mix(color.rgb, 0.55 + 0.6 * hue, disc);
  // A cloud is bright where it thins toward the sun.
  float lit = clamp(0.55 + 7.0 * (thickness - sunward) - 1.6 * (thickness - 0.55), 0.0, 1.0);
  vec3 shade = mix(skyColor(vec3(way.xy, 0.1)), zenith.rgb, 0.3) * 0.92;
  color.rgb = mix(color.rgb, mix(shade, sqrt(min(ambient.rgb * 1.1 + sun.rgb * 0.75, 1.0)), lit), 0.9 * cover);
  color.a -= disc * back.w;
}
