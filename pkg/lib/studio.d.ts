export { h, render } from "preact";
export { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { default as htm } from "htm";
export { get as idbGet, getMany as idbGetMany, set as idbSet, setMany as idbSetMany } from "idb-keyval";
export { unzipSync, zipSync } from "fflate/browser";
export { default as prettyJson } from "json-stringify-pretty-compact";
