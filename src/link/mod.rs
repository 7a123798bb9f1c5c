//! The rules of Lianliankan: two equal tiles go when a path of at most two corners joins them.
