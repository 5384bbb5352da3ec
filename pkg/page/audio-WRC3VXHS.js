import{a}from"./chunk-GJHVE4RT.js";import"./chunk-CNU4N4AY.js";export{a as checkAudio};
