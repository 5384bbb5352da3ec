export declare const CODES: string[];
