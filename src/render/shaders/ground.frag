uniform mediump sampler2DArray turf;
uniform mediump sampler2DArray patches;

in vec4 tileAt;
#ifdef LIT
in vec3 lightAt;
#endif
out vec4 color;

#ifdef LAND
in vec4 fields;       // wet, trodden, in shadow, hemmed in
in vec3 broadFields;  // deep, rocky, faded
in vec2 fromPlaza;    // in cells

const float SHORE = 0.58;

// The liquid's colour, and how far it glows. Two layers of noise drift apart, and veins run where they are equal.
vec4 liquid(float fromShore) {
  bool isLava = rock.w == 1.0, isIce = rock.w == 2.0;
  float drift = isIce ? 0.0 : deep.w;
  float one = textureLod(patches, vec3(tileAt.zw * 3.0 + drift * vec2(1.0, 0.0), 0.0), 0.0).g;
  float other = textureLod(patches, vec3(tileAt.wz * 2.3 + drift * vec2(1.0, -1.0), 0.0), 0.0).g;
  float gap = abs(one - other);
  float depth = smoothstep(0.4, 1.05, broadFields.x + one - 0.5) * smoothstep(0.0, 0.3, fromShore);
  vec3 paint = mix(shallow.rgb, deep.rgb, depth);
  if (isLava) {
    float crust = max(smoothstep(0.035, 0.16, gap + 0.05 - 0.07 * depth), 1.0 - smoothstep(0.0, 0.13, fromShore));
    return vec4(mix(mix(shallow.rgb, deep.rgb, (0.35 + 0.65 * depth) * (1.0 - smoothstep(0.0, 0.07, gap))), shallow.rgb * 0.3, crust), 1.0);
  }
  float veins = (1.0 - smoothstep(0.0, isIce ? 0.007 : 0.016, gap)) * smoothstep(0.42, 0.62, one);
  float lap = 0.035 + 0.03 * sin(drift * 125.664 + other * 30.0);
  float foam = 1.0 - smoothstep(lap * 0.6, lap + (isIce ? 0.15 : 0.02), fromShore);
  paint *= 0.75 + 0.5 * other;
  return vec4(mix(paint, shallow.rgb * 0.5 + 0.5, max(0.3 * veins, 0.5 * foam)), 0.12);
}
#endif

void main() {
  vec2 detail = texture(turf, vec3(tileAt.xy, 0.0)).rg;
  vec2 broad = texture(patches, vec3(tileAt.zw, 0.0)).rg;
  // The tallest blades are the last to give way to soil, and pebbles the first to show.
  float bare = broad.r * 15.0 + (detail.g - detail.r) * 4.0 - soil.w;
  vec3 daylight = ambient.rgb + sun.rgb;
#ifdef LAND
  float wet = fields.x + (broad.r + broad.g - 1.0) * 1.6 * fields.x * (1.0 - fields.x);
  float bank = smoothstep(0.2, SHORE, wet);
  bare += 7.5 * fields.y + 4.0 * bank * (1.0 - wet) + 1.2 * fields.w;
#endif
  vec3 paint = mix(grass.rgb * detail.r, soil.rgb * detail.g, clamp(bare, 0.0, 1.0));
#ifdef LAND
  paint = mix(paint, rock.rgb * detail.g * 0.8, clamp(broadFields.y * (broad.g * 10.0 - 2.2 - detail.r * 3.5), 0.0, 0.85));
  paint *= 1.0 - 0.35 * bank * bank;
  // Near lava, the cracks of the cover smoulder.
  float embers = rock.w == 1.0 ? (1.0 - smoothstep(0.33, 0.43, detail.r)) * smoothstep(0.5, 0.62, broad.g) : 0.0;
  vec4 glow = vec4(mix(shallow.rgb, deep.rgb, 0.5 * embers), 0.85 * embers * clamp(1.0 - bare, 0.0, 1.0));
  if (shallow.w > 0.0 && length(fromPlaza) < PLAZA_RADIUS) {
    Plaza slabs = plaza(fromPlaza, detail.r * 6.0 + broad.g * 4.0 - 5.0);
    vec3 slab = mix(rock.rgb, mix(grass.rgb, soil.rgb, 0.5), 0.22) * (0.25 + 0.5 * detail.g) * slabs.tone;
    paint = mix(paint * (0.62 + 0.38 * smoothstep(0.6, 0.8, length(fromPlaza) / PLAZA_RADIUS)), slab, slabs.paved);
    glow = mix(glow, vec4(runeColor(), 0.85 * slabs.rune), slabs.paved);
  }
#endif
  paint *= vec3(1.2, 1.45, 1.7) + broad.g * vec3(1.6, 1.1, 0.6);
#ifdef LAND
  vec4 fill = wet > SHORE ? liquid(wet - SHORE) : vec4(0.0);
  float covered = smoothstep(SHORE, SHORE + 0.02, wet);
  paint = mix(paint, fill.rgb, covered);
  float shadow = smoothstep(0.3, 0.7, fields.z * (0.4 + detail.r * 0.6 + broad.g * 0.8));
  daylight = (ambient.rgb + sun.rgb * (1.0 - 0.85 * shadow)) * (1.0 - 0.5 * fields.w);
#endif
#ifdef LIT
  color = vec4(lit(paint, daylight, lightFromAbove(lightAt)), 1.0);
#else
  color = vec4(paint * daylight, 1.0);
#endif
#ifdef LAND
  glow = covered > 0.0 ? vec4(fill.rgb, fill.a * covered) : glow;
  color.rgb = mix(mix(color.rgb, glow.rgb, glow.a), sky.rgb, broadFields.z);
#endif
}
