//! Easing curves, each from 0 at 0 to 1 at 1, and a wave.

pub fn ease_out(t: f32) -> f32 {
    let rest = 1.0 - t;
    1.0 - rest * rest * rest
}

pub fn ease_in_out(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Goes a little past 1 and settles.
pub fn overshoot(t: f32) -> f32 {
    let rest = t - 1.0;
    1.0 + rest * rest * (2.7 * rest + 1.7)
}

/// The sine of `turns` whole turns to within 0.2%, which spares the download the standard one.
pub fn wave(turns: f32) -> f32 {
    let phase = 1.0 - 2.0 * (turns - turns.floor());
    let parabola = 4.0 * phase * (1.0 - phase.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}
