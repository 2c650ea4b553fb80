// All that the models take from outside the language. Browsers, workers and Node have each of them.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;
declare class TextEncoder {
  encode(text: string): Uint8Array;
}
declare class TextDecoder {
  constructor(encoding?: string, options?: { ignoreBOM: boolean });
  decode(bytes: Uint8Array): string;
}
