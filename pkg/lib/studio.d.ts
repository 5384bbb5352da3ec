export { h, render } from "preact";
export { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { default as htm } from "htm";
export { get as idbGet, set as idbSet } from "idb-keyval";
export { unzipSync, zipSync } from "fflate/browser";
export { default as prettyJson } from "json-stringify-pretty-compact";
