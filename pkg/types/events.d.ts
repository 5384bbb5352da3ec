export declare const WORLD_EVENTS: string[];
