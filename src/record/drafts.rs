//! Groups lines into games, deciding where each begins and ends.
//!
//! Text that might be a move is never dropped from an unfinished game. It goes into the draft, so that the
//! replay refuses it and quotes it.

use std::collections::BTreeMap;
use std::mem;

use super::lines::{Line, MIN_MOVES_IN_PROSE};
use super::text::one_line;
use super::token::{Kind, Numbering, Token, count_moves};
use super::variant;

/// One game as it was written, before its moves are checked against the rules.
#[derive(Default)]
pub struct Draft<'a> {
    /// Each tag's name and its escaped value, by its name in lower case.
    pub tags: BTreeMap<String, (&'a str, &'a str)>,
    /// The variants named in the prose before the game.
    headings: Vec<String>,
    /// The moves, their numbers and the result, and any unreadable text between them.
    pub tokens: Vec<Token<'a>>,
}

impl Draft<'_> {
    /// A tag's value, unless it is blank or PGN's sign for "unknown" or "does not apply".
    pub fn tag(&self, name: &str) -> Option<String> {
        let parts: Vec<_> =
            self.tags.get(name)?.1.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect();
        let value: String = one_line(&parts.join("\\")).collect();
        (!matches!(value.trim(), "" | "?" | "-" | "????.??.??")).then_some(value)
    }

    /// The variant named before the game. `None` if different ones are named, as in a pasted site menu.
    pub fn heading(&self) -> Option<String> {
        let (first, others) = self.headings.split_first()?;
        others.iter().all(|other| other.eq_ignore_ascii_case(first)).then(|| first.clone())
    }

    /// Whether its moves have begun, and no result has closed them.
    fn is_open(&self) -> bool {
        self.tokens.last().is_some_and(|token| !token.is_result())
    }

    fn is_numbered(&self) -> bool {
        self.tokens.first().is_some_and(Token::is_number)
    }

    /// Whether `line` is only integers, such as a page number, while this game has move numbers and points
    /// like `d7`. They cannot be PlayOK moves then.
    fn is_stray_integers(&self, line: &[Token]) -> bool {
        self.is_numbered() && self.is_lettered() && line.iter().all(|token| token.integer().is_some())
    }

    /// Whether the integer that starts a line of prose could be this game's next PlayOK move, or its next
    /// move number. If so, the line must not be skipped.
    fn could_go_on_with(&self, token: &Token) -> bool {
        let Some(value) = token.integer().filter(|_| self.is_open()) else { return false };
        // The last move number is among the last three tokens, since at most two moves follow it.
        let mut last_row = self.tokens.iter().rev().take(3);
        self.is_numbered() && !self.is_lettered()
            || last_row.any(|token| matches!(token.kind, Kind::Number(last, _) if last + 1 == value))
    }

    /// Whether it holds only integers, like a diagram's labels or a list of page numbers.
    fn is_only_integers(&self) -> bool {
        // This runs for every line, so the length is checked first to keep long input from taking quadratic
        // time.
        self.tags.is_empty()
            && self.tokens.len() <= 24
            && self.tokens.iter().all(|token| token.integer().is_some())
    }

    fn is_lettered(&self) -> bool {
        self.tokens.iter().take(2).any(Token::is_lettered_move)
    }
}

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
            Line::Tag(name, value) => self.tag(name, value),
            Line::Moves([result])
                if result.is_result()
                    && !draft.is_open()
                    && (!draft.tokens.is_empty() || draft.tags.is_empty()) => {}
            Line::Moves(tokens) if draft.is_stray_integers(tokens) => self.prose(tokens),
            Line::Moves(tokens) => self.moves(tokens, self.begins_another(tokens)),
            Line::Embedded { moves, whole }
                if draft.is_open() && self.gap.is_none() && moves[0].is_move() =>
            {
                self.draft.tokens.extend_from_slice(whole);
            }
            Line::Embedded { moves, whole } => {
                self.prose(whole);
                self.moves(moves, true);
            }
            Line::Doubtful(tokens) if draft.is_open() => self.draft.tokens.extend_from_slice(tokens),
            Line::Doubtful(tokens) => _ = self.gap.get_or_insert_default().doubtful.get_or_insert(tokens),
            Line::Prose(tokens) if draft.could_go_on_with(&tokens[0]) => {
                self.draft.tokens.extend_from_slice(tokens)
            }
            Line::Prose(tokens) => self.prose(tokens),
        }
    }

    fn tag(&mut self, name: &'a str, value: &'a str) {
        if !self.draft.tokens.is_empty() || self.draft.tags.contains_key(&name.to_ascii_lowercase()) {
            self.next_game();
        }
        self.draft.headings.extend(self.gap.take().unwrap_or_default().headings);
        self.draft.tags.insert(name.to_ascii_lowercase(), (name, value));
    }

    fn prose(&mut self, tokens: &'a [Token<'a>]) {
        let words: Vec<_> = tokens.iter().map(|token| token.text.as_str()).collect();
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
                self.draft.tokens.extend_from_slice(gap.doubtful.unwrap_or(unread));
            }
        } else if tokens[0].is_move() {
            self.draft.tokens.extend_from_slice(gap.prose);
        }
        self.draft.tokens.extend_from_slice(tokens);
        self.after_list = is_list(tokens);
    }

    fn begins_another(&self, tokens: &[Token]) -> bool {
        if tokens[0].is_number() {
            // `1...` may only resume a game after a comment.
            tokens[0].is_first_number()
                && (tokens[0].kind != Kind::Number(1, Numbering::Resumed) || !self.draft.is_open())
        } else if self.draft.is_open() {
            let is_unnumbered = tokens[0].is_move() && !tokens.iter().any(Token::is_number);
            self.gap.is_some() && is_unnumbered && (self.after_list || is_list(tokens))
        } else {
            self.gap.is_some() || !self.draft.is_numbered()
        }
    }

    fn next_game(&mut self) {
        if self.draft.tokens.is_empty() {
            self.draft
                .tokens
                .extend_from_slice(self.gap.take().and_then(|gap| gap.doubtful).unwrap_or_default());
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
