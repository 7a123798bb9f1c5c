/// A number that stands for a text in saves, so it must never change.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}
