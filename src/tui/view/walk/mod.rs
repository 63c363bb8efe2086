//! A walk-through: its scene, and a sentence on the present step.

mod banding;
mod bloom;
mod minhash;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Padding;

use super::Painter;
use crate::tui::widgets::prose;
use crate::walk::{Scene, Walk};

/// A scene is laid out for the back row, and a larger terminal only gives it margins.
const LARGEST: (u16, u16) = (120, 34);

impl Painter<'_> {
    pub(super) fn walk(&mut self, walk: &Walk, area: Rect) {
        let area = area.centered(Length(LARGEST.0), Length(LARGEST.1 + 3));
        let [scene, sentence] = area.layout(&Layout::vertical([Fill(1), Length(3)]));
        self.scene(walk, scene);
        let sentence = sentence.inner(Margin::new(1, 0));
        let lines = walk
            .outcome()
            .findings
            .iter()
            .flat_map(|finding| prose::finding(finding, sentence.width, self.theme))
            .collect();
        self.lines(lines, sentence);
    }

    pub(super) fn scene(&mut self, walk: &Walk, area: Rect) {
        let area = area.centered(Length(LARGEST.0), Length(LARGEST.1));
        match &walk.scene {
            Scene::MinHash(shuffles) => self.shuffles(walk, shuffles, area),
            Scene::Banding(bands) => self.bands(walk, bands, area),
            Scene::Bloom(grid) => self.grid(walk, grid, area),
        }
    }

    /// A box of a scene, and the room inside it. The first one of a scene counts the steps.
    fn scene_box(&mut self, title: &str, counting: Option<&Walk>, area: Rect) -> Rect {
        let mut frame = self.theme.frame(title).padding(Padding::horizontal(1));
        if let Some(walk) = counting.filter(|_| self.app.lesson_step().is_none()) {
            let count = format!(
                " {}{} walk-through {}/{} ",
                if walk.playing { "playing · " } else { "" },
                walk.topic.title(),
                walk.step + 1,
                walk.steps()
            );
            frame = frame.title(Line::from(self.theme.span(&count, self.theme.accent())).right_aligned());
        }
        let inner = frame.inner(area);
        self.put(frame, area);
        inner
    }
}
