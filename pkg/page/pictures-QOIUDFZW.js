import{a,b,c,d}from"./chunk-CM5L564P.js";import"./chunk-OZ6ATGUL.js";import"./chunk-QE2HFGRE.js";import"./chunk-CNU4N4AY.js";export{d as decodeInBrowser,a as framesOf,b as partOf,c as readPictures};
