// This phone's end of cabinet/phones/seal.py. Plain HTTP has no crypto.subtle, so the boxes are TweetNaCl's.

// This is TweetNaCl.js 1.0.3, unchanged. Its licence is in nacl-LICENSE.txt.
import "./nacl-fast.min.js";

const FROM_PHONE = 0;
const TO_PHONE = 1;
// Every message is padded to this length, so that a tap on a card looks like a ping.
const MESSAGE_BYTES = 128;

function nonce(direction, number) {
  const bytes = new Uint8Array(nacl.box.nonceLength);
  bytes[0] = direction;
  new DataView(bytes.buffer).setUint32(bytes.length - 4, number);
  return bytes;
}

export class Seal {
  keys = nacl.box.keyPair();
  shared = null;
  sent = 0;
  received = 0;

  agree(cabinetsKey) {
    this.shared = nacl.box.before(cabinetsKey, this.keys.secretKey);
  }

  wrap(message) {
    const bytes = new TextEncoder().encode(JSON.stringify(message).padEnd(MESSAGE_BYTES));
    return nacl.box.after(bytes, nonce(FROM_PHONE, this.sent++), this.shared);
  }

  // A message that does not open gives null.
  unwrap(sealed) {
    const bytes = nacl.box.open.after(sealed, nonce(TO_PHONE, this.received++), this.shared);
    return bytes && JSON.parse(new TextDecoder().decode(bytes));
  }
}
