//! The node count over the bench's positions fingerprints the search. A change that should not alter the search keeps
//! it; any other comes with a match result, and with new numbers here and in docs/engine.md.

use crate::engine;
use linkfive::gomoku::engine::job::Reply;

const REQUESTS: &str = include_str!("../../benches/engine/requests.jsonl");

/// What `bench --depth DEPTH` prints.
fn signature(depth: u16) -> u32 {
    let mut engine = engine();
    let nodes_to_depth = |request| {
        engine.start(request);
        loop {
            let Ok(reply) = Reply::decode(&engine.step(200)) else { continue };
            assert_eq!(reply.error, None);
            if reply.depth >= depth || reply.finished {
                return reply.nodes;
            }
        }
    };
    REQUESTS.lines().map(nodes_to_depth).sum()
}

#[test]
fn the_search_keeps_its_signature() {
    assert_eq!(signature(8), 159_043);
}
