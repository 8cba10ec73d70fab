//! Takes the layout out of the printer's text, which has no comments.

/// `code` with only such spaces, commas and zeros as change its meaning.
pub(super) fn minify(code: &str) -> String {
    let mut small = String::with_capacity(code.len());
    let mut follows_space = false;
    for (offset, letter) in code.char_indices() {
        if letter.is_ascii_whitespace() {
            follows_space = true;
            continue;
        }
        if letter == '0' && is_spare_zero(&code[..offset], &code[offset + 1..]) {
            continue;
        }
        match (small.chars().next_back(), letter) {
            (Some(','), '}') => _ = small.pop(),
            (Some(last), _) if follows_space && would_join(last, letter) => small.push(' '),
            _ => {}
        }
        small.push(letter);
        follows_space = false;
    }
    small.push('\n');
    small
}

/// Whether the zero between `before` and `after` is the one of `0.5` or of `2.0`.
fn is_spare_zero(before: &str, after: &str) -> bool {
    let is_fraction = |rest: &str| rest.starts_with(|digit: char| digit.is_ascii_digit());
    let leads = !before.ends_with(|last| is_in_word(last) || last == '.')
        && after.strip_prefix('.').is_some_and(|rest| is_fraction(rest) && !is_lone_zero(rest));
    let trails = before.ends_with('.') && !is_fraction(after);
    leads || trails
}

fn is_lone_zero(digits: &str) -> bool {
    digits.strip_prefix('0').is_some_and(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()))
}

/// Whether two tokens that end and start so would be read as one, or as a comment.
fn would_join(last: char, next: char) -> bool {
    (is_in_word(last) && is_in_word(next))
        || matches!((last, next), ('-', '-') | ('&', '&') | ('/', '*') | ('>', '='))
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_' || !letter.is_ascii()
}
