import{a,b,c}from"./chunk-5NIL2NEM.js";import"./chunk-CNU4N4AY.js";export{c as checkLooks,b as readOverlays,a as readShape};
