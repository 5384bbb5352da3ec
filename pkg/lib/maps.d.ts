export { parseXml, XmlElement } from "@rgrove/parse-xml";
export { imageDimensionsFromData } from "image-dimensions";
