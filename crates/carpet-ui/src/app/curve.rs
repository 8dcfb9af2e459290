//! The chance to win through an analysed game.

use carpet_core::coach::{Analysis, Fortune, Judgement, Mark};

use crate::frame::{Curve, CurveMark, CurvePoint};
use crate::text::{Words, say};

pub fn of(analysis: &Analysis, current: usize, words: Words) -> Curve {
    let point = |played: usize| CurvePoint {
        chance: analysis.chance_at(played).fraction() as f32,
        mark: mark_at(analysis, played),
    };
    let points: Vec<CurvePoint> = (0..=analysis.moves.len()).map(point).collect();
    let mut legend = vec![
        (CurveMark::Mistake, words.mark(Mark::Mistake)),
        (CurveMark::Slip, words.mark(Mark::Slip)),
        (CurveMark::GoodLuck, say!(words, "mark-good-luck")),
        (CurveMark::BadLuck, say!(words, "mark-bad-luck")),
    ];
    legend.retain(|(kind, _)| points.iter().any(|point| point.mark == Some(*kind)));
    Curve {
        points,
        current,
        legend,
    }
}

/// A fault belongs to the position before its move, and luck to the one that shows its card.
fn mark_at(analysis: &Analysis, played: usize) -> Option<CurveMark> {
    let mark = analysis.moves.get(played).and_then(|next| next.mark);
    let fortune = analysis.moves[..played].last().and_then(Judgement::fortune);
    match (mark, fortune) {
        (Some(Mark::Mistake), _) => Some(CurveMark::Mistake),
        (Some(_), _) => Some(CurveMark::Slip),
        (None, Some(Fortune::Good)) => Some(CurveMark::GoodLuck),
        (None, Some(_)) => Some(CurveMark::BadLuck),
        (None, None) => None,
    }
}
