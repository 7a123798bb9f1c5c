//! Fits the pattern weights to samples: a logistic regression for the value, and a softmax one for the best move.

use crate::samples::{self, Boards, Sample};
use linkfive::base::Random;
use linkfive::gomoku::Stone;
use linkfive::gomoku::engine::evaluation::VALUE_SCALE;
use linkfive::gomoku::engine::lines::{self, COMBOS};
use linkfive::gomoku::engine::ordering::{PER_LOG_CHANCE, Recent};
use linkfive::gomoku::engine::position::Position;
use linkfive::gomoku::engine::score::PER_LOG_ODDS;
use linkfive::gomoku::engine::weights::{Role, VARIANTS, Weights, variant};
use std::path::PathBuf;

const ROLES: [Role; 4] = [Role::OwnValue, Role::OtherValue, Role::Attack, Role::Defence];
const BATCH: usize = 1024;
/// Each batch pulls a variant's weights this far towards the shared ones, which helps variants with few samples.
const SHRINK: f32 = 0.004;

/// A term is something that is added up in a position: one combo in one role, or else one weight.
type Term = u16;
const COMBO_TERMS: usize = ROLES.len() * COMBOS;
const TERMS: usize = COMBO_TERMS + Weights::COUNT;

#[derive(clap::Args)]
pub struct Options {
    /// Files of samples
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// The weights file to write; the built-in one is src/gomoku/engine/patterns.bin
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 6)]
    epochs: usize,
}

struct Example {
    variant: usize,
    /// With how often each occurs.
    value_terms: Vec<(Term, u16)>,
    outlook: f32,
    /// Every candidate, the best first; none if the sample teaches no move.
    moves: Vec<[Term; 4]>,
}

impl Example {
    fn new(sample: &Sample, position: &mut Position) -> Self {
        let (mover, recent) = (position.to_move(), Recent::new(position));
        let mut others = position.candidates();
        others.remove(sample.best);
        let term = |point, role: Role, stone: Stone| {
            role as Term * COMBOS as Term + position.spot(point).combos()[stone as usize]
        };
        let weight = |feature: usize| (COMBO_TERMS + feature) as Term;
        let mut terms =
            vec![weight(Weights::rank_feature(position.tally(mover).rank(), position.tally(mover.other()).rank()))];
        for point in position.empty_points() {
            terms.extend([term(point, Role::OwnValue, mover), term(point, Role::OtherValue, mover.other())]);
        }
        terms.sort_unstable();
        let describe = |point| {
            let [last, before] =
                [0, 1].map(|ago| weight(Weights::closeness_feature(ago, recent.closeness(point)[ago])));
            [term(point, Role::Attack, mover), term(point, Role::Defence, mover.other()), last, before]
        };
        Self {
            variant: variant(sample.rule, mover),
            value_terms: terms.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as u16)).collect(),
            outlook: sample.outlook,
            moves: std::iter::once(sample.best)
                .chain(others)
                .filter(|_| sample.teaches_a_move())
                .map(describe)
                .collect(),
        }
    }

    /// Adds to the gradient of each term, and returns the value's and the move's cross-entropy.
    fn descend(&self, terms: &[f32], gradient: &mut [f32]) -> [f32; 2] {
        let log_odds: f32 = self.value_terms.iter().map(|&(term, count)| terms[term as usize] * f32::from(count)).sum();
        let expected = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
        for &(term, count) in &self.value_terms {
            gradient[term as usize] += (expected - self.outlook) * f32::from(count);
        }
        let odds = |candidate: &[Term; 4]| candidate.iter().map(|&term| terms[term as usize]).sum::<f32>().exp();
        let odds: Vec<f32> = self.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (index, candidate) in self.moves.iter().enumerate() {
            let error = odds[index] / total - f32::from(index == 0);
            candidate.iter().for_each(|&term| gradient[term as usize] += error);
        }
        let value_loss = -self.outlook * expected.ln() - (1.0 - self.outlook) * (1.0 - expected).ln();
        [value_loss, odds.first().map_or(0.0, |best| (total / best).ln())]
    }
}

/// Weights in natural units, learning by Adam.
#[derive(Clone)]
struct Learner {
    weights: Vec<f32>,
    moments: Vec<(f32, f32)>,
}

impl Learner {
    fn step(&mut self, gradient: &[f32], rate: f32, shrink: f32) {
        for (feature, (weight, (mean, square))) in self.weights.iter_mut().zip(&mut self.moments).enumerate() {
            *mean += 0.1 * (gradient[feature] - *mean);
            *square += 0.01 * (gradient[feature].powi(2) - *square);
            // A value weight counts on many points at once, so it takes smaller steps.
            let rate = if Weights::is_for_value(feature) { rate / 8.0 } else { rate };
            *weight -= rate * (*mean / (square.sqrt() + 0.05) + 50.0 * shrink * *weight);
        }
    }
}

/// Each variant's weights are the shared ones plus its own.
struct Model {
    shared: Learner,
    variants: Vec<Learner>,
    /// For each variant, the weights that add up to each combo term.
    features: Vec<Vec<(usize, [usize; 7])>>,
}

impl Model {
    fn new() -> Self {
        let learner = Learner { weights: vec![0.0; Weights::COUNT], moments: vec![(0.0, 0.0); Weights::COUNT] };
        Self {
            variants: vec![learner.clone(); VARIANTS],
            shared: learner,
            features: (0..VARIANTS).map(combo_features).collect(),
        }
    }

    fn weights(&self, variant: usize) -> Vec<f32> {
        self.shared.weights.iter().zip(&self.variants[variant].weights).map(|(shared, own)| shared + own).collect()
    }

    /// Learns from examples of one variant, and returns their total losses.
    fn learn(&mut self, batch: &[Example], rate: f32) -> [f32; 2] {
        let variant = batch[0].variant;
        let (weights, mut terms, mut by_term) = (self.weights(variant), vec![0.0; TERMS], vec![0.0; TERMS]);
        terms[COMBO_TERMS..].copy_from_slice(&weights);
        for (term, features) in &self.features[variant] {
            terms[*term] = features.iter().map(|&feature| weights[feature]).sum();
        }
        let losses = batch.iter().map(|example| example.descend(&terms, &mut by_term));
        let losses = losses.fold([0.0; 2], |sum, loss| [sum[0] + loss[0], sum[1] + loss[1]]);
        let mut gradient = by_term.split_off(COMBO_TERMS);
        for (term, features) in &self.features[variant] {
            features.iter().for_each(|&feature| gradient[feature] += by_term[*term]);
        }
        self.shared.step(&gradient, rate, 0.0);
        self.variants[variant].step(&gradient, rate / 2.0, SHRINK);
        losses
    }

    fn to_bytes(&self) -> Vec<u8> {
        let quantise = |(feature, weight): (usize, f32)| {
            let scale = if Weights::is_for_value(feature) { PER_LOG_ODDS * VALUE_SCALE } else { PER_LOG_CHANCE };
            ((weight * scale as f32).round() as i16).to_le_bytes()
        };
        (0..VARIANTS).flat_map(|variant| self.weights(variant).into_iter().enumerate().flat_map(quantise)).collect()
    }
}

fn combo_features(wanted: usize) -> Vec<(usize, [usize; 7])> {
    let rule = linkfive::gomoku::Rule::Renju;
    let mut terms = Vec::new();
    for role in ROLES {
        let mover = if matches!(role, Role::OwnValue | Role::Attack) { Stone::Black } else { Stone::White };
        for (combo, patterns) in lines::each_combo().into_iter().enumerate() {
            // Black's patterns are the mover's own when Black moves, and the opponent's when White does.
            let kind = lines::classify(patterns, wanted == variant(rule, mover));
            terms.push((role as usize * COMBOS + combo, Weights::point_features(role, patterns, kind)));
        }
    }
    terms
}

pub fn run(options: &Options) -> Result<(), String> {
    let (mut boards, mut random, mut model) = (Boards::default(), Random::new(1), Model::new());
    let mut examples: [Vec<Example>; VARIANTS] = Default::default();
    for sample in samples::read_files(&options.samples)? {
        let example = Example::new(&sample, boards.show(&sample));
        examples[example.variant].push(example);
    }
    examples.iter_mut().for_each(|examples| random.shuffle(examples));
    let count = examples.iter().map(Vec::len).sum::<usize>() as f32;
    let mut batches: Vec<&[Example]> = examples.iter().flat_map(|examples| examples.chunks(BATCH)).collect();
    for epoch in 0..options.epochs {
        random.shuffle(&mut batches);
        let (mut value, mut best) = (0.0, 0.0);
        for (index, batch) in batches.iter().enumerate() {
            let done = (epoch as f32 + index as f32 / batches.len() as f32) / options.epochs as f32;
            let losses = model.learn(batch, 0.02 * (1.0 - done));
            (value, best) = (value + losses[0] / count, best + losses[1] / count);
        }
        eprintln!("epoch {} of {}: value loss {value:.4}, move loss {best:.4}", epoch + 1, options.epochs);
    }
    std::fs::write(&options.out, model.to_bytes())
        .map_err(|error| format!("cannot write {}: {error}", options.out.display()))
}
