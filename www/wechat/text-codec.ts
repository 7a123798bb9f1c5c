// WeChat has no TextEncoder or TextDecoder. The build puts these in their place, for the wasm glue.
// Percent-encoding is UTF-8 too, so the JavaScript engine does the real work.

const SURROGATES = /[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g;
/** Well under the limit on a call's arguments. */
const CHUNK = 4096;

export class TextEncoder {
  encode(text: string): Uint8Array {
    const whole = text.replace(SURROGATES, (units) => (units.length === 2 ? units : '\ufffd'));
    return Uint8Array.from(unescape(encodeURIComponent(whole)), (byte) => byte.charCodeAt(0));
  }
}

export class TextDecoder {
  /** `bytes` come from Rust strings, so they are valid UTF-8. */
  decode(bytes = new Uint8Array()): string {
    let latin1 = '';
    for (let at = 0; at < bytes.length; at += CHUNK) {
      latin1 += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
    }
    return decodeURIComponent(escape(latin1));
  }
}
