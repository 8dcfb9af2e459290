//! The page of statistics.

use super::*;

const LOST: &str = "AH;2H;3D>4C;5H>6H;AC;QS>KH;5H>6C;2S>3D;5H>6H;5H>6C;6H>7H;QH>KS;3H;JH>QH;\
    5D>6D;10H>JH";

#[test]
fn the_statistics_lead_with_the_skill_that_the_result_gave() {
    let mut player = player("hard:7049", LOST, "");
    let said = player.said();
    player.press("ms");
    let mut rows = player.app.frame().page.unwrap().rows.into_iter();
    let first = rows.find(|row| matches!(row, Row::Graph(_) | Row::Table(_)));
    let Some(Row::Graph(graph)) = first else {
        panic!("{first:?}")
    };
    assert!(said.contains(&format!("Skill: about {} of 100", graph.latest)));
    assert_eq!((graph.points.len(), graph.landmarks.len()), (1, 3));
}

#[test]
fn the_statistics_show_and_offer_only_what_has_been_played() {
    let page = player("hard:7049", "", "ms").page();
    assert!(page.contains("Nothing has been played") && !page.contains("Hard"));

    let mut player = player("hard:7049", LOST, "ms");
    for is_overview in [true, false, true] {
        let page = player.page();
        assert_eq!(page.contains("all games"), is_overview, "{page}");
        assert!(page.contains("Hard") && !page.contains("Classic") && !page.contains("Level"));
        player.press("\n");
    }
}
