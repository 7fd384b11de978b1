//! Drawing: lines of toned text inside the frame that every screen shares. Whatever falls outside is clipped.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{self, BorderType, Clear, Widget};

use super::keys::{Binding, HELP, Input, QUIT};
use super::theme::Theme;
use crate::engine::page::{Block, Text, Tone, prose};
use crate::engine::words::escape_controls;
use crate::front::terminal::layout::{Line, lay_out, width_of};

/// Columns of the frame's lower edge, for its corners and the sign that there is more to read.
const EDGE_KEPT_FREE: usize = 14;

/// A rectangle of cells, counted from the corner of the surface.
#[derive(Clone, Copy, Debug)]
pub struct Zone {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Zone {
    /// Cuts up to `rows` off the top.
    pub fn take(&mut self, rows: usize) -> Self {
        let top = Self { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (self.y + top.height, self.height - top.height);
        top
    }

    /// Cuts up to `rows` off the bottom.
    pub fn take_last(&mut self, rows: usize) -> Self {
        let height = rows.min(self.height);
        self.height -= height;
        Self { y: self.y + self.height, height, ..*self }
    }

    /// The first `width` columns, and what lies beyond a gap of three.
    pub fn split(self, width: usize) -> (Self, Self) {
        let width = width.min(self.width);
        (Self { width, ..self }, Self { x: self.x + width + 3, width: self.width.saturating_sub(width + 3), ..self })
    }

    pub fn row(self, row: usize) -> Self {
        Self { y: self.y + row, height: usize::from(row < self.height), ..self }
    }

    /// The middle `width` columns.
    pub fn narrowed(self, width: usize) -> Self {
        Self { x: self.x + self.width.saturating_sub(width) / 2, width: width.min(self.width), ..self }
    }
}

pub struct Surface<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub theme: &'a Theme,
    pub targets: Vec<(Rect, Input)>,
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, theme: &'a Theme) -> Self {
        Self { buffer, area, theme, targets: Vec::new() }
    }

    pub fn whole(&self) -> Zone {
        Zone { x: 0, y: 0, width: self.area.width.into(), height: self.area.height.into() }
    }

    fn rect(&self, zone: Zone) -> Rect {
        let [x, y, width, height] = [zone.x, zone.y, zone.width, zone.height].map(|cells| cells.min(10_000) as u16);
        Rect::new(self.area.x + x, self.area.y + y, width, height).intersection(self.area)
    }

    pub fn render(&mut self, zone: Zone, widget: impl Widget) {
        let rect = self.rect(zone);
        if !rect.is_empty() {
            widget.render(rect, self.buffer);
        }
    }

    pub fn line(&mut self, zone: Zone, line: &[Text]) {
        let spans = line
            .iter()
            .map(|text| ratatui::text::Span::styled(escape_controls(&text.words), self.theme.style(text.tone)));
        self.render(zone, spans.collect::<ratatui::text::Line>());
    }

    pub fn lines(&mut self, zone: Zone, lines: &[Line]) {
        lines.iter().take(zone.height).enumerate().for_each(|(row, line)| self.line(zone.row(row), line));
    }

    /// A table's heading and its rows from the one at `first`, with a mark at the selected one. Each takes a click.
    pub fn rows(&mut self, zone: Zone, lines: &[Line], first: usize, selected: usize) {
        for (row, line) in lines.iter().enumerate().take(zone.height) {
            let marker = Tone::Strong.on(if first + row == selected + 1 { "> " } else { "  " });
            self.line(zone.row(row), &[&[marker], &line[..]].concat());
            if row > 0 {
                self.on_click(zone.row(row), Input::Click(first + row - 1));
            }
        }
    }

    pub fn glyph(&mut self, x: usize, y: usize, glyph: char, tone: Tone) {
        let rect = self.rect(Zone { x, y, width: 1, height: 1 });
        if let Some(cell) = self.buffer.cell_mut(rect.as_position()).filter(|_| !rect.is_empty()) {
            cell.set_char(glyph).set_style(self.theme.style(tone));
        }
    }

    pub fn on_click(&mut self, zone: Zone, input: Input) {
        self.targets.push((self.rect(zone), input));
    }

    fn border(&mut self, zone: Zone, tone: Tone) {
        self.render(
            zone,
            widgets::Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.style(tone)),
        );
    }

    /// Draws the heading and the frame, and returns the room inside. The right side gives way to the left.
    pub fn frame(&mut self, left: &[Text], right: &[Text]) -> Zone {
        let mut zone = self.whole();
        let heading = zone.take(1).narrowed(zone.width - 2);
        self.line(heading, left);
        if let Some(start) = heading.width.checked_sub(width_of(right)).filter(|&start| start > width_of(left)) {
            self.line(Zone { x: heading.x + start, ..heading }, right);
        }
        zone.take_last(1);
        self.border(zone, Tone::Dim);
        Zone { x: 2, y: 2, width: zone.width - 4, height: zone.height - 2 }
    }

    /// Takes a row off the top of `zone` for a rule across the frame, with a title.
    pub fn divider(&mut self, zone: &mut Zone, title: &str) {
        let row = zone.take(1);
        if row.height == 0 {
            return;
        }
        let rule = format!("├{}┤", "─".repeat(self.whole().width - 2));
        self.line(Zone { x: 0, width: self.whole().width, ..row }, &[Tone::Dim.on(rule)]);
        self.title(row, title);
    }

    /// Sets toned words into a rule or a border.
    pub fn banner(&mut self, row: Zone, words: &[Text]) {
        let line = [&[" ".into()], words, &[" ".into()]].concat();
        let width = width_of(&line).min(row.width);
        self.render(Zone { width, ..row }, Clear);
        self.line(row, &line);
        let rect = self.rect(Zone { width, ..row });
        self.buffer.set_style(rect, Style::new().bold());
    }

    fn title(&mut self, row: Zone, title: &str) {
        if !title.is_empty() {
            self.banner(row, &[title.into()]);
        }
    }

    /// Draws a line down the left of `right`, joined to the rule above it, and titles it there.
    /// Call it once the rule below has been drawn.
    pub fn partition(&mut self, right: Zone, title: &str) {
        let x = right.x - 2;
        self.glyph(x, right.y - 1, '┬', Tone::Dim);
        (right.y..right.y + right.height).for_each(|y| self.glyph(x, y, '│', Tone::Dim));
        let below = self.rect(Zone { x, y: right.y + right.height, width: 1, height: 1 });
        if self.buffer.cell(below.as_position()).is_some_and(|cell| cell.symbol() == "─") {
            self.glyph(x, right.y + right.height, '┴', Tone::Dim);
        }
        self.title(Zone { y: right.y - 1, height: 1, ..right }, title);
    }

    /// The width that text in a dialog wraps to.
    pub fn dialog_width(&self) -> usize {
        (self.whole().width - 8).min(72)
    }

    /// Draws a box near the bottom, over everything else dimmed, and returns the room inside.
    pub fn dialog(&mut self, title: &str, tone: Tone, height: usize) -> Zone {
        let whole = self.whole();
        let height = (height + 2).min(whole.height - 2);
        let outer = Zone { y: (whole.height - height) * 2 / 3, height, ..whole.narrowed(self.dialog_width() + 4) };
        self.targets.clear();
        self.buffer.set_style(self.area, self.theme.style(Tone::Dim).not_bold());
        self.render(Zone { x: outer.x - 1, width: outer.width + 2, ..outer }, Clear);
        self.border(outer, tone);
        let inner = Zone { y: outer.y + 1, height: height - 2, ..outer.narrowed(self.dialog_width()) };
        self.title(Zone { y: outer.y, height: 1, ..inner }, title);
        inner
    }

    pub fn message(&mut self, title: &str, tone: Tone, blocks: &[Block]) {
        let lines = lay_out(blocks, self.dialog_width());
        let zone = self.dialog(title, tone, lines.len());
        self.lines(zone, &lines);
    }

    /// As many keys as fit, always with help and quit. With `overflow`, the others go on the frame's lower edge.
    pub fn foot(&mut self, bindings: &[Binding], overflow: bool) {
        let mut shown: Vec<&Binding> = bindings.iter().filter(|binding| !binding.brief.is_empty()).collect();
        let (mut whole, mut others) = (self.whole(), Vec::new());
        let (foot, edge) = (Zone { x: 1, ..whole.take_last(1) }, Zone { x: 3, ..whole.take_last(1) });
        while keys_width(&shown) > foot.width + 1
            && let Some(least) = shown.iter().rposition(|binding| ![HELP, QUIT].contains(binding))
        {
            others.insert(0, shown.remove(least));
        }
        self.render(foot, Clear);
        self.keys(foot, &shown);
        while keys_width(&others) + EDGE_KEPT_FREE > edge.width && others.pop().is_some() {}
        if overflow && !others.is_empty() {
            self.glyph(edge.x - 1, edge.y, ' ', Tone::Dim);
            self.keys(edge, &others);
        }
    }

    fn keys(&mut self, mut zone: Zone, bindings: &[&Binding]) {
        for binding in bindings {
            zone.width = width_of(&key_pieces(binding));
            self.line(zone, &key_pieces(binding));
            self.on_click(zone, Input::Key(binding.code));
            zone.x += zone.width;
        }
    }

    pub fn ask_for_room(&mut self, needed: (u16, u16), actual: (u16, u16)) {
        let request = format!(
            "Granary needs a little more room: {} by {}, and this is {} by {}. Please enlarge the window, or press q and \
             use --plain.",
            needed.0, needed.1, actual.0, actual.1
        );
        self.lines(self.whole(), &lay_out(&[prose(request)], self.whole().width));
    }
}

fn key_pieces(binding: &Binding) -> [Text; 2] {
    [Tone::Strong.on(&*binding.keys), Tone::Dim.on(format!(" {}  ", binding.brief))]
}

fn keys_width(bindings: &[&Binding]) -> usize {
    bindings.iter().map(|binding| width_of(&key_pieces(binding))).sum()
}
