var s="overlays";function a(t){let{manifest:o,pages:e}=Object(t);return!!(o&&e)&&Object.values(e).every(n=>n instanceof Blob)}export{s as a,a as b};
