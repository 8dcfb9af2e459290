//! The help that a knot gives. It uses only the cards in view, so it needs no solver and no coach.

use super::answer::Reply;
use crate::hand::{Hand, Idea, Ideas};
use crate::interface::{Event, Guidance, KnotHelp, Question, Refusal};
use crate::play::Tries;
use crate::rules::Status;

/// Any answer is help, unless the knot is solved.
pub(super) fn ask(question: Question, tries: &mut Tries, status: Status) -> Result<Reply, Refusal> {
    let tell = |help: KnotHelp| Reply::Tell(Event::KnotHelp(help));
    let misstep = || tries.puzzle.misstep(tries.play.played());
    let reply = match question {
        Question::Analyse | Question::Finish => return Err(Refusal::NotInAKnot),
        Question::Solution => {
            tries.progress.revealed = true;
            tell(KnotHelp::Solution(tries.puzzle.solution()))
        }
        Question::Clue => match clue(tries, status) {
            Some(clue) => tell(clue),
            None => return ask(Question::Advice, tries, status),
        },
        Question::Review => tell(KnotHelp::Review(misstep())),
        Question::Rewind => match misstep() {
            Some(misstep) => {
                let help = KnotHelp::Rewind(Some(misstep));
                Reply::Rewind(misstep.number - 1, Event::KnotHelp(help))
            }
            None => tell(KnotHelp::Rewind(None)),
        },
        Question::Hint => {
            let (mut guidance, _) = guide(tries, status);
            guidance.step.take_if(|_| !guidance.is_in_reach);
            tries.shown.hint = guidance.step;
            tell(KnotHelp::Hint(guidance))
        }
        Question::Advice => {
            let (guidance, hand) = guide(tries, status);
            tries.shown.advised = guidance.step;
            tries.shown.hand = Some(hand);
            tell(KnotHelp::Advice(guidance))
        }
        Question::Hand => {
            tries.shown.hand = tries.in_view().hand();
            Reply::Tell(Event::Hand(tries.shown.hand.clone()))
        }
    };
    tries.progress.helped |= status != Status::Won;
    Ok(reply)
}

/// The next step of help short of the move. There is none once the goal is out of reach.
fn clue(tries: &mut Tries, status: Status) -> Option<KnotHelp> {
    let (guidance, _) = guide(tries, status);
    let step = guidance.step.filter(|_| guidance.is_in_reach)?;
    if !std::mem::replace(&mut tries.shown.has_named_idea, true)
        && let Some(idea) = idea_to_name(tries)
    {
        return Some(KnotHelp::Idea(idea));
    }
    if tries.shown.advised.is_some() || tries.shown.clued.replace(step).is_some() {
        return None;
    }
    step.play.card().map(KnotHelp::Card)
}

/// The most telling idea of the way on. A player who is being helped along has heard it.
fn idea_to_name(tries: &Tries) -> Option<Idea> {
    let (view, knot) = (tries.in_view(), &tries.progress);
    if tries.play.played().is_empty() {
        knot.ideas.main()
    } else if knot.helped {
        None
    } else {
        Ideas::among(Idea::RAREST_FIRST, view, knot.goal - view.emptied()).main()
    }
}

/// The first move of the best line from here, and that line.
fn guide(tries: &Tries, status: Status) -> (Guidance, Hand) {
    let hand = tries.in_view().hand().unwrap_or_default();
    let play = hand.line.first().filter(|_| status == Status::Playing);
    let guidance = Guidance {
        step: play.and_then(|play| tries.play.position().check(*play).ok()),
        is_in_reach: tries.in_view().emptied() + hand.count >= tries.progress.goal,
    };
    (guidance, hand)
}
