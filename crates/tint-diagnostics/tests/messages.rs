//! Positions and rendering.

use insta::assert_snapshot;
use tint_diagnostics::{Diagnostic, Message, Severity, Source, Span};

fn span_of(text: &str, part: &str) -> Span {
    let start = text.find(part).unwrap();
    Span::new(start as u32, (start + part.len()) as u32)
}

/// Renders an error on the first of `parts`, with a label on each of the others.
fn check(text: &str, parts: &[&str]) -> String {
    let error = Diagnostic::error(span_of(text, parts[0]), "wrong");
    let error = parts[1..].iter().fold(error, |e, part| e.with_label(span_of(text, part), "see"));
    Source::text("a.wgsl", text).render([&error])
}

#[test]
fn positions_count_bytes_and_utf16_units() {
    let text = format!("// {}\r\nlet é𝒳 = 𝒴z;", "𝒳".repeat(100));
    let location = Source::text("", &*text).locate(span_of(&text, "𝒴z")).unwrap();
    let at = location.text.unwrap();
    assert_eq!((location.offset, location.length, at.line, at.column), (418, 5, 2, 14));
    assert_eq!((at.utf16_column, at.utf16_offset, at.utf16_length), (11, 215, 3));
}

#[test]
fn every_wgsl_line_break_starts_one_line() {
    let text = "1\n2\u{b}3\u{c}4\r5\r\n6\u{85}7\u{2028}8\u{2029}9";
    let source = Source::text("", text);
    for line in 1..=9 {
        let position = source.locate(span_of(text, &line.to_string())).unwrap().text.unwrap();
        assert_eq!((position.line, position.column), (line, 1));
    }
}

#[test]
fn one_line_between_labels_is_shown_and_more_are_skipped() {
    assert_snapshot!(check("one\r\ntwo\r\nthree\r\n4\r\n5\r\n6\r\nseven\r\n", &["three", "one", "seven"]), @r"
    error: wrong
      ┌─ a.wgsl:3:1
      │
    1 │ one
      │ --- see
    2 │ two
    3 │ three
      │ ^^^^^
      ·
    7 │ seven
      │ ----- see
    ");
}

#[test]
fn a_long_span_shows_its_first_and_last_lines() {
    let text = format!("fn f() {{\n{}}}\n", "  g();\n".repeat(1000));
    assert_snapshot!(check(&text, &[&text]), @r"
    error: wrong
         ┌─ a.wgsl:1:1
         │  
       1 │ ╭ fn f() {
         · │
    1002 │ │ }
         │ ╰─^
    ");
}

#[test]
fn a_huge_line_is_cut_around_each_label() {
    let text = format!("{0}first{0}second{0}", "é+".repeat(50_000));
    assert_snapshot!(check(&text, &["second", "first"]), @r"
    error: wrong
      ┌─ a.wgsl:1:200006
      │
    1 │ …é+é+é+é+é+é+é+é+é+é+é+é+é+é+é+é+é+firsté+é+é+é+é+é+é+é+é+é+é+é+é+é+é+é+é…
      │                                    ----- see
    1 │ …é+é+é+é+é+é+é+é+é+é+é+é+é+é+é+é+é+secondé+é+é+é+é+é+é+é+é+é+é+é+é+é+é+é+é…
      │                                    ^^^^^^
    ");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    assert_snapshot!(check("\u{1b}[2J\0 here", &["here"]), @r"
    error: wrong
      ┌─ a.wgsl:1:7
      │
    1 │ �[2J� here
      │       ^^^^
    ");
}

#[test]
fn a_binary_has_word_offsets_and_an_option_has_no_place() {
    let placed = Diagnostic::error(Span::new(20, 28), "wrong").with_label(Span::new(40, 44), "see");
    let unplaced = Diagnostic::new(Severity::Warning, Span::NONE, "odd").with_note("a hint");
    assert_snapshot!(Source::binary("a.spv").render([&placed, &unplaced]), @r"
    error: wrong
     = in a.spv at word 5
     = in a.spv at word 10: see

    warning: odd
     = in a.spv
     = a hint
    ");
}

#[test]
fn any_span_renders_on_its_own_line() {
    for text in ["", "\n", "a\r\n𝒳\u{2028}\r\r\n\tb\n\n\n", &"𝒳".repeat(60)] {
        let source = Source::text("a", text);
        let offsets = (0..text.len() as u32 + 3).filter(|offset| offset % 100 < 30);
        for span in offsets.clone().flat_map(|a| offsets.clone().map(move |b| Span::new(a, b))) {
            let line = source.locate(span).map(|location| location.text.unwrap().line);
            let place = line.map_or("in a".to_owned(), |line| format!("a:{line}:"));
            assert!(source.render([&Diagnostic::error(span, "wrong")]).contains(&place));
        }
    }
}

#[test]
fn colours_are_only_given_on_request() {
    let (source, error) = (Source::text("a", "b"), Diagnostic::error(Span::new(0, 1), "wrong"));
    let message = Message::new(&source, &error);
    assert!(message.to_colored_string().contains('\u{1b}'));
    assert!(!message.to_string().contains('\u{1b}'));
}
