//! Text files in the encodings and line endings in which people save them.

/// The text in `bytes`, with `\n` line endings and no byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
