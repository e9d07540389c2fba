//! Groups lines into games, deciding where each begins and ends.
//!
//! Text that might be a move is never dropped from an unfinished game. It goes into the draft, so that the
//! replay refuses it and quotes it.

use std::mem;

use super::draft::Draft;
use super::line::{Line, MIN_MOVES_IN_PROSE};
use super::token::{Token, count_moves};
use super::variant;

/// The games among `lines`, in order.
pub fn drafts<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Draft<'a>> {
    let mut games = Games::default();
    lines.for_each(|line| games.add(line));
    games.finish()
}

#[derive(Default)]
struct Games<'a> {
    done: Vec<Draft<'a>>,
    draft: Draft<'a>,
    /// Whether the latest line of moves was an unnumbered list; see [`is_list`].
    after_list: bool,
    /// What has come since the latest line of moves or tag, if anything has.
    gap: Option<Gap<'a>>,
}

/// A run of lines without moves.
#[derive(Default)]
struct Gap<'a> {
    /// The last line of prose in it.
    prose: &'a [Token<'a>],
    /// The first line in it that may be damaged moves.
    doubtful: Option<&'a [Token<'a>]>,
    headings: Vec<String>,
}

impl<'a> Games<'a> {
    fn add(&mut self, line: Line<'a>) {
        let draft = &self.draft;
        match line {
            Line::Blank => _ = self.gap.get_or_insert_default(),
            Line::Tag { name, value } => self.tag(name, value),
            Line::Position(text) => self.tag("fen", text),
            Line::Moves([result]) if result.is_result() && !draft.awaits_result() => {}
            Line::Moves(tokens) if draft.is_stray_integers(tokens) => self.prose(tokens),
            Line::Moves(tokens) => self.moves(tokens, self.begins_another(tokens)),
            Line::Embedded { moves, whole }
                if draft.is_open() && self.gap.is_none() && moves[0].is_move() =>
            {
                self.draft.tokens.extend(whole);
            }
            Line::Embedded { moves, whole } => {
                self.prose(whole);
                self.moves(moves, true);
            }
            Line::Doubtful(tokens) if draft.is_open() => self.draft.tokens.extend(tokens),
            Line::Doubtful(tokens) => _ = self.gap.get_or_insert_default().doubtful.get_or_insert(tokens),
            Line::Prose(tokens) if draft.could_go_on_with(&tokens[0]) => self.draft.tokens.extend(tokens),
            Line::Prose(tokens) => self.prose(tokens),
        }
    }

    fn tag(&mut self, name: &str, value: &'a str) {
        if !self.draft.tokens.is_empty() || self.draft.tags.has(name) {
            self.next_game();
        }
        self.draft.headings.extend(self.gap.take().unwrap_or_default().headings);
        self.draft.tags.insert(name, value);
    }

    fn prose(&mut self, tokens: &'a [Token<'a>]) {
        let words: Vec<_> = tokens.iter().map(|token| token.text).collect();
        let gap = self.gap.get_or_insert_default();
        gap.prose = tokens;
        gap.headings.extend(variant::heading(&words));
    }

    fn moves(&mut self, tokens: &'a [Token<'a>], begins_another: bool) {
        if begins_another && !self.draft.tokens.is_empty() {
            self.next_game();
        }
        let gap = self.gap.take().unwrap_or_default();
        // Unless a move number shows that nothing is missing, the skipped lines may have held a damaged move.
        // They then go into the draft, to be refused.
        if self.draft.tokens.is_empty() {
            self.draft.headings.extend(gap.headings);
            if !tokens[0].is_first_number() {
                let unread = if tokens[0].is_result() { gap.prose } else { &[] };
                self.draft.tokens.extend(gap.doubtful.unwrap_or(unread));
            }
        } else if tokens[0].is_move() {
            self.draft.tokens.extend(gap.prose);
        }
        self.draft.tokens.extend(tokens);
        self.after_list = is_list(tokens);
    }

    fn begins_another(&self, tokens: &[Token]) -> bool {
        if tokens[0].is_number() {
            tokens[0].starts_game() || tokens[0].is_first_number() && !self.draft.is_open()
        } else if self.draft.is_open() {
            let is_unnumbered = tokens[0].is_move() && !tokens.iter().any(Token::is_number);
            self.gap.is_some() && is_unnumbered && (self.after_list || is_list(tokens))
        } else {
            self.gap.is_some() || !self.draft.is_numbered()
        }
    }

    fn next_game(&mut self) {
        if self.draft.tokens.is_empty() {
            self.draft.tokens.extend(self.gap.take().and_then(|gap| gap.doubtful).unwrap_or_default());
        }
        let mut draft = mem::take(&mut self.draft);
        // A diagram's labels may stand between a title and its game, so the title passes on to the next
        // draft.
        if draft.is_only_integers() {
            self.draft.headings = mem::take(&mut draft.headings);
        }
        self.done.push(draft);
    }

    fn finish(mut self) -> Vec<Draft<'a>> {
        self.next_game();
        self.done.retain(|draft| !draft.tags.is_empty() || !draft.tokens.iter().all(Token::is_number));
        let is_alone = self.done.len() == 1;
        self.done.retain(|draft| {
            !draft.is_only_integers() || is_alone && draft.tokens.len() >= MIN_MOVES_IN_PROSE
        });
        self.done
    }
}

/// Whether a line has more than two moves and no move number.
fn is_list(tokens: &[Token]) -> bool {
    count_moves(tokens) > 2 && !tokens.iter().any(Token::is_number)
}
