/**
 * The parser expands no entity that a file declares, and opens no other file.
 * @param {string} text
 */
export declare function jsonOfTmx(text: string): {
    tileset: {
        image?: string | undefined;
        imagewidth?: string | undefined;
        imageheight?: string | undefined;
        transparentcolor?: string | undefined;
        tileoffset: Record<string, unknown> | undefined;
        tiles: {
            image?: string | undefined;
            imagewidth?: string | undefined;
            imageheight?: string | undefined;
            transparentcolor?: string | undefined;
            objectgroup: {
                image?: string | undefined;
                imagewidth?: string | undefined;
                imageheight?: string | undefined;
                transparentcolor?: string | undefined;
                type: string | undefined;
                layers: object[];
                objects: {
                    ellipse: boolean | undefined;
                    point: boolean | undefined;
                    polygon: {
                        x: string;
                        y: string;
                    }[] | undefined;
                    polyline: {
                        x: string;
                        y: string;
                    }[] | undefined;
                }[];
                encoding?: string | undefined;
                compression?: string | undefined;
                chunks?: {
                    data: string | string[];
                }[] | undefined;
                data?: string | string[] | undefined;
            } | undefined;
            animation: Record<string, unknown>[] | undefined;
        }[];
    } | undefined;
    object: {
        ellipse: boolean | undefined;
        point: boolean | undefined;
        polygon: {
            x: string;
            y: string;
        }[] | undefined;
        polyline: {
            x: string;
            y: string;
        }[] | undefined;
    } | undefined;
    type: string;
} | {
    tileset?: undefined;
    object?: undefined;
    tilesets: {
        image?: string | undefined;
        imagewidth?: string | undefined;
        imageheight?: string | undefined;
        transparentcolor?: string | undefined;
        tileoffset: Record<string, unknown> | undefined;
        tiles: {
            image?: string | undefined;
            imagewidth?: string | undefined;
            imageheight?: string | undefined;
            transparentcolor?: string | undefined;
            objectgroup: {
                image?: string | undefined;
                imagewidth?: string | undefined;
                imageheight?: string | undefined;
                transparentcolor?: string | undefined;
                type: string | undefined;
                layers: object[];
                objects: {
                    ellipse: boolean | undefined;
                    point: boolean | undefined;
                    polygon: {
                        x: string;
                        y: string;
                    }[] | undefined;
                    polyline: {
                        x: string;
                        y: string;
                    }[] | undefined;
                }[];
                encoding?: string | undefined;
                compression?: string | undefined;
                chunks?: {
                    data: string | string[];
                }[] | undefined;
                data?: string | string[] | undefined;
            } | undefined;
            animation: Record<string, unknown>[] | undefined;
        }[];
    }[];
    layers: object[];
    type: string;
} | {
    type: string;
    image?: string | undefined;
    imagewidth?: string | undefined;
    imageheight?: string | undefined;
    transparentcolor?: string | undefined;
    tileoffset: Record<string, unknown> | undefined;
    tiles: {
        image?: string | undefined;
        imagewidth?: string | undefined;
        imageheight?: string | undefined;
        transparentcolor?: string | undefined;
        objectgroup: {
            image?: string | undefined;
            imagewidth?: string | undefined;
            imageheight?: string | undefined;
            transparentcolor?: string | undefined;
            type: string | undefined;
            layers: object[];
            objects: {
                ellipse: boolean | undefined;
                point: boolean | undefined;
                polygon: {
                    x: string;
                    y: string;
                }[] | undefined;
                polyline: {
                    x: string;
                    y: string;
                }[] | undefined;
            }[];
            encoding?: string | undefined;
            compression?: string | undefined;
            chunks?: {
                data: string | string[];
            }[] | undefined;
            data?: string | string[] | undefined;
        } | undefined;
        animation: Record<string, unknown>[] | undefined;
    }[];
};
