use crate::{crowded_game, setup_of};
use linkfive::base::Random;
use linkfive::gomoku::Rule;
use linkfive::gomoku::engine::evaluation::Evaluator;
use linkfive::gomoku::engine::limits::Budget;
use linkfive::gomoku::engine::network::Network;
use linkfive::gomoku::engine::position::Position;
use linkfive::gomoku::engine::search::Searcher;
use linkfive::gomoku::engine::tables::Tables;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::rc::Rc;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn the_search_allocates_nothing() {
    let network = Network::read(Network::BUILT_IN).unwrap();
    for (rule, network) in Rule::ALL.into_iter().flat_map(|rule| [(rule, None), (rule, Some(&network))]) {
        let (tables, game) = (Rc::new(Tables::new(rule)), crowded_game(&mut Random::new(7), 15, rule, 4));
        let mut searcher = Searcher::new(Position::from_setup(tables.clone(), &setup_of(&game)).unwrap(), 1 << 16);
        searcher.evaluator = Evaluator::new(network, &tables);
        let (mut analysis, before) = (searcher.analyse(2), ALLOCATIONS.get());
        searcher.run(&mut analysis, Budget::until_node(30_000), |_| true);
        assert!(before > 0 && searcher.position.nodes() >= 30_000);
        assert_eq!(ALLOCATIONS.get(), before);
    }
}
